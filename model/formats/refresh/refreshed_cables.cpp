#include "model/formats/refresh/refreshed_cables.h"

#include "model/cluster/references.h"
#include "model/formats/discovery/unique_names.h"

namespace faultmap::refresh {
namespace {

std::pair<Part, Part> devicePairOf(const Cable& cable)
{
    return std::minmax(cable.from.device, cable.to.device);
}

Cable withDevices(Cable cable, const DeviceTranslation& translate)
{
    cable.from.device = translate(cable.from.device);
    cable.to.device = translate(cable.to.device);
    return cable;
}

class CableRefresher {
public:
    CableRefresher(const EditedFile& file, const Survey& survey, const std::set<Part>& referredTo, Report& report)
        : m_base(file.cluster), m_survey(survey), m_report(report), m_wasMissing(file.missingCables()),
          m_placed(survey.ofStorage)
    {
        for (const Part part : referredTo)
            if (const auto cable = part.as<CableId>())
                m_numberedPairs.insert(devicePairOf(m_base.cables[cable]));
        for (const CableChange& change : survey.diff.changes) {
            if (change.kind == CableChange::Kind::Moved)
                m_moved.insert(change.planned);
            else if (change.kind == CableChange::Kind::Slower || change.kind == CableChange::Kind::Faster)
                m_atOtherSpeed.insert(change.planned);
        }
    }

    std::vector<RefreshedCable> run(const DeviceTranslation& ofBase, const DeviceTranslation& ofFound) &&
    {
        for (const CableId id : m_base.cables.ids())
            carryOver(id, ofBase, ofFound);
        if (m_survey.givesCabling)
            addNew(ofFound);
        assumeSpeeds();
        freeTakenPorts();
        order();
        if (!m_keptAsMissing.empty())
            m_report.warn(Message("these cables were not found; since the file refers to them or to one beside them, "
                                  "they stay as \"missing: true\" and carry no traffic: %1",
                                  briefList(m_keptAsMissing)));
        return std::move(m_cables);
    }

private:
    void carryOver(CableId id, const DeviceTranslation& ofBase, const DeviceTranslation& ofFound)
    {
        RefreshedCable kept{withDevices(m_base.cables[id], ofBase), {id, id}, {}, m_wasMissing.contains(id)};
        bool isGone = m_survey.gone.contains(id);
        const CableId found = m_survey.givesCabling ? m_survey.diff.inFound.cables[id] : CableId();
        if (found && !m_placed.contains(found)) {
            const Cable now = withDevices(m_survey.found.cables[found], ofFound);
            isGone = devicePairOf(now) != devicePairOf(kept.cable);
            if (!isGone)
                update(kept, now, found);
        }
        if (isGone && !m_numberedPairs.contains(devicePairOf(m_base.cables[id])))
            return;
        if (isGone && kept.cable.transit) {
            kept.missing = true;
            kept.cable.transit = false;
            m_keptAsMissing.push_back(referenceTo(m_base, id));
        }
        m_cables.push_back(std::move(kept));
    }

    /// Its direction stays, and so does `transit`, which the user may have corrected.
    void update(RefreshedCable& kept, Cable now, CableId found)
    {
        if (now.from.device != kept.cable.from.device)
            std::swap(now.from, now.to);
        if (m_moved.contains(kept.origin.old) || m_base.approximate) {
            kept.cable.from = now.from;
            kept.cable.to = now.to;
        }
        if (now.speed != unstatedSpeed && (m_atOtherSpeed.contains(kept.origin.old) || m_base.approximate))
            kept.cable.speed = now.speed;
        if (std::exchange(kept.missing, false))
            kept.cable.transit = now.transit;
        kept.found = found;
        m_placed.insert(found);
    }

