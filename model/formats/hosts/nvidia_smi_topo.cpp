#include "model/formats/hosts/host_outputs.h"
#include "model/formats/registry.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

QStringList topoWordsOf(std::string_view line)
{
    // The header's underline leaves `[4m` and `[0m` behind where a paste has dropped the escape character.
    static const QRegularExpression separators(QStringLiteral(R"((?:[\s\x{FFFD}\x{241B}]|\^?\[?\[\d*m)+)"),
                                               QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(line).split(separators, Qt::SkipEmptyParts);
}

bool opensTopoMatrix(std::string_view line)
{
    constexpr std::size_t longestUnderline = 12;
    if (line.find("GPU0") > longestUnderline)
        return false;
    const QStringList words = topoWordsOf(line);
    return words.size() > 1 && words[0] == u"GPU0" && (words[1] == u"GPU1" || words.contains(u"Affinity"));
}

bool isTopoGpu(const QString& device)
{
    static const QRegularExpression gpu(QStringLiteral(R"(^GPU\d+$)"));
    return gpu.match(device).hasMatch();
}

/// Lower is nearer. Old drivers write SOC for SYS.
std::optional<qsizetype> topoDistance(const QString& cell)
{
    static const QStringList nearestFirst{"PIX", "PXB", "PHB", "NODE", "SYS", "SOC"};
    const qsizetype distance = nearestFirst.indexOf(cell);
    return distance < 0 ? std::nullopt : std::optional(distance);
}

/// One matrix and its legend.
class TopoMatrix {
public:
    TopoMatrix(const hosts::HostOutput& output, Discovery& found)
        : m_found(found), m_inside{.hostNames = output.hostNames, .line = output.lines.front().number},
          m_devices(topoWordsOf(output.lines.front().text))
    {
        if (const qsizetype trailing = m_devices.indexOf(u"CPU"); trailing >= 0)
            m_devices.resize(trailing);
        for (const hosts::OutputLine& line : std::span(output.lines).subspan(1)) {
            const QStringList words = topoWordsOf(line.text);
            if (words.size() == 2 && words[0].endsWith(u':'))
                m_legend.emplace(words[0].chopped(1), words[1]);
            else if (words.size() > 1 && isTopoGpu(words[0]))
                m_rows.emplace(words[0], Cells{words.mid(1), line.number});
        }
    }

    /// Whether its cells are those of `topo -p2p`.
    bool isPeerMatrix() const
    {
        static const QRegularExpression status(QStringLiteral("^(OK|[CGT]?NS)$"));
        return !m_rows.empty() && m_rows.begin()->second.words.indexOf(status) >= 0;
    }

    void read()
    {
        const auto gpus = static_cast<std::size_t>(std::ranges::count_if(m_devices, isTopoGpu));
        if (std::max<std::size_t>(gpus, m_devices.size() - gpus) > hosts::maxDevices)
            return m_found.report(Diagnostic::Level::Error,
                                  Message("a host can have at most %1 GPUs, and as many NICs", hosts::maxDevices),
                                  m_inside.line);
        for (qsizetype column = 0; column < m_devices.size(); ++column)
            if (!isTopoGpu(m_devices[column]))
                m_nicColumns.push_back(column);
        for (qsizetype column = 0; column < m_devices.size(); ++column)
            if (isTopoGpu(m_devices[column]) && !readGpu(column))
                return;
        if (m_rows.size() > gpus)
            return m_found.report(Diagnostic::Level::Error,
                                  Message("the header has fewer GPUs than the matrix has rows; save the output to a "
                                          "file, as a terminal breaks long lines"),
                                  m_inside.line);
        nameNics();
        m_found.insides.push_back(std::move(m_inside));
    }

private:
    struct Cells {
        QStringList words;
        int line = 0;
    };

    bool readGpu(qsizetype own)
    {
        const std::string name = m_devices[own].toStdString();
        const auto row = m_rows.find(m_devices[own]);
        if (row == m_rows.end()) {
            m_found.report(Diagnostic::Level::Error,
                           Message("the matrix has no row for %1; save the whole output of nvidia-smi topo -m", name),
                           m_inside.line);
            return false;
        }
        const auto& cells = row->second.words;
        const int line = row->second.line;
        // What follows the devices' cells starts with a list of CPUs.
        const auto isCell = [&](qsizetype at) {
            return at < cells.size() && cells[at][0].isLetter() && cells[at] != u"N/A";
        };
        if (!isCell(m_devices.size() - 1) || isCell(m_devices.size()) || cells[own] != u"X") {
            m_found.report(Diagnostic::Level::Error,
                           Message("the row of %1 does not have one cell for each of the header's %2 devices; save the "
                                   "output to a file, as a terminal breaks long lines",
                                   name, m_devices.size()),
                           line);
            return false;
        }
        std::map<qsizetype, std::vector<std::size_t>> byDistance;
        for (std::size_t nic = 0; nic < m_nicColumns.size(); ++nic) {
            const QString& cell = cells[m_nicColumns[nic]];
            if (const auto distance = topoDistance(cell))
                byDistance[*distance].push_back(nic);
            else if (!std::exchange(m_metUnknownCell, true))
                m_found.report(Diagnostic::Level::Warning,
                               Message("\"%1\" is no known kind of connection, so that NIC is not taken to be near",
                                       cell.toStdString()),
                               line);
        }
        InsideGpu& gpu = m_inside.gpus.emplace_back();
        if (!byDistance.empty())
            gpu.nearestNics = byDistance.begin()->second;
        return true;
    }

    void nameNics()
    {
        static const QRegularExpression numbered(QStringLiteral(R"(^NIC\d+$)"));
        for (const qsizetype column : m_nicColumns) {
            const QString& heading = m_devices[column];
            m_inside.nics.push_back({(numbered.match(heading).hasMatch() ? m_legend[heading] : heading).toStdString()});
        }
        if (const auto nameless = std::ranges::count(m_inside.nics, std::string(), &InsideNic::name); nameless > 0)
            m_found.report(Diagnostic::Level::Warning,
                           Message("the \"NIC Legend\" that names the NICs is missing or cut short (%1 without a "
                                   "name); save the whole output of nvidia-smi topo -m",
                                   nameless),
                           m_inside.line);
    }

    Discovery& m_found;
    HostInside m_inside;
    QStringList m_devices;
    std::vector<qsizetype> m_nicColumns;
    std::map<QString, Cells> m_rows;
    std::map<QString, QString> m_legend;
    bool m_metUnknownCell = false;
};

bool opensAffinityMatrix(std::string_view line)
{
    return line.find("Affinity") != line.npos && opensTopoMatrix(line);
}

Discovery discoverTopoMatrices(const InputText& input, const FileOptions& options)
{
    Discovery found{.path = input.path};
    // A capture may also hold `topo -p2p`, whose header has no affinities.
    const auto opens =
        hosts::holdsOutput(input.text, "GPU0", opensAffinityMatrix) ? opensAffinityMatrix : opensTopoMatrix;
    for (const hosts::HostOutput& output : hosts::hostOutputsIn(input, options.host, opens, found.diagnostics)) {
        TopoMatrix matrix(output, found);
        if (matrix.isPeerMatrix())
            found.report(
                Diagnostic::Level::Error,
                Message("this matrix is from nvidia-smi topo -p2p, which shows no NICs; run nvidia-smi topo -m"),
                output.lines.front().number);
        else
            matrix.read();
    }
    hosts::excuseBrokenOutputs(found);
    return found;
}

} // namespace

Format nvidiaSmiTopoFormat()
{
    return {.key = "nvidia-smi-topo",
            .description = Message("the output of nvidia-smi topo"),
            .recognises = [](std::string_view text) { return hosts::holdsOutput(text, "GPU0", opensTopoMatrix); },
            .discover = discoverTopoMatrices};
}

} // namespace faultmap
