#include "app/commands/place/place_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/edit/edited_output.h"
#include "app/commands/output_options.h"
#include "app/commands/text_table.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/editing/workload_editing.h"
#include "model/formats/json/placement/placement_json.h"
#include "model/wording/placement/placement_story.h"

#include <QFileInfo>

namespace faultmap {
namespace {

struct ClusterToPlace {
    ClusterInput input;
    std::optional<InputText> source; ///< None for an import.
};

/// A cluster file is read only once, so that the text which is edited is the one that was placed.
std::optional<ClusterToPlace> openToPlace(const Invocation& invocation)
{
    const QString path = invocation.arguments.value(0);
    if (path == "-" || !QFileInfo(path).isDir()) {
        Loaded<InputText> text = readInputText(path);
        if (!text.value || path == "-" || looksLikeClusterFile(text.value->text)) {
            Loaded<Cluster> read = text.value ? readClusterFile(*text.value) : Loaded<Cluster>();
            read.diagnostics.insert(read.diagnostics.begin(), text.diagnostics.begin(), text.diagnostics.end());
            console::report(read.diagnostics);
            if (!read.value)
                return std::nullopt;
            return ClusterToPlace{{std::make_shared<const Cluster>(std::move(*read.value)), false, read.diagnostics},
                                  std::move(text.value)};
        }
    }
    const std::optional<ClusterInput> input = openCluster(invocation);
    return input ? std::optional(ClusterToPlace{*input}) : std::nullopt;
}

Parsed<PlacementOptions> placementOptionsFrom(const Invocation& invocation, const Cluster& cluster)
{
    std::vector<Part> keepable = asParts(cluster.jobs.ids());
    std::ranges::copy(cluster.services.ids(), std::back_inserter(keepable));
    std::ranges::copy(cluster.replicas.ids(), std::back_inserter(keepable));
    std::ranges::copy(cluster.tenants.ids(), std::back_inserter(keepable));

    PlacementOptions options;
    for (const QString& given : invocation.values("keep").join(',').split(',', Qt::SkipEmptyParts)) {
        const std::string name = given.trimmed().toStdString();
        const std::size_t keptSoFar = options.keep.size();
        std::ranges::copy_if(keepable, std::back_inserter(options.keep),
                             [&](Part part) { return referenceTo(cluster, part) == name; });
        if (options.keep.size() > keptSoFar)
            continue;
        NearestName nearest(name);
        for (const Part part : keepable)
            nearest.consider(referenceTo(cluster, part));
        return nearest.suggest(Message("--keep: there is no job, service, replica or tenant \"%1\"", name));
    }
    for (const QString& given : invocation.values("avoid")) {
        const Parsed<std::vector<Part>> parts = resolveReference(cluster, given.toStdString());
        if (!parts)
            return Message("--avoid: %1", parts.error());
        for (const Part part : *parts) {
            const auto rack = part.as<RackId>();
            if (!rack && part.kind() != PartKind::Host)
                return Message("--avoid: %1 is neither a host nor a rack", referenceTo(cluster, part));
            for (const Part inside : rack ? cluster.racks[rack].contents : std::vector{part})
                if (const auto host = inside.as<HostId>())
                    options.avoid.push_back(host);
        }
    }
    return options;
}

QString placementText(const PlacementProposal& proposal)
{
    const PlacementStory story = tellPlacement(proposal);
    const QString name = QString::fromStdString(proposal.original->name);
    const QString headline =
        name.isEmpty() ? story.headline : filled(CommandLine::tr("%1: %2"), {name, story.headline});
    QString text = console::inTone(Tone::Heading, headline) + '\n';
    const auto addBlock = [&](const QString& title, const TextRows& rows, Tone tone = Tone::Heading) {
        text += '\n' + console::inTone(tone, title) + '\n' + alignedColumns(rows, 2);
    };
    const auto addLines = [&](const QString& title, const std::vector<QString>& lines, Tone tone) {
        TextRows rows;
        for (const QString& line : lines)
            rows.emplace_back(line);
        if (!rows.empty())
            addBlock(title, rows, tone);
    };

    const bool moves = !story.moves.empty();
    if (moves) {
        TextRows rows{
            {CommandLine::tr("Work"), CommandLine::tr("From"), CommandLine::tr("To"), CommandLine::tr("Why")}};
        for (const PlacementStory::Move& move : story.moves)
            rows.push_back({move.what, move.from, move.to, move.why});
        addBlock(CommandLine::tr("Moves"), rows);
    }
    TextRows trade;
    if (moves)
        trade.push_back({QString(), CommandLine::tr("Before"), CommandLine::tr("After")});
    for (const PlacementStory::Trade& row : story.trade) {
        QStringList& cells = trade.emplace_back(QStringList{row.figure, row.before});
        if (moves)
            cells << row.after;
        if (!row.verdict.isEmpty())
            cells << row.verdict;
    }
    if (!trade.empty())
        addBlock(moves ? CommandLine::tr("The trade") : CommandLine::tr("As it stands"), trade);
    addLines(CommandLine::tr("Not cleared"), story.uncleared, Tone::Warning);
    addLines(CommandLine::tr("Notes"), story.notes, Tone::Heading);
    return text;
}

ExitCode writePlaced(const QString& path, const ClusterToPlace& opened, const PlacementProposal& proposal)
{
    if (!opened.source)
        return writeOutput(path, QByteArray::fromStdString(writeClusterFile(*proposal.placed)));
    if (proposal.moves.empty())
        return writeEditedOutput(path, *opened.source, opened.source->text);
    const Loaded<EditedSource> edited = withWorkloadsOf(*opened.source, *proposal.placed);
    if (edited.value)
        return writeEditedOutput(path, *opened.source, edited.value->text);
    console::report(edited.diagnostics);
    return ExitCode::BadInput;
}

ExitCode runPlaceCommand(const Invocation& invocation)
{
    const Parsed<QString> output = outputPathFrom(invocation, invocation.arguments);
    if (!output)
        return console::refuse(output.error());
    if (*output == "-" && wantsJson(invocation))
        return console::refuse(Message("-o - and --json would both go to standard output; give -o a file"));
    const std::optional<ClusterToPlace> opened = openToPlace(invocation);
    if (!opened)
        return ExitCode::BadInput;
    const Parsed<PlacementOptions> options = placementOptionsFrom(invocation, *opened->input.cluster);
    if (!options)
        return console::refuse(options.error());

    constexpr std::size_t whole = 100;
    const Parsed<SharedProposal> found = proposePlacement(opened->input.cluster, *options, [](int percent) {
        console::showProgress(static_cast<std::size_t>(percent), whole);
        return true;
    });
    console::showProgress(whole, whole);
    if (!found)
        return console::refuse(found.error());
    const PlacementProposal& proposal = **found;
    if (invocation.has("output") && writePlaced(*output, *opened, proposal) != ExitCode::Done)
        return ExitCode::BadInput;

    if (wantsJson(invocation))
        console::printJson(json::placement(proposal, opened->input.diagnostics));
    else if (*output == "-")
        console::hint(tellPlacement(proposal).headline);
    else
        console::print(placementText(proposal));
    if (!invocation.has("output") && !proposal.moves.empty() && !wantsJson(invocation) && console::flush())
        console::hint(CommandLine::tr("Nothing was written. Add -o FILE to save this placement."));
    return ExitCode::Done;
}

} // namespace

Command placeCommand()
{
    Options output = outputOptions("OUT", CommandLine::tr("Write the cluster file with the new placement."));
    output.front().required = false;
    const Options own{
        {"keep", Option::Takes::ValueEachTime, "A,B",
         CommandLine::tr("Leave these jobs, services, replicas or tenants where they are.")},
        {"avoid", Option::Takes::ValueEachTime, "HOSTS",
         CommandLine::tr("Move nothing onto these hosts or racks, such as drained ones.")},
    };
    return {
        .name = "place",
        .summary = CommandLine::tr("Propose a safer placement of jobs and replicas, and show what it costs."),
        .arguments = {clusterArgument()},
        .options = output + own + jsonOptions(),
        .examples = {"faultmap place samples/atlas.yaml",
                     "faultmap place samples/atlas.yaml --keep pretrain --avoid 'gpu[31-32]' -o safer.yaml"},
        .run = runPlaceCommand,
    };
}

} // namespace faultmap
