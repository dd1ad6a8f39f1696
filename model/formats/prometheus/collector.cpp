#include "model/formats/prometheus/collector.h"

#include "model/health/histograms.h"
#include "model/health/identity.h"

#include <bitset>
#include <cmath>
#include <span>

namespace faultmap::prometheus {
namespace {

using MomentOfMetric = std::tuple<DeviceId, Metric, std::int8_t, std::pair<Timestamp, ScrapeId>>;

MomentOfMetric momentOfMetric(const Sample& sample)
{
    return {sample.device, sample.metric, sample.lane, sample.moment()};
}

} // namespace

void TroubledLines::report(std::vector<Diagnostic>& to, const std::string& file, Diagnostic::Level level,
                           const Message& what) const
{
    if (count > 0)
        to.push_back({level, {file, first}, count == 1 ? what : Message("%1 (%2 such lines in all)", what, count)});
}

Collector::Collector(const InputText& input, const ReadingOptions& options, Readings& readings)
    : m_input(input), m_readings(readings), m_naming(input, options), m_firstSample(readings.samples.size()),
      m_undatedTime(undatedTime(input, options)), m_timeWasGiven(options.time.has_value())
{
}

ScrapeId Collector::startScrape(const std::string& hint)
{
    const ScrapeId scrape = m_readings.scrapes.add({m_input.path});
    m_naming.hintScrape(scrape, hint);
    return scrape;
}

void Collector::learnName(const SeriesMeaning& meaning, const Labels& labels, ScrapeId scrape)
{
    if (meaning.kind != DeviceKind::Host)
        m_nodeDescriptions[uniqueIdKey(labels.first({"guid"}))] = labels.first({"switch", "hca"});
    else if (const std::string address = labels.first({"exported_instance", "instance"}); !address.empty())
        m_naming.nameAddress(address, labels.first({"nodename"}));
    else
        m_naming.nameScrape(scrape, labels.first({"nodename"}));
}

Collector::LabelsId Collector::describe(const Labels& labels, DeviceKind kind)
{
    Described described{labelledBy(labels, kind)};
    described.namesHost = namesItsHost(described.labelled.device);
    return m_described.add(std::move(described));
}

bool Collector::add(const SeriesMeaning& meaning, LabelsId labels, const SampleValue& raw, ScrapeId scrape, int line)
{
    Described& described = m_described[labels];
    const Labelled& labelled = described.labelled;
    if ((meaning.perMigInstance && labelled.isMigInstance) || (meaning.role == SeriesRole::Bucket && !labelled.upTo))
        return false;
    const std::optional<double> value = meaning.valueOf(raw.value);
    if (!value) {
        if (!meaning.oftenBlank)
            m_blank.add(line);
        return true;
    }

    if (!described.lastSighting || (described.lastScrape != scrape && !described.namesHost)) {
        described.lastScrape = scrape;
        described.lastSighting = m_sightings.add({labels, scrape, line});
    }
    const Sample sample{.value = *value,
                        .time = raw.time.value_or(m_undatedTime),
                        .device = described.lastSighting,
                        .scrape = scrape,
                        .line = line,
                        .metric = meaning.metric,
                        .dated = raw.time.has_value() || m_timeWasGiven,
                        .lane = meaning.lane == Sample::noLane ? labelled.lane : meaning.lane,
                        .saturated = meaning.ceiling > 0 && raw.value == meaning.ceiling};
    if (meaning.role == SeriesRole::Value && !meaning.superseded)
        m_readings.samples.push_back(sample);
    else
        m_held.push_back({sample, &meaning, labelled.upTo.value_or(0)});
    return true;
}

std::vector<Diagnostic> Collector::finish()
{
    nameDevices();
    dropSuperseded();
    addHeldValues();
    addHistograms();
    addShares();
    joinRepeats();

    std::vector<Diagnostic> found = m_naming.warnings();
    m_blank.report(found, m_input.path, Diagnostic::Level::Note,
                   Message("this value is blank or impossible, and counts as unknown"));
    return found;
}

void Collector::nameDevices()
{
    const auto isOfFabric = [&](const Sighting& sighting) {
        const Device& device = m_described[sighting.labels].labelled.device;
        return device.kind == DeviceKind::SwitchPort || device.kind == DeviceKind::FabricPort;
    };
    IdVector<DeviceId, Device> devices;
    for (const Sighting& sighting : m_sightings) {
        Device& device = devices[devices.add(m_described[sighting.labels].labelled.device)];
        if (!isOfFabric(sighting))
            m_naming.resolve(device, sighting.scrape, sighting.line);
        else if (const auto node = m_nodeDescriptions.find(uniqueIdKey(device.uniqueId));
                 node != m_nodeDescriptions.end())
            applyNodeDescription(device, node->second);
    }

    IdVector<DeviceId, DeviceId> ids;
    for (const DeviceId place : m_sightings.ids()) {
        Device& device = devices[place];
        if (!isOfFabric(m_sightings[place]))
            m_naming.complete(device);
        const DeviceId id = m_readings.idOf(device);
        ids.add(id);
        if (device.kind == DeviceKind::Server || m_described[m_sightings[place].labels].labelled.isMigInstance)
            m_repeating.insert(id);
    }
    for (Sample& sample : std::span(m_readings.samples).subspan(m_firstSample))
        sample.device = ids[sample.device];
    for (HeldSample& held : m_held)
        held.sample.device = ids[held.sample.device];
}

void Collector::dropSuperseded()
{
    if (std::ranges::none_of(m_held, [](const HeldSample& held) { return held.meaning->superseded; }))
        return;
    IdVector<DeviceId, std::bitset<metricCount>> better(m_readings.devices.size());
    const auto note = [&](const Sample& sample) { better[sample.device].set(static_cast<std::size_t>(sample.metric)); };
    for (const Sample& sample : std::span(m_readings.samples).subspan(m_firstSample))
        note(sample);
    for (const HeldSample& held : m_held) {
        if (!held.meaning->superseded)
            note(held.sample);
    }
    std::erase_if(m_held, [&](const HeldSample& held) {
        return held.meaning->superseded && better[held.sample.device][static_cast<std::size_t>(held.sample.metric)];
    });
}

void Collector::addHeldValues()
{
    std::set<const SeriesMeaning*> withFractions;
    std::set<const SeriesMeaning*> overOne;
    for (const HeldSample& held : m_held) {
        if (held.meaning->role == SeriesRole::PercentOrShare && held.sample.value != 0 && held.sample.value != 1)
            (held.sample.value > 1 ? overOne : withFractions).insert(held.meaning);
    }
    for (HeldSample& held : m_held) {
        if (withFractions.contains(held.meaning) && !overOne.contains(held.meaning))
            held.sample.value *= 100;
        if (held.meaning->role == SeriesRole::Value || held.meaning->role == SeriesRole::PercentOrShare)
            m_readings.samples.push_back(held.sample);
    }
}

void Collector::addHistograms()
{
    std::map<MomentOfMetric, std::pair<Sample, std::map<double, double>>> countsByBound;
    for (const HeldSample& held : m_held) {
        if (held.meaning->role != SeriesRole::Bucket)
            continue;
        auto& entry = countsByBound.try_emplace(momentOfMetric(held.sample), held.sample, std::map<double, double>())
                          .first->second;
        double& count = entry.second[held.upTo];
        count = std::max(count, held.sample.value);
    }
    for (const auto& [moment, entry] : countsByBound) {
        // One that was cut short lacks its slowest requests.
        if (!std::isinf(entry.second.rbegin()->first))
            continue;
        Histogram& histogram = m_readings.histograms.emplace_back(Histogram{entry.first});
        for (const auto& [upTo, count] : entry.second)
            histogram.buckets.push_back({upTo, count});
        const std::optional<double> p99 = p99Of(histogram.buckets);
        histogram.p99.value = p99.value_or(0);
        if (p99)
            m_readings.samples.push_back(histogram.p99);
    }
}

void Collector::addShares()
{
    std::map<MomentOfMetric, double> wholes;
    for (const HeldSample& held : m_held) {
        if (held.meaning->role == SeriesRole::Whole)
            wholes[momentOfMetric(held.sample)] = held.sample.value;
    }
    for (const HeldSample& held : m_held) {
        const auto whole =
            held.meaning->role == SeriesRole::Part ? wholes.find(momentOfMetric(held.sample)) : wholes.end();
        if (whole != wholes.end() && whole->second > 0 && held.sample.value <= whole->second)
            m_readings.samples.emplace_back(held.sample).value = held.sample.value / whole->second * 100;
    }
}

/// Each MIG instance repeats the readings of its whole GPU, and each of a server's ranks those of the server.
void Collector::joinRepeats()
{
    if (m_repeating.empty())
        return;
    std::map<MomentOfMetric, std::size_t> places;
    std::vector<Sample>& samples = m_readings.samples;
    std::size_t kept = m_firstSample;
    for (const Sample sample : std::span(samples).subspan(m_firstSample)) {
        if (m_repeating.contains(sample.device)) {
            const auto [place, isNew] = places.try_emplace(momentOfMetric(sample), kept);
            if (!isNew) {
                samples[place->second].value = std::max(samples[place->second].value, sample.value);
                continue;
            }
        }
        samples[kept++] = sample;
    }
    samples.resize(kept);
}

} // namespace faultmap::prometheus
