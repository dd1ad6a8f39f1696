#include "tests/formats/saved/file_meaning.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/discovery/discovery.h"
#include "model/formats/loading.h"

namespace faultmap::test {
namespace {

class MeaningLines {
public:
    template <class... Values>
    void add(const char* kind, const Values&... values)
    {
        text += QLatin1String(kind);
        (put(values), ...);
        text += u'\n';
    }

    QString text;

private:
    void put(const std::string& word) { text += " | " + QString::fromStdString(word); }
    void put(double number) { text += " | " + QString::number(number, 'g', 15); }
    void put(Speed speed) { put(speed.gbps()); }
    void put(DataSize size) { put(size.bytes()); }
    void put(Timestamp time) { put(static_cast<double>(time.time_since_epoch().count())); }
    void put(const Device& device) { put(device.fullLabel() + ' ' + device.pci + ' ' + device.uniqueId); }

    template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
    void put(Enum value)
    {
        put(static_cast<int>(value));
    }
    template <class Value>
    void put(const std::optional<Value>& value)
    {
        value ? put(*value) : put(std::string());
    }
    template <class Value>
    void put(const std::vector<Value>& values)
    {
        for (const Value& value : values)
            put(value);
    }
};

void addMeaning(MeaningLines& lines, const Readings& readings)
{
    const auto when = [](bool dated, Timestamp time) { return dated ? std::optional(time) : std::nullopt; };
    for (const Sample& each : readings.samples)
        lines.add("sample", readings.devices[each.device], std::string(keyOf(each.metric)), each.lane, each.value,
                  when(each.dated, each.time));
    for (const Event& each : readings.events)
        lines.add("event", readings.devices[each.device], each.kind, static_cast<double>(each.code), each.text,
                  when(each.dated, each.time));
    for (const CollectiveRun& run : readings.collectiveRuns)
        for (const CollectiveRun::Point& point : run.points)
            lines.add("point", readings.devices[run.device], run.finished, point.size, point.busBandwidth);
}

void addMeaning(MeaningLines& lines, const Discovery& found)
{
    for (const NamedDevice& each : found.devices)
        lines.add("device", each.name, each.role, each.tier, each.model, each.rack, each.rackSite.site, each.feeds,
                  each.gpus, each.unavailable);
    for (const NamedCable& each : found.namedCables)
        lines.add("cable", each.a.device, each.a.port, each.b.device, each.b.port, each.speed, each.transit);
    for (const TreeLink& each : found.tree)
        lines.add("link", each.child, each.parent);
    for (const FoundRack& each : found.racks)
        lines.add("rack", each.name, each.row, each.rackSite.site);
    for (const HostInside& inside : found.insides) {
        for (const InsideGpu& gpu : inside.gpus)
            lines.add("gpu", inside.hostNames, gpu.pci, gpu.uuid,
                      std::vector<double>(gpu.nearestNics.begin(), gpu.nearestNics.end()));
        for (const InsideNic& nic : inside.nics)
            lines.add("nic", nic.name, nic.pci);
    }
    for (const FoundWorkload& each : found.workloads)
        for (const HostShare& share : each.shares)
            lines.add("work", each.name, each.tenant, share.host, share.count, share.indices);
    for (const FoundCommunicator& each : found.communicators)
        for (const FoundCommunicator::Rank& rank : each.ranks)
            lines.add("rank", each.id, rank.rank, rank.host, rank.pci);
    for (const FoundQos& each : found.qos)
        for (const PrioritySettings& one : each.qos.priorities.value_or(std::vector<PrioritySettings>()))
            lines.add("priority", one.priority, one.lossless, one.kmin, one.xoff);
}

} // namespace

FileMeaning meaningOfFile(const QString& path)
{
    const Loaded<InspectedFile> file = inspectFile(path, {.host = "fern-01"});
    FileMeaning meaning;
    for (const Diagnostic& each : file.diagnostics)
        (each.level == Diagnostic::Level::Note ? meaning.notes : meaning.problems) +=
            QString::fromStdString(each.message.text() + '\n');
    if (!file.value)
        return meaning;
    MeaningLines lines;
    lines.add("format", std::string(file.value->format));
    if (const auto* readings = std::get_if<Readings>(&file.value->contents))
        addMeaning(lines, *readings);
    if (const auto* cluster = std::get_if<Cluster>(&file.value->contents))
        lines.add("cluster", writeClusterFile(*cluster));
    if (file.value->found)
        addMeaning(lines, *file.value->found);
    meaning.read = lines.text;
    return meaning;
}

} // namespace faultmap::test
