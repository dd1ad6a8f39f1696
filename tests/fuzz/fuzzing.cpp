#include "tests/fuzz/fuzzing.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/text_decoding.h"
#include "model/impact/engine.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <fstream>
#include <iostream>

namespace faultmap::fuzz {
namespace {

struct BrokenPromise {};

std::string_view runningInput;

std::vector<Piece> piecesOf(std::string_view input)
{
    constexpr std::size_t mostPieces = 4;
    std::vector<Piece> pieces;
    for (bool more = true; more;) {
        const std::size_t end = pieces.size() + 1 < mostPieces ? input.find('\f') : input.npos;
        const std::string_view piece = input.substr(0, end);
        const std::size_t body = piece.find('\n') + 1;
        const std::string_view head = piece.substr(0, body == 0 ? 0 : body - 1);
        const std::size_t blank = std::min(head.find(' '), head.size());
        pieces.push_back({head.substr(0, blank), head.substr(std::min(blank + 1, head.size())), piece.substr(body)});
        more = end != input.npos;
        input.remove_prefix(end + 1);
    }
    return pieces;
}

/// Whether its hostlists stand for many names, yet not so many that they are refused. That is only slow.
bool standsForManyNames(std::string_view text)
{
    constexpr std::size_t many = 1500;
    std::size_t names = 0;
    for (std::size_t at = text.find('['); at != text.npos;) {
        const std::size_t end = std::min(text.find_first_of("\n\"'", at), text.size());
        const std::size_t more = sizeOfHostlist(text.substr(at, end - at)).names;
        names += more > maxHostlistNames ? 0 : more;
        at = text.find('[', end);
    }
    return names > many;
}

/// Its first error, without what differs from input to input.
std::string kindOfError(const std::vector<Diagnostic>& diagnostics)
{
    static const QRegularExpression particulars(QStringLiteral(R"(".*"|\d+)"),
                                                QRegularExpression::DotMatchesEverythingOption);
    const auto error = std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level);
    return error == diagnostics.end() ? ""
                                      : QString::fromStdString(error->message.text()).remove(particulars).toStdString();
}

Cluster reopened(const std::string& text, const std::string& promise)
{
    Loaded<Cluster> read = readClusterFile(asInput(text).value_or(InputText()));
    if (read.value)
        return std::move(*read.value);
    std::string told;
    for (const Diagnostic& diagnostic : read.diagnostics)
        told += std::to_string(diagnostic.where.line) + ": " + diagnostic.message.text() + '\n';
    keepFinding(promise + ": " + kindOfError(read.diagnostics), told + text);
    throw BrokenPromise();
}

} // namespace

void keepFinding(const std::string& kind, std::string_view detail)
{
    constexpr int mostOfAKind = 3;
    static std::map<std::string, int> seen;
    if (++seen[kind] > mostOfAKind)
        return;
    std::cerr << "FINDING: " << kind << '\n';
    const std::string folder = qgetenv("FAULTMAP_FUZZ_FINDINGS").toStdString();
    if (folder.empty()) {
        std::cerr << detail << '\n';
        return;
    }
    const std::string path = folder + "/broken-" + std::to_string(std::hash<std::string_view>()(runningInput));
    std::ofstream(path, std::ios::binary) << runningInput;
    std::ofstream(path + ".txt") << kind << '\n' << detail << '\n';
    std::cerr << "Test unit written to " << path << '\n';
}

void runInput(const Family& family, std::string_view input)
{
    runningInput = input;
    if (standsForManyNames(input))
        return;
    try {
        family.run(piecesOf(input));
    } catch (const BrokenPromise&) {
        return; // Its input has been kept.
    }
}

void require(bool holds, const std::string& promise, std::string_view detail)
{
    if (holds)
        return;
    keepFinding(promise, detail);
    throw BrokenPromise();
}

std::optional<InputText> asInput(std::string_view bytes)
{
    Parsed<DecodedText> decoded = decodeText(std::string(bytes));
    if (!decoded)
        return std::nullopt;
    static const QDateTime modified = QDateTime::fromSecsSinceEpoch(1'750'000'000).toUTC();
    return InputText{"fern-01/input.txt", std::move((*decoded).text), modified};
}

QString asFile(std::string_view bytes)
{
    static QTemporaryFile file;
    const auto size = static_cast<qint64>(bytes.size());
    require(file.open() && file.resize(0) && file.seek(0) && file.write(bytes.data(), size) == size && file.flush(),
            "a temporary file can be written");
    return file.fileName();
}

Cluster projectCluster(const char* relativePath)
{
    const Loaded<InputText> input = readInputText(QStringLiteral(FAULTMAP_SOURCE_DIR "/") + relativePath);
    Loaded<Cluster> read = readClusterFile(input.value.value_or(InputText()));
    require(read.value.has_value(), "the tests' clusters open", relativePath);
    return std::move(*read.value);
}

bool hasError(const std::vector<Diagnostic>& diagnostics)
{
    bool any = false;
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.message.text().empty(), "a diagnostic says something");
        any = any || diagnostic.level == Diagnostic::Level::Error;
    }
    return any;
}

void requireRoundTrip(const Cluster& cluster)
{
    const std::string written = writeClusterFile(cluster);
    const std::string rewritten = writeClusterFile(reopened(written, "a written cluster file opens"));
    if (rewritten != written)
        require(false, "a written cluster file is written the same again", written + "\n---\n" + rewritten);
}

void requireOpens(const std::string& clusterFile, const std::string& promise)
{
    reopened(clusterFile, promise);
}

bool isSmall(const Cluster& cluster)
{
    constexpr std::size_t most = 600;
    return cluster.partsByName.size() <= most && cluster.gpus.size() <= most && cluster.nics.size() <= most &&
           cluster.cables.size() <= 2 * most;
}

void runEngine(Cluster cluster)
{
    if (!isSmall(cluster))
        return;
    const auto engine = Engine::create(std::make_shared<const Cluster>(std::move(cluster)));
    require(static_cast<bool>(engine), "a small cluster can be modelled");
    const Cluster& modelled = (*engine)->cluster();
    Faults all = modelled.scenarios.empty() ? Faults() : modelled.scenarios.back().faults;
    if (all.empty() && !modelled.switches.empty())
        all.push_back({{Part(SwitchId(0))}, Fail()});
    (*engine)->evaluate(all);
}

} // namespace faultmap::fuzz
