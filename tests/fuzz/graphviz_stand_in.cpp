#include "model/graphviz/graphviz_runner.h"

namespace faultmap {

// The linker takes this in the place of the library's, which would start a program for each input. After its first
// line the "graph" is what that program would print: a record to a line with bars between the fields, or a complaint.
Parsed<GraphvizOutput> runGraphviz(const QStringList&, const QByteArray& dot, std::chrono::seconds)
{
    constexpr qsizetype fieldsInRecord = 8;
    GraphvizOutput output{.succeeded = true};
    const auto print = [&](const QByteArrayList& fields) { output.printed += fields.join('\0') + '\0'; };
    for (const QByteArray& line : dot.split('\n').mid(1)) {
        const QByteArrayList fields = line.split('|');
        if (line.startsWith("Error"))
            output.complaints += line;
        if (fields.size() != fieldsInRecord)
            continue;
        // The program lists both ends of every edge as nodes.
        if (!fields[2].isEmpty())
            for (const QByteArray& end : {fields[1], fields[3]})
                print({fields[0], end, {}, {}, {}, {}, {}, {}});
        print(fields);
    }
    return output;
}

} // namespace faultmap
