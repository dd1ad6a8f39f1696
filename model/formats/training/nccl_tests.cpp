#include "model/cluster/names.h"
#include "model/formats/registry.h"
#include "model/health/identity.h"
#include "model/health/training/collective_runs.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <set>

namespace faultmap::training {
namespace {

using CollectiveKind = CollectiveRun::Kind;

/// By the name of its program, such as `all_reduce_perf`.
CollectiveKind collectiveNamedIn(const QString& text)
{
    static const QRegularExpression noLetters(QStringLiteral("[^a-z]"));
    static constexpr std::array names{std::pair{"allreduce", CollectiveKind::AllReduce},
                                      std::pair{"allgather", CollectiveKind::AllGather},
                                      std::pair{"reducescatter", CollectiveKind::ReduceScatter},
                                      std::pair{"alltoall", CollectiveKind::AllToAll},
                                      std::pair{"broadcast", CollectiveKind::Broadcast},
                                      std::pair{"sendrecv", CollectiveKind::SendRecv},
                                      std::pair{"reduce", CollectiveKind::Reduce}};
    const QString letters = text.toLower().remove(noLetters);
    for (const auto& [name, kind] : names) {
        if (letters.contains(QLatin1String(name)))
            return kind;
    }
    return CollectiveKind::Unknown;
}

std::optional<double> figureIn(const QString& cell)
{
    const Parsed<double> number = parseNumber(cell.toStdString());
    return number ? std::optional(*number) : std::nullopt;
}

/// One run of a test program, as far as it has been read.
struct TestTable {
    QString program;
    std::map<int, Device> gpus; ///< By rank.
    QStringList columns;
    CollectiveRun run;
    double busOverAlgorithm = 0; ///< In its last row.
    bool reduces = false;
    bool rooted = false;
    int line = 0;

    /// Older builds do not name the collective, but each has its own factor between the two bandwidths.
    CollectiveKind kindByFigures() const
    {
        const auto ranks = static_cast<double>(gpus.size());
        const auto isAbout = [&](double factor) { return std::abs(busOverAlgorithm / factor - 1) < 0.05; };
        if (!reduces || ranks < 2)
            return CollectiveKind::Unknown;
        if (rooted && isAbout(1))
            return CollectiveKind::Reduce;
        return isAbout(2 * (ranks - 1) / ranks) ? CollectiveKind::AllReduce : CollectiveKind::Unknown;
    }
};

class NcclTestsReader {
public:
    NcclTestsReader(const InputText& input, const ReadingOptions& options) : m_input(input), m_options(options) {}

    std::vector<Diagnostic> addTo(Readings& readings) &&
    {
        for (std::string_view rest = m_input.text; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            ++m_line;
            read(QString::fromUtf8(line.data(), std::ssize(line)).simplified());
        }
        for (TestTable& table : m_tables)
            keep(table, readings);
        if (!m_damaged.empty())
            warn(m_damaged.front(),
                 Message("this row of results is cut short or damaged, and was skipped (%1 in all)", m_damaged.size()));
        return std::move(m_diagnostics);
    }

private:
    void warn(int line, Message message)
    {
        m_diagnostics.push_back({Diagnostic::Level::Warning, {m_input.path, line}, std::move(message)});
    }

    void read(QString line)
    {
        // What srun, mpirun or a log collector put before each line.
        static const QRegularExpression launcher(QStringLiteral(
            R"(^(?:(?:\d+:|\[[^\]]*\](?:<std\w+>)?:?|\d{4}-\d\d-\d\d[T ][\d:.,]+(?:Z|[+-][\d:]+)?|>) ?)+)"));
        static const QRegularExpression program(QStringLiteral(R"(\b[a-z_]+_perf\b)"));
        static const QRegularExpression row(QStringLiteral(R"(^\d+ \d+ [a-z]\w*(?: [a-z]+\b)?(?: -1| 0)?)"));
        static const QRegularExpression restOfRow(QStringLiteral(R"(^\d[\d.e+]* \d+\.\d+ \d+\.\d+ )"));
        line.remove(launcher);
        const QRegularExpressionMatch start = row.match(line);
        if (line.contains(QLatin1String(" NCCL "))) {
            // A row is printed in two halves, and NCCL's messages can come between them.
            if (start.hasMatch())
                m_halfRow = start.captured();
        } else if (start.hasMatch()) {
            m_halfRow = readRow(line) ? QString() : start.captured();
        } else if (!m_halfRow.isEmpty() && restOfRow.match(line).hasMatch()) {
            readRow(std::exchange(m_halfRow, {}) + u' ' + line);
        } else if (const auto named = program.match(line);
                   named.hasMatch() && !line.contains(QLatin1String("concluded"))) {
            m_nextProgram = named.captured();
        } else if (line.startsWith(u'#')) {
            readComment(line);
        }
    }