    /// A new cable joins the entry of the cables most like it.
    void addNew(const DeviceTranslation& ofFound)
    {
        std::map<std::pair<Part, Part>, std::size_t> byPair;
        std::map<std::pair<Part, PartKind>, CableId> byFrom;
        std::map<std::pair<Part, PartKind>, CableId> byTo;
        for (std::size_t index = 0; index < m_cables.size(); ++index) {
            const Cable& cable = m_cables[index].cable;
            byPair[devicePairOf(cable)] = index;
            byFrom[{cable.from.device, cable.to.device.kind()}] = m_cables[index].origin.old;
            byTo[{cable.to.device, cable.from.device.kind()}] = m_cables[index].origin.old;
        }
        for (const CableId id : m_survey.found.cables.ids()) {
            if (m_placed.contains(id))
                continue;
            Cable cable = withDevices(m_survey.found.cables[id], ofFound);
            CableId beside;
            if (const auto twin = byPair.find(devicePairOf(cable)); twin != byPair.end()) {
                beside = m_cables[twin->second].origin.old;
                if (m_cables[twin->second].cable.from.device != cable.from.device)
                    std::swap(cable.from, cable.to);
            } else {
                beside = byFrom[{cable.from.device, cable.to.device.kind()}];
                if (!beside)
                    beside = byTo[{cable.to.device, cable.from.device.kind()}];
            }
            m_cables.push_back({std::move(cable), {{}, beside}, id});
        }
    }

    void assumeSpeeds()
    {
        std::map<Speed, std::size_t> uses;
        for (const Cable& cable : m_base.cables)
            ++uses[cable.speed];
        const auto commonest = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
        const Speed usual = uses.empty() ? Speed::fromGbps(100) : commonest->first;
        std::size_t assumed = 0;
        for (RefreshedCable& one : m_cables) {
            if (one.cable.speed != unstatedSpeed)
                continue;
            one.cable.speed = one.origin.beside ? m_base.cables[one.origin.beside].speed : usual;
            ++assumed;
        }
        if (assumed > 0)
            m_report.warn(Message("a new cable without a known speed is given that of the cables beside it (%1 in "
                                  "all); --speed sets another",
                                  assumed));
    }

    /// A port takes one cable, and the one that was seen there wins.
    void freeTakenPorts()
    {
        std::set<std::pair<Part, std::string>> taken;
        for (const bool seen : {true, false}) {
            for (RefreshedCable& one : m_cables) {
                for (CableEnd* end : {&one.cable.from, &one.cable.to}) {
                    if (static_cast<bool>(one.found) != seen || end->port.empty() ||
                        taken.emplace(end->device, end->port).second)
                        continue;
                    if (one.origin.old)
                        m_report.warn(Message("another cable was found in the port \"%1\" of %2, which stays without "
                                              "a port there",
                                              end->port, referenceTo(m_base, one.origin.old)));
                    end->port.clear();
                }
            }
        }
    }

    /// Parallel cables keep their numbers, and a new one comes after them.
    void order()
    {
        std::ranges::stable_sort(m_cables, {}, [](const RefreshedCable& one) { return one.origin.beside; });
    }

    const Cluster& m_base;
    const Survey& m_survey;
    Report& m_report;
    std::set<CableId> m_wasMissing;
    std::set<CableId> m_placed;                      ///< The found cables that need no adding.
    std::set<std::pair<Part, Part>> m_numberedPairs; ///< Where `A--B#2` must stay the same cable.
    std::set<CableId> m_moved;
    std::set<CableId> m_atOtherSpeed;
    std::vector<RefreshedCable> m_cables;
    std::vector<std::string> m_keptAsMissing;
};

} // namespace

std::vector<RefreshedCable> refreshedCables(const EditedFile& file, const Survey& survey,
                                            const std::set<Part>& referredTo, const DeviceTranslation& ofBase,
                                            const DeviceTranslation& ofFound, Report& report)
{
    return CableRefresher(file, survey, referredTo, report).run(ofBase, ofFound);
}

} // namespace faultmap::refresh
