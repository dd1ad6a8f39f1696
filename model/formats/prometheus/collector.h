#pragma once

#include "model/formats/prometheus/host_naming.h"
#include "model/formats/prometheus/labelled.h"
#include "model/formats/prometheus/series.h"

#include <unordered_map>

namespace faultmap::prometheus {

/// Lines that had the same trouble, to be reported once.
struct TroubledLines {
    std::size_t count = 0;
    int first = 0;

    void add(int line)
    {
        if (count++ == 0)
            first = line;
    }
    void report(std::vector<Diagnostic>& to, const std::string& file, Diagnostic::Level level,
                const Message& what) const;
};

inline Message noKnownSeries()
{
    return Message("there are no readings here from dcgm-exporter, node_exporter, infiniband_exporter, vLLM or SGLang");
}

/// Turns the series of one file or server into samples, whether they came as text or as JSON.
class Collector {
public:
    using LabelsId = Id<struct LabelsTag>;

    Collector(const InputText& input, const ReadingOptions& options, Readings& readings);

    /// `hint` is the host that the scrape's surroundings name, if any.
    ScrapeId startScrape(const std::string& hint = {});
    bool isNamed(ScrapeId scrape) const { return m_naming.isNamed(scrape); }
    /// For a series whose role is Naming.
    void learnName(const SeriesMeaning& meaning, const Labels& labels, ScrapeId scrape);

    LabelsId describe(const Labels& labels, DeviceKind kind);
    /// False if the series, with these labels, stands for no metric after all.
    bool add(const SeriesMeaning& meaning, LabelsId labels, const SampleValue& raw, ScrapeId scrape, int line);

    /// Completes the samples, which are of no use until then.
    std::vector<Diagnostic> finish();

private:
    struct Described {
        Labelled labelled;
        bool namesHost = false;
        ScrapeId lastScrape;
        DeviceId lastSighting;
    };
    /// Whose a device without a name is can differ from one scrape to the next, and may be said after its samples.
    /// So a sample's device is one of these until finish().
    struct Sighting {
        LabelsId labels;
        ScrapeId scrape;
        int line = 0;
    };
    /// A sample that cannot be judged until all the others are known.
    struct HeldSample {
        Sample sample;
        const SeriesMeaning* meaning = nullptr;
        double upTo = 0;
    };

    void nameDevices();
    void dropSuperseded();
    void addHeldValues();
    void addHistograms();
    void addShares();
    void joinRepeats();

    const InputText& m_input;
    Readings& m_readings;
    HostNaming m_naming;
    std::size_t m_firstSample;
    Timestamp m_undatedTime;
    bool m_timeWasGiven;

    IdVector<LabelsId, Described> m_described;
    IdVector<DeviceId, Sighting> m_sightings;
    std::vector<HeldSample> m_held;
    std::unordered_map<std::string, std::string> m_nodeDescriptions; ///< By GUID.
    std::set<DeviceId> m_repeating;
    TroubledLines m_blank;
};

} // namespace faultmap::prometheus
