#pragma once

#include "model/review/blast_scale.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/scene.h"

namespace faultmap {

/// The look of every part, under the scene's faults, counters and colouring. All views ask it, so they agree.
class Shading {
public:
    explicit Shading(const Scene& scene);

    Look of(Part part) const;
    /// A job or a service: by its findings when colouring by health, and otherwise by its state.
    Look ofWork(Part workload) const;
    bool showsHealth() const { return m_scene.colouring.by == ColourBy::Health; }
    /// One shape that stands for several cables.
    Look ofBundle(std::span<const CableId> cables) const;
    /// A NIC or an egress with its cables: the worse of them, and which one that is.
    std::pair<Look, Part> ofAdapter(Part adapter) const;
    /// A cell that stands for a GPU and one of its NICs.
    std::pair<Look, Part> ofCell(GpuId gpu, NicId nic) const;
    /// Where its NICs are not drawn, a GPU shows their findings too.
    Look ofGpuWithNics(GpuId gpu) const;
    /// Whether the cable has a fault or a finding of its own, and not only a dead or slow end.
    bool isAtFault(CableId cable) const;
    /// The cables for which that is so.
    const std::vector<CableId>& cablesAtFault() const { return m_cablesAtFault; }
    /// Whether healthy NICs have something to show.
    bool coloursNics() const { return m_scene.colouring.by != ColourBy::Impact; }

    /// The meaning of the colouring's usual looks, and of any others that the drawing has.
    std::vector<LegendEntry> legendFor(const Drawing& drawing) const;

private:
    Look faultOf(Part part) const;
    Look plainLookOf(Part part) const;
    Look workOn(GpuId gpu) const;
    Look healthOf(Part part) const;
    Look colourOf(Part part) const;
    Look healthOfWork(Part workload) const;
    Look healthOfHardware(Part part) const;
    Look healthOfCables(std::span<const CableId> cables) const;
    Look foundAt(Part part) const;
    void noteFindings(const Assessment& assessment);
    Look metricOf(Part part) const;
    Look blastOf(Part part) const;
    std::vector<LegendEntry> usualLegend() const;

    const Scene& m_scene;
    const Cluster& m_cluster;
    const Impact& m_impact;
    std::unordered_map<Part, Look>
        m_namedLooks; ///< What health does not tell: faults that leave a part up, and groups.
    std::vector<CableId> m_cablesAtFault;
    std::unordered_map<Part, Condition> m_found; ///< Each part's own worst finding, when colouring by health.
    std::optional<BlastScale> m_blastScale;
    IdVector<OutcomeId, Look> m_blastLooks;
    double m_metricLow = 0;
    double m_metricHigh = 0;
};

/// By its state, whatever the colouring.
Look lookOfWorkload(const Cluster& cluster, const Impact& impact, Part workload);
std::vector<LegendEntry> workloadLegend();
Look lookOf(Condition condition);
Look lookOf(Harm harm);
/// The levels that some failure is at.
std::vector<LegendEntry> blastLegend(const BlastScale& scale);
/// Load over capacity.
Look lookOfUse(double use);
std::vector<LegendEntry> useLegend();

} // namespace faultmap
