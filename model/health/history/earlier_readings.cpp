#include "model/health/history/earlier_readings.h"

#include "model/cluster/algorithms.h"

namespace faultmap {

EarlierReadings::EarlierReadings(const Cluster& cluster, std::shared_ptr<const Readings> readings, Purpose purpose)
    : m_readings(std::move(readings)), m_purpose(purpose), m_keys(cluster)
{
    // The timings of another run say nothing of this one.
    constexpr std::array ofOneRun{Metric::StepTime, Metric::StepFlops, Metric::RankCompute, Metric::RankWait};
    const SeriesKeys::Of keyOfSample = m_keys.of(*m_readings);
    for (const Sample& sample : m_readings->samples) {
        if (purpose == Purpose::Judging ? !isCounter(sample.metric) : contains(ofOneRun, sample.metric))
            continue;
        Start& start = m_wanted.try_emplace(keyOfSample(sample), Start{sample.time, sample.device}).first->second;
        start.time = std::min(start.time, sample.time);
        ++start.samples;
    }
    if (purpose == Purpose::Judging)
        std::erase_if(m_wanted, [](const auto& entry) { return entry.second.samples > 1; });
}

void EarlierReadings::add(const Readings& earlier)
{
    const SeriesKeys::Of keyOfSample = m_keys.of(earlier);
    std::vector<const Sample*> taken;
    std::unordered_map<SeriesKeys::Key, std::size_t> places;
    for (const Sample& sample : earlier.samples) {
        const auto wanted = m_wanted.find(keyOfSample(sample));
        if (wanted == m_wanted.end() || sample.time >= wanted->second.time)
            continue;
        const std::size_t place = m_purpose == Purpose::Judging
                                      ? places.try_emplace(wanted->first, taken.size()).first->second
                                      : taken.size();
        if (place == taken.size())
            taken.push_back(&sample);
        else if (sample.moment() > taken[place]->moment())
            taken[place] = &sample;
    }
    if (taken.empty())
        return;

    if (!m_longer)
        m_longer = std::make_shared<Readings>(*m_readings);
    const std::size_t firstScrape = m_longer->scrapes.size();
    for (const Scrape& scrape : earlier.scrapes)
        m_longer->scrapes.add(scrape);
    for (const Sample* sample : taken) {
        const auto wanted = m_wanted.find(keyOfSample(*sample));
        Sample& copy = m_longer->samples.emplace_back(*sample);
        copy.device = wanted->second.device;
        copy.scrape = ScrapeId(firstScrape + sample->scrape.index());
        wanted->second.time = std::min(wanted->second.time, sample->time);
        if (m_purpose == Purpose::Judging)
            m_wanted.erase(wanted);
    }
}

} // namespace faultmap