    TestTable& startTable()
    {
        m_halfRow.clear();
        return m_tables.emplace_back(TestTable{.program = std::exchange(m_nextProgram, {}), .line = m_line});
    }

    /// The table whose heading is being read, which is a new one if the last already has its columns.
    TestTable& tableBeingHeaded()
    {
        return m_tables.empty() || !m_tables.back().columns.isEmpty() ? startTable() : m_tables.back();
    }

    void readComment(const QString& line)
    {
        static const QRegularExpression rank(
            QStringLiteral(R"(^# ?Rank (\d{1,7}) .*?\bon (\S+) device (\d{1,4}) \[([^\]]*)\] ?(.*))"));
        static const QRegularExpression average(QStringLiteral(R"(^# ?Avg bus bandwidth ?: ?(\S+))"));
        static const QRegularExpression outOfBounds(QStringLiteral(R"(^# ?Out of bounds values ?: ?[1-9])"));
        if (line.contains(QLatin1String("nThread ")) && line.contains(QLatin1String("nGpus "))) {
            startTable();
        } else if (const auto placed = rank.match(line); placed.hasMatch()) {
            tableBeingHeaded().gpus[placed.captured(1).toInt()] = gpuIn(placed);
        } else if (line.contains(QLatin1String("algbw")) && line.contains(QLatin1String("busbw"))) {
            tableBeingHeaded().columns = line.mid(1).split(u' ', Qt::SkipEmptyParts);
        } else if (!m_tables.empty()) {
            CollectiveRun& run = m_tables.back().run;
            if (const auto footer = average.match(line); footer.hasMatch()) {
                run.finished = true;
                if (const auto figure = figureIn(footer.captured(1)))
                    run.average = Speed::fromGbps(8 * *figure);
            } else if (outOfBounds.match(line).hasMatch() &&
                       std::ranges::none_of(run.points, &CollectiveRun::Point::wrong) && !run.points.empty()) {
                run.points.back().wrong = true;
            }
        }
    }

    Device onHost(DeviceKind kind, const std::string& host) const
    {
        Device device{.kind = kind};
        const bool unnamed = host.empty() || isAnonymousHost(host);
        if (!host.empty())
            device.hosts = {host};
        if (unnamed && m_options.host.empty())
            device.hostFile = m_input.path;
        else if (unnamed)
            device.hosts = {m_options.host};
        return device;
    }

    Device gpuIn(const QRegularExpressionMatch& placed) const
    {
        Device gpu = onHost(DeviceKind::Gpu, placed.captured(2).toStdString());
        gpu.model = placed.captured(5).toStdString();
        // The device number is the process's own, so it only serves where older builds give no whole address.
        if (const std::string pci = placed.captured(4).toStdString(); pciKey(pci))
            gpu.pci = pci;
        else
            gpu.index = placed.captured(3).toInt();
        return gpu;
    }

    /// False if the row stops before its figures.
    bool readRow(const QString& line)
    {
        if (m_tables.empty() || m_tables.back().columns.isEmpty() || m_tables.back().run.finished)
            return true;
        TestTable& table = m_tables.back();
        QStringList cells = line.split(u' ');
        const qsizetype operation = table.columns.indexOf(QStringLiteral("redop"));
        if (operation >= 0 && operation < cells.size() && !cells[operation].front().isLetter())
            cells.insert(operation, QStringLiteral("none"));
        const qsizetype bus = table.columns.indexOf(QStringLiteral("busbw"));
        if (cells.size() < bus)
            return false;
        const auto size = figureIn(cells.front());
        const auto time = figureIn(cells.value(bus - 2));
        const auto algorithm = figureIn(cells.value(bus - 1));
        const auto bandwidth = figureIn(cells.value(bus));
        if (cells.size() <= bus + 1 || !size || !time || !algorithm || !bandwidth ||
            !isPlausible(Metric::BusBandwidth, *bandwidth)) {
            m_damaged.push_back(m_line);
            return true;
        }
        bool wrong = false;
        for (qsizetype i = 0; i < table.columns.size(); ++i)
            wrong = wrong || (table.columns[i] == QLatin1String("#wrong") && figureIn(cells.value(i)).value_or(0) > 0);
        table.run.points.push_back({DataSize::fromBytes(*size), Duration::fromSeconds(*time / 1e6),
                                    Speed::fromGbps(8 * *bandwidth), wrong, m_line});
        table.busOverAlgorithm = *algorithm > 0 ? *bandwidth / *algorithm : 0;
        table.reduces = operation >= 0 && cells.value(operation) != QLatin1String("none");
        table.rooted = figureIn(cells.value(table.columns.indexOf(QStringLiteral("root")))).has_value();
        return true;
    }

