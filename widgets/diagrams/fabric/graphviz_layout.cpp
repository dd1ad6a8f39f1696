#include "widgets/diagrams/fabric/graphviz_layout.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTextStream>

namespace faultmap {
namespace {

constexpr double pointsInInch = 72;
constexpr int patienceMs = 20'000;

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
    const QString program =
        QStandardPaths::findExecutable("faultmap-graphviz", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        return Message("faultmap-graphviz is not beside the program");
    // neato's stress model draws best, but its cost grows with the square of the nodes.
    constexpr std::size_t mostForNeato = 300;
    QProcess process;
    process.start(program, {"layout", nodes.size() <= mostForNeato ? "neato" : "sfdp"});
    process.write(dotOf(nodes, edges));
    process.closeWriteChannel();
    if (!process.waitForFinished(patienceMs)) {
        process.kill();
        process.waitForFinished();
        return Message("Graphviz did not finish in %1 s", patienceMs / 1000);
    }

    std::vector<QPointF> centres;
    QTextStream in(process.readAllStandardOutput());
    for (double x = 0, y = 0; (in >> x >> y).status() == QTextStream::Ok;)
        centres.emplace_back(x, -y);
    if (centres.size() != nodes.size())
        return Message("Graphviz failed: %1", process.readAllStandardError().trimmed().toStdString());
    return centres;
}

} // namespace faultmap
