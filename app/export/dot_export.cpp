#include "app/export/sheet_heading.h"

#include "widgets/diagrams/captions.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextStream>

#include <set>

namespace faultmap {
namespace {

QString dotString(QString text)
{
    // Graphviz decodes HTML's entities in any label.
    static const QRegularExpression entity(R"(&(?=#?\w+;))");
    text.replace(entity, "&amp;");
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', ' ') + '"';
}

/// A node for each box that shows when zoomed in, pinned where it is drawn; an edge for the cables between two of
/// them, and for each other line that joins two.
class DotWriter {
public:
    DotWriter(const Export& drawn, const Sheet& sheet, QTextStream& out)
        : m_cluster(drawn.scene.cluster()), m_impact(*drawn.scene.impact),
          m_stamp(drawn.scene.assessment ? drawn.age.stamp() : QString()), m_sheet(sheet), m_out(out)
    {
    }

    void write()
    {
        m_out << "graph " << dotString(keyOf(m_sheet.view))
              << " {\n  graph [layout=neato, inputscale=72, outputorder=edgesfirst, labelloc=t, label="
              << dotString(dotted({clusterTitle(m_cluster), titleOf(m_sheet.view), m_sheet.drawing.notice, m_stamp}))
              << "];\n"
              << "  node [shape=box, style=filled, fixedsize=true, fontname=\"sans-serif\", fontsize=9];\n";
        for (const Patch& patch : m_sheet.drawing.patches)
            if (std::isinf(patch.zoom.below))
                writeNodes(patch);
        writeCables();
        writeWires();
        m_out << "}\n";
    }

private:
    struct Node {
        QRectF rect;
        QString id;
    };

    void writeNode(const QString& id, const QRectF& rect, const QString& label, const QString& attributes)
    {
        m_out << "  " << id << " [pos=\"" << rect.center().x() << ',' << -rect.center().y()
              << "!\", width=" << rect.width() / 72 << ", height=" << rect.height() / 72 << ", label=" << label << ", "
              << attributes << "];\n";
    }

    void writeNodes(const Patch& patch)
    {
        std::set<const Label*> inBoxes;
        for (const Box& box : patch.boxes) {
            QStringList lines;
            for (const Label& label : patch.labels) {
                if (box.rect.contains(label.box.center()) && inBoxes.insert(&label).second)
                    lines.append(dotString(label.text).mid(1).chopped(1));
            }
            const Part part = box.target.part;
            const bool named = part && part.kind() != PartKind::Cable && !m_ids.contains(part) &&
                               !m_names.contains(fullNameOf(m_cluster, part));
            const QString id = named ? dotString(*m_names.insert(fullNameOf(m_cluster, part))) : unnamedId();
            if (named)
                m_ids[part] = id;
            if (!lines.isEmpty() || m_sheet.view == View::Rails)
                m_nodes.push_back({box.rect, id});
            const Swatch swatch = swatchOf(Theme::Light, box.look);
            writeNode(id, box.rect, '"' + lines.join("\\n") + '"',
                      QStringLiteral("fillcolor=\"%1\", color=\"%2\", fontcolor=\"%3\"")
                          .arg(swatch.fill.name(), (swatch.border.isValid() ? swatch.border : swatch.fill).name(),
                               swatch.onFill.name()));
        }
        for (const Label& label : patch.labels) {
            if (inBoxes.contains(&label))
                continue;
            const char* justify = label.style.align == Qt::AlignLeft    ? "\\l\""
                                  : label.style.align == Qt::AlignRight ? "\\r\""
                                                                        : "\"";
            writeNode(unnamedId(), label.box, dotString(label.text).chopped(1) + justify,
                      "shape=plaintext, style=\"\", margin=0");
        }
    }

    /// No part's name can hold a #, but a cable's, and cables are edges.
    QString unnamedId() { return QStringLiteral("\"#%1\"").arg(++m_unnamed); }

    void writeCables()
    {
        for (const CableId id : m_cluster.cables.ids()) {
            const Cable& cable = m_cluster.cables[id];
            const auto from = m_ids.find(cable.from.device);
            const auto to = m_ids.find(cable.to.device);
            if (m_sheet.view != View::Fabric || from == m_ids.end() || to == m_ids.end())
                continue;
            const float health = m_impact.health[id];
            writeEdge(from->second, to->second,
                      health <= 0  ? looks::dead
                      : health < 1 ? looks::degraded
                                   : Look{Tint::Bundle},
                      ", speed=" + dotString(QString::fromStdString(spell(cable.speed))));
        }
    }

    void writeWires()
    {
        const auto nodeAt = [&](QPointF point) {
            return std::find_if(m_nodes.begin(), m_nodes.end(),
                                [&](const Node& node) { return node.rect.adjusted(-1, -1, 1, 1).contains(point); });
        };
        for (const Patch& patch : m_sheet.drawing.patches) {
            for (const Wire& wire : m_sheet.view == View::Fabric ? std::span<const Wire>() : patch.wires) {
                QStringList ends;
                for (const QPointF point : {wire.from, wire.to}) {
                    const auto node = nodeAt(point);
                    ends.append(node == m_nodes.end() ? unnamedId() : node->id);
                    if (node == m_nodes.end())
                        writeNode(ends.back(), {point, QSizeF(1, 1)}, "\"\"", "shape=point, style=invis");
                }
                writeEdge(ends.front(), ends.back(), wire.look, {});
            }
        }
    }

    void writeEdge(const QString& from, const QString& to, Look look, const QString& attributes)
    {
        m_out << "  " << from << " -- " << to << " [color=\"" << swatchOf(Theme::Light, look).line.name() << '"'
              << (look.mark == Mark::Cross ? ", style=dashed" : "") << attributes << "];\n";
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    QString m_stamp;
    const Sheet& m_sheet;
    QTextStream& m_out;
    std::unordered_map<Part, QString> m_ids;
    QSet<QString> m_names;
    std::vector<Node> m_nodes;
    int m_unnamed = 0;
};

} // namespace

QByteArray renderDot(const Export& drawn)
{
    QByteArray dot;
    QTextStream out(&dot);
    for (const Sheet& sheet : drawn.sheets)
        DotWriter(drawn, sheet, out).write();
    out.flush();
    return dot;
}

} // namespace faultmap