    void keep(TestTable& table, Readings& readings)
    {
        CollectiveRun& run = table.run;
        run.kind = table.program.isEmpty() ? table.kindByFigures() : collectiveNamedIn(table.program);
        if (run.kind == CollectiveKind::Unknown && table.program.isEmpty() && m_tables.size() == 1)
            run.kind = collectiveNamedIn(QFileInfo(QString::fromStdString(m_input.path)).fileName());
        run.scrape = readings.scrapes.add({m_input.path});

        Device whole = table.gpus.empty() ? onHost(DeviceKind::Job, {}) : Device{.kind = DeviceKind::Job};
        whole.name =
            run.kind == CollectiveKind::Unknown ? "nccl-tests" : std::string(training::keyOf(run.kind)) + "_perf";
        run.device = readings.idOf(whole);
        std::set<DeviceId> hosts;
        for (const auto& [rank, gpu] : table.gpus) {
            run.gpus.push_back(readings.idOf(gpu));
            hosts.insert(readings.idOf(testedHostOf(gpu)));
        }
        if (hosts.empty()) {
            hosts.insert(readings.idOf(testedHostOf(whole)));
            warn(table.line, Message("this test has no \"# Rank\" lines to say where it ran, so its bandwidth is held "
                                     "against neither other runs nor the line rate"));
        }
        if (!run.points.empty()) {
            const auto peak = std::ranges::max(run.points, {}, &CollectiveRun::Point::busBandwidth);
            for (const DeviceId host : hosts) {
                readings.samples.push_back({.value = peak.busBandwidth.gbps() / 8,
                                            .time = undatedTime(m_input, m_options),
                                            .device = host,
                                            .scrape = run.scrape,
                                            .line = peak.line,
                                            .metric = Metric::BusBandwidth});
            }
        }
        readings.collectiveRuns.push_back(std::move(run));
    }

    const InputText& m_input;
    const ReadingOptions& m_options;
    std::vector<TestTable> m_tables;
    QString m_nextProgram;
    QString m_halfRow;
    int m_line = 0;
    std::vector<int> m_damaged;
    std::vector<Diagnostic> m_diagnostics;
};

bool looksLikeNcclTests(std::string_view text)
{
    text = text.substr(0, std::size_t(1) << 20);
    const auto hasComment = [&](std::string_view first, std::string_view second) {
        const std::size_t at = text.find(first);
        if (at == text.npos)
            return false;
        const std::size_t start = text.rfind('\n', at) + 1;
        const std::string_view line = text.substr(start, text.find('\n', at) - start);
        return line.find('#') < at - start && line.find(second) != line.npos;
    };
    return hasComment("nThread ", "nGpus ") || hasComment(" algbw ", " busbw ");
}

bool hasNcclPlacements(std::string_view text)
{
    return text.find("- Init COMPLETE") != text.npos || text.find("- Init START") != text.npos;
}

std::vector<Diagnostic> readNcclTests(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    std::vector<Diagnostic> diagnostics = NcclTestsReader(input, options).addTo(readings);
    // NCCL's own messages say why a test failed.
    const auto readLog = ncclLogFormat().addReadings;
    if (readLog && (hasNcclPlacements(input.text) || input.text.find(" NCCL WARN ") != std::string::npos)) {
        for (Diagnostic& each : readLog(input, options, readings)) {
            if (each.level != Diagnostic::Level::Error)
                diagnostics.push_back(std::move(each));
        }
    }
    return diagnostics;
}

} // namespace
} // namespace faultmap::training

namespace faultmap {

Format ncclTestsFormat()
{
    return {.key = "nccl-tests",
            .description = Message("the output of nccl-tests"),
            .recognises = training::looksLikeNcclTests,
            .addReadings = training::readNcclTests};
}

Format ncclTestsWithLogFormat()
{
    const Format log = ncclLogFormat();
    return {.key = log.key,
            .description = Message("a log of nccl-tests with NCCL's messages"),
            .recognises =
                [](std::string_view text) {
                    return training::looksLikeNcclTests(text) && training::hasNcclPlacements(text);
                },
            .discover = log.discover,
            .addReadings = training::readNcclTests};
}

} // namespace faultmap
