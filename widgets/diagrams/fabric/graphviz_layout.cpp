#include "widgets/diagrams/fabric/graphviz_layout.h"

#include "model/graphviz/graphviz_runner.h"

#include <QTextStream>

namespace faultmap {
namespace {

constexpr double pointsInInch = 72;

QByteArray dotOf(const std::vector<QSizeF>& nodes, const std::vector<std::pair<std::size_t, std::size_t>>& edges)
{
    double meanSize = 0;
    for (const QSizeF& size : nodes)
        meanSize += std::hypot(size.width(), size.height()) / pointsInInch / static_cast<double>(nodes.size());
    QByteArray dot;
    QTextStream out(&dot);
    out << "graph { graph [overlap=prism, sep=\"+28\", start=1, pack=28]; node [shape=box, fixedsize=true, label=\"\"];"
        << " edge [len=" << meanSize << "];\n";
    for (std::size_t node = 0; node < nodes.size(); ++node)
        out << node << " [width=" << nodes[node].width() / pointsInInch
            << ", height=" << nodes[node].height() / pointsInInch << "];\n";
    for (const auto& [from, to] : edges)
        out << from << " -- " << to << ";\n";
    out << "}\n";
    out.flush();
    return dot;
}

} // namespace

Parsed<std::vector<QPointF>> layOutWithGraphviz(const std::vector<QSizeF>& nodes,
                                                const std::vector<std::pair<std::size_t, std::size_t>>& edges)
{
    // neato's stress model draws best, but its cost grows with the square of the nodes.
    constexpr std::size_t mostForNeato = 300;
    const Parsed<GraphvizOutput> output =
        runGraphviz({"layout", nodes.size() <= mostForNeato ? "neato" : "sfdp"}, dotOf(nodes, edges));
    if (!output)
        return output.error();

    std::vector<QPointF> centres;
    QTextStream in(output->printed);
    for (double x = 0, y = 0; (in >> x >> y).status() == QTextStream::Ok;)
        centres.emplace_back(x, -y);
    if (centres.size() != nodes.size())
        return Message("Graphviz failed: %1", output->complaints.toStdString());
    return centres;
}

} // namespace faultmap
