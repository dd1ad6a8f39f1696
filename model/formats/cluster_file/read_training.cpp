#include "model/formats/cluster_file/read_training.h"

#include "model/cluster/names.h"

#include <QStringList>

namespace faultmap::cluster_file {
namespace {

/// Each size is at most 2^20, and of four such the product would overflow.
std::size_t cappedProduct(std::initializer_list<int> sizes)
{
    std::size_t product = 1;
    for (const int size : sizes)
        product = std::min(product * static_cast<std::size_t>(size), maxParts * maxParts);
    return product;
}

/// Returns whether all sizes are known and fit.
bool readSizes(const YamlValue& value, std::size_t gpus, Parallelism& parallel)
{
    const YamlFields fields(value, {"tp", "cp", "dp", "pp", "ep", "etp"});
    bool known = gpus > 0 && !fields.damaged();
    const auto sizeOf = [&](std::string_view key, int fallback) {
        const auto size = fields[key].integer(1, maxParts);
        known = known && (size || !fields[key]);
        return size.value_or(fallback);
    };
    for (const Dimension dimension : allDimensions)
        parallel.sizes[dimension] = sizeOf(keyOf(dimension), 1);
    const auto [tp, cp, ep, dp, pp] = parallel.sizes.values;
    parallel.expertTp = sizeOf("etp", tp);
    if (!known)
        return false;

    const std::size_t model = cappedProduct({tp, cp, pp});
    if (fields["dp"] && cappedProduct({tp, cp, dp, pp}) != gpus) {
        value.error(Message("tp x cp x dp x pp is %1 x %2 x %3 x %4 = %5, but must equal the job's GPU count, %6", tp,
                            cp, dp, pp, cappedProduct({tp, cp, dp, pp}), gpus));
    } else if (gpus % model != 0) {
        value.error(Message("tp x cp x pp is %1 x %2 x %3 = %4, but must divide the job's GPU count, %5", tp, cp, pp,
                            model, gpus));
    } else if (const std::size_t experts = cappedProduct({parallel.expertTp, ep, pp}); gpus % experts != 0) {
        value.error(Message("etp x ep x pp is %1 x %2 x %3 = %4, but must divide the job's GPU count, %5",
                            parallel.expertTp, ep, pp, experts, gpus));
    } else {
        parallel.sizes[Dimension::Dp] = static_cast<int>(gpus / model);
        return true;
    }
    return false;
}

/// Like Megatron, this lets a dimension of size 1 be left out. It then goes last.
void readOrder(const YamlValue& value, bool sizesKnown, Parallelism& parallel)
{
    const auto text = value.text();
    if (!text)
        return;
    std::vector<Dimension> order;
    for (const QString& word : QString::fromStdString(lowered(*text)).split('-')) {
        const auto* found = std::ranges::find(allDimensions, word.trimmed().toStdString(),
                                              [](Dimension dimension) { return keyOf(dimension); });
        if (found == allDimensions.end() || contains(order, *found))
            return value.expected(Message("each of tp, cp, ep, dp and pp once, as in tp-cp-ep-dp-pp,"));
        order.push_back(*found);
    }
    for (const Dimension dimension : allDimensions) {
        if (contains(order, dimension))
            continue;
        if (sizesKnown && parallel.sizes[dimension] > 1)
            return value.error(
                Message("the order leaves out %1, whose size is %2", keyOf(dimension), parallel.sizes[dimension]));
        order.push_back(dimension);
    }
    std::ranges::copy(order, parallel.order.begin());
}

Parsed<CommCost> parseCommCost(std::string_view text)
{
    if (const auto time = parseDuration(text))
        return CommCost(*time);
    if (const auto size = parseDataSize(text))
        return CommCost(*size);
    return Message("expected a time such as 500ms or a size such as 1GB, but found \"%1\"", text);
}

/// Returns the time that is stated for the dimensions that count.
Duration readComm(const YamlValue& value, Job& job)
{
    const YamlFields fields(value, {"tp", "cp", "dp", "ep", "pp"});
    PerDimension<std::optional<CommCost>> comm;
    Duration total;
    for (const Dimension dimension : allDimensions) {
        const auto cost = fields[keyOf(dimension)].parsed(parseCommCost);
        if (cost && std::holds_alternative<Duration>(*cost) && job.parallel.sizes[dimension] > 1)
            total += std::get<Duration>(*cost);
        comm[dimension] = cost;
    }
    if (value)
        job.comm = comm;
    return total;
}

Checkpoint readCheckpoint(Reading& reading, const YamlValue& value)
{
    const YamlFields fields(value, {"every", "takes", "to", "required"});
    if (fields["takes"] && !fields["every"].meant())
        fields["takes"].error(Message("\"takes\" needs \"every\", the time between two checkpoints"));
    return {.every = positive(fields["every"], parseDuration),
            .takes = fields["takes"].parsed(parseDuration),
            .to = reading.storageNamed(fields["to"]),
            .required = fields["required"].boolean().value_or(false)};
}

Dataset readDataset(Reading& reading, const YamlValue& value)
{
    const YamlFields fields(value, {"from", "read", "cached"});
    return {.from = reading.storageNamed(fields.required("from")),
            .read = fields["read"].parsed(parseSpeed).value_or(Speed()),
            .cached = fields["cached"].boolean().value_or(false)};
}

} // namespace

void readTraining(Reading& reading, const YamlFields& fields, Job& job)
{
    const bool sizesKnown = readSizes(fields["parallel"], job.gpus.size(), job.parallel);
    readOrder(fields["order"], sizesKnown, job.parallel);
    setIfStated(job.step, positive(fields["step"], parseDuration));
    const Duration comm = readComm(fields["comm"], job);
    if ((job.step.stated || !fields["step"].meant()) && comm > job.step.value * (1 + tolerance))
        fields["comm"].error(Message("\"comm\" adds up to %1, which is longer than the step of %2 that includes it",
                                     spell(comm), spell(job.step.value)));
    job.tokensPerStep = fields["tokens_per_step"].parsed(parseNumber).value_or(0);
    if (fields["checkpoint"])
        job.checkpoint = readCheckpoint(reading, fields["checkpoint"]);
    if (fields["dataset"])
        job.dataset = readDataset(reading, fields["dataset"]);
    setIfStated(job.restart, fields["restart"].parsed(parseDuration));
    setIfStated(job.retryWindow, fields["retry_window"].parsed(parseDuration));
    job.elastic = fields["elastic"].boolean().value_or(false);
    job.nicFailover = fields["nic_failover"].boolean().value_or(false);
}

} // namespace faultmap::cluster_file
