#include "app/commands/against_option.h"

#include "model/formats/comparing.h"

namespace faultmap {

Options againstOptions()
{
    return {{"against", Option::Takes::ValueEachTime, "DUMP",
             CommandLine::tr("A fresh dump of the fabric. Cables that it lacks or shows slower are observed faults.")}};
}

QStringList dumpsFrom(const Invocation& invocation)
{
    return invocation.values("against");
}

bool addFaultsOfDumps(const Invocation& invocation, ClusterInput& input, Faults& faults)
{
    const QStringList dumps = dumpsFrom(invocation);
    if (dumps.isEmpty())
        return true;
    const ImportOptions options = *importOptionsFrom(invocation);
    const Loaded<CablingComparison> laid = layDumpsOver(
        comparedSideOf(input.cluster, input.imported, invocation.arguments.mid(0, 1), options), dumps, options);
    console::report(laid.diagnostics);
    if (!laid.value)
        return false;
    console::hint(cablingHeadline(*laid.value));
    input.diagnostics.insert(input.diagnostics.end(), laid.diagnostics.begin(), laid.diagnostics.end());
    for (Fault& fault : observedFaults(*laid.value))
        faults.push_back(std::move(fault));
    return true;
}

} // namespace faultmap
