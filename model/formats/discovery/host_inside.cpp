#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"
#include "model/health/identity.h"

#include <QRegularExpression>

#include <map>

namespace faultmap {
namespace {

/// Indices into HostType::nics, or of a type's GPUs.
using InsideIndices = std::vector<std::size_t>;

/// The same for `HCA-1`, `mlx5_0`, `mlx5_0:1` and the second port `mlx5_0-p2`.
std::string insideAdapterKey(std::string_view name)
{
    static const QRegularExpression port(QStringLiteral(R"((-p|:)\d+$)"));
    static const QRegularExpression hca(QStringLiteral(R"(^hca-([1-9]\d{0,3})$)"));
    const QString adapter = QString::fromStdString(lowered(name)).remove(port);
    const QRegularExpressionMatch numbered = hca.match(adapter);
    return numbered.hasMatch() ? "mlx5_" + std::to_string(numbered.captured(1).toInt() - 1) : adapter.toStdString();
}

/// Where each of `some` is in `all`; nothing unless each is there.
std::optional<InsideIndices> placesOfBusIds(const std::vector<std::string>& some, const std::vector<std::string>& all)
{
    std::map<std::optional<std::string>, std::size_t> places;
    for (std::size_t index = 0; index < all.size(); ++index)
        places.emplace(pciKey(all[index]), index);
    InsideIndices found;
    for (const std::string& address : some) {
        const auto place = places.find(pciKey(address));
        if (place == places.end() || !place->first)
            return std::nullopt;
        found.push_back(place->second);
    }
    return found.empty() ? std::nullopt : std::optional(found);
}

std::vector<NicSlot> nicsSharedInOrder(std::vector<NicSlot> nics, int gpus)
{
    for (NicSlot& nic : nics)
        nic.owners.clear();
    shareOutNics(nics, gpus);
    return nics;
}

/// GPUs that have the same NICs to choose from.
struct TiedGpus {
    InsideIndices choices;
    InsideIndices gpus;
    InsideIndices taken; ///< At least one for each GPU; a NIC that several share is there for each of them.
};

/// Gives each GPU one of its choices and each chosen NIC a GPU, as evenly as the choices allow.
void shareOutTies(std::vector<NicSlot>& nics, const std::map<std::size_t, InsideIndices>& choicesByGpu)
{
    std::vector<TiedGpus> ties;
    for (const auto& [gpu, choices] : choicesByGpu) {
        const auto tie = std::ranges::find(ties, choices, &TiedGpus::choices);
        (tie == ties.end() ? ties.emplace_back(TiedGpus{choices}) : *tie).gpus.push_back(gpu);
    }
    // Those with the least choice go first.
    std::ranges::stable_sort(ties, {}, [](const TiedGpus& tie) { return tie.choices.size(); });

    std::vector<std::size_t> load;
    load.reserve(nics.size());
    for (const NicSlot& nic : nics)
        load.push_back(nic.owners.size());
    for (TiedGpus& tie : ties)
        while (tie.taken.size() < tie.gpus.size())
            ++load[tie.taken.emplace_back(std::ranges::min(tie.choices, {}, [&](auto slot) { return load[slot]; }))];
    for (std::size_t slot = 0; slot < nics.size(); ++slot) {
        TiedGpus* poorest = nullptr;
        for (TiedGpus& tie : ties)
            if (load[slot] == 0 && contains(tie.choices, slot) &&
                (!poorest || tie.taken.size() * poorest->gpus.size() < poorest->taken.size() * tie.gpus.size()))
                poorest = &tie;
        if (poorest)
            poorest->taken.push_back(slot);
    }
    for (TiedGpus& tie : ties) {
        std::ranges::sort(tie.taken);
        for (std::size_t at = 0; at < tie.taken.size(); ++at)
            nics[tie.taken[at]].owners.push_back(
                static_cast<int>(tie.gpus[dealt(at, tie.taken.size(), tie.gpus.size())]));
    }
    for (NicSlot& nic : nics)
        sortUnique(nic.owners);
}

/// Lays what one file says of a machine over its type.
class InsideOverlay {
public:
    InsideOverlay(HostType& type, const HostInside& inside, const std::string& path, std::vector<Diagnostic>& said)
        : m_type(type), m_inside(inside), m_path(path), m_said(said), m_slotsOfNic(inside.nics.size())
    {
        for (std::size_t slot = 0; slot < type.nics.size(); ++slot)
            if (type.nics[slot].role == NicRole::Compute)
                m_compute.push_back(slot);
    }

    void apply()
    {
        if (!placeGpus())
            return;
        if (!m_inside.gpuModel.empty())
            m_type.gpuModel = m_inside.gpuModel;
        matchNics();
        // With one NIC, as in a scheduler's tree, there is nothing to choose.
        if (m_compute.size() < 2 || m_inside.nics.empty())
            return;
        if (std::ranges::all_of(m_slotsOfNic, &InsideIndices::empty) && !pairNicsInOrder())
            return;
        mapGpusToNics();
    }

private:
    /// Many hosts are alike, and each sentence is worth reading once.
    void say(Diagnostic::Level level, Message message)
    {
        const std::string text = message.text();
        if (std::ranges::none_of(m_said, [&](const Diagnostic& earlier) {
                return earlier.level == level && (level == Diagnostic::Level::Note || earlier.where.file == m_path) &&
                       earlier.message.text() == text;
            }))
            m_said.push_back({level, {m_path, m_inside.line}, std::move(message)});
    }

    std::string namesOfSlots(const InsideIndices& indices) const
    {
        std::vector<std::string> names;
        for (const std::size_t slot : indices)
            names.push_back(m_type.nics[slot].name);
        return briefList(std::move(names));
    }

    bool hasOwnMap() const
    {
        return !std::ranges::equal(m_type.nics, nicsSharedInOrder(m_type.nics, m_type.gpus), {}, &NicSlot::owners,
                                   &NicSlot::owners);
    }

    /// Settles the number of GPUs, and which of them the file's are. False if that cannot be told.
    bool placeGpus()
    {
        const int count = static_cast<int>(m_inside.gpus.size());
        std::vector<std::string> addresses;
        addresses.reserve(m_inside.gpus.size());
        for (const InsideGpu& gpu : m_inside.gpus)
            addresses.push_back(gpu.pci);
        if (contains(addresses, std::string()))
            addresses.clear();

        // Bus ids show that the count is no guess. A GPU that a later file lacks is lost or hidden, not gone.
        const auto known = placesOfBusIds(addresses, m_type.gpuPci);
        if (!m_type.gpuPci.empty() && count < m_type.gpus && (known || addresses.empty())) {
            say(Diagnostic::Level::Warning,
                known
                    ? Message("this file shows only %1 of the host's %2 GPUs; the others are kept", count, m_type.gpus)
                    : Message("this file shows only %1 of the host's %2 GPUs and does not say which, so it is not "
                              "used",
                              count, m_type.gpus));
            if (!known)
                return false;
        }
        if (known) {
            m_gpuPlaces = *known;
            return true;
        }
        m_gpuPlaces.resize(m_inside.gpus.size());
        std::iota(m_gpuPlaces.begin(), m_gpuPlaces.end(), 0);
        if (count != m_type.gpus)
            changeGpuCount(count, placesOfBusIds(m_type.gpuPci, addresses));
        if (!addresses.empty())
            m_type.gpuPci = std::move(addresses);
        return true;
    }

    /// `moved` is where the GPUs known so far are among the new ones.
    void changeGpuCount(int count, const std::optional<InsideIndices>& moved)
    {
        const bool hadMap = hasOwnMap();
        if (count < m_type.gpus || !m_type.gpuPci.empty() || (hadMap && m_type.gpus > 0))
            say(Diagnostic::Level::Warning,
                Message("this file shows %1 GPUs in a host that was taken to have %2, and its count is used; check "
                        "that none was lost or hidden when the files were made",
                        count, m_type.gpus));
        else if (m_type.gpus > 0)
            say(Diagnostic::Level::Note,
                Message("this file shows %1 GPUs in a host that was taken to have %2", count, m_type.gpus));
        m_type.gpus = count;
        m_type.gpuPci.clear();
        if (!moved || !hadMap) {
            m_type.nics = nicsSharedInOrder(std::move(m_type.nics), count);
            return;
        }
        for (NicSlot& nic : m_type.nics)
            for (int& owner : nic.owners)
                owner = static_cast<int>((*moved)[owner]);
        shareOutWithTheRest({});
    }

    void matchNics()
    {
        std::map<std::string, InsideIndices> slotsByKey;
        for (std::size_t slot = 0; slot < m_type.nics.size(); ++slot) {
            const NicSlot& nic = m_type.nics[slot];
            slotsByKey[insideAdapterKey(nic.name)].push_back(slot);
            for (const std::string& alias : nic.aliases)
                slotsByKey[insideAdapterKey(alias)].push_back(slot);
            if (const auto address = pciKey(nic.pci))
                slotsByKey[*address].push_back(slot);
        }
        for (std::size_t index = 0; index < m_inside.nics.size(); ++index) {
            const InsideNic& nic = m_inside.nics[index];
            auto match = slotsByKey.find(insideAdapterKey(nic.name));
            if (match == slotsByKey.end())
                match = slotsByKey.find(pciKey(nic.pci).value_or(""));
            if (match == slotsByKey.end())
                continue;
            m_slotsOfNic[index] = match->second;
            for (const std::size_t slot : match->second) {
                if (!nic.pci.empty())
                    m_type.nics[slot].pci = nic.pci;
                if (m_type.nics[slot].name.starts_with("HCA-") && nic.name.starts_with("mlx5_"))
                    say(Diagnostic::Level::Note,
                        Message("adapters HCA-1, HCA-2, ... are taken to be mlx5_0, mlx5_1, ..."));
            }
        }
    }

    /// For NICs without names, or with other names than the cabling has. As it is a guess, it sets no bus id.
    bool pairNicsInOrder()
    {
        InsideIndices paired;
        for (const InsideGpu& gpu : m_inside.gpus)
            paired.insert(paired.end(), gpu.nearestNics.begin(), gpu.nearestNics.end());
        sortUnique(paired);
        if (paired.empty())
            return false;
        if (m_inside.nics.size() == m_compute.size()) {
            paired.resize(m_compute.size());
            std::iota(paired.begin(), paired.end(), 0);
        }
        if (paired.size() != m_compute.size() || hasOwnMap()) {
            say(Diagnostic::Level::Warning,
                Message("no NIC in this file has the name of one of %1, so it does not change which GPU uses which "
                        "NIC; give the NICs the file's names or bus ids in the cluster file",
                        namesOfSlots(m_compute)));
            return false;
        }
        for (std::size_t at = 0; at < paired.size(); ++at)
            m_slotsOfNic[paired[at]] = {m_compute[at]};
        say(Diagnostic::Level::Note,
            Message("no NIC in this file has the name of one of %1, so they are paired in order",
                    namesOfSlots(m_compute)));
        return true;
    }

    void mapGpusToNics()
    {
        std::map<std::size_t, InsideIndices> choicesByGpu;
        for (std::size_t index = 0; index < m_inside.gpus.size(); ++index) {
            InsideIndices choices;
            for (const std::size_t nic : m_inside.gpus[index].nearestNics)
                choices.insert(choices.end(), m_slotsOfNic[nic].begin(), m_slotsOfNic[nic].end());
            std::erase_if(choices, [this](std::size_t slot) { return !contains(m_compute, slot); });
            sortUnique(choices);
            if (choices.size() > 1)
                say(Diagnostic::Level::Note,
                    Message("GPUs that are equally near several NICs are taken to share them out evenly, in order"));
            if (!choices.empty())
                choicesByGpu[m_gpuPlaces[index]] = std::move(choices);
        }
        if (choicesByGpu.empty()) {
            say(Diagnostic::Level::Warning,
                Message("this file shows no GPU next to any of the compute NICs %1, so it does not change which GPU "
                        "uses which NIC",
                        namesOfSlots(m_compute)));
            return;
        }
        // What another file has said of the other GPUs stays.
        const bool keepsOthers = hasOwnMap();
        for (NicSlot& nic : m_type.nics)
            std::erase_if(nic.owners, [&](int gpu) { return !keepsOthers || choicesByGpu.contains(gpu); });
        shareOutWithTheRest(std::move(choicesByGpu));
    }

    /// A GPU that has neither a NIC nor a choice may have any.
    void shareOutWithTheRest(std::map<std::size_t, InsideIndices> choicesByGpu)
    {
        std::vector<std::string> guessed;
        for (int gpu = 0; gpu < m_type.gpus; ++gpu) {
            const auto owns = [gpu](const NicSlot& nic) { return contains(nic.owners, gpu); };
            if (std::ranges::none_of(m_type.nics, owns) && choicesByGpu.emplace(gpu, m_compute).second)
                guessed.push_back("gpu" + std::to_string(gpu));
        }
        shareOutTies(m_type.nics, choicesByGpu);
        if (!guessed.empty())
            say(Diagnostic::Level::Note,
                Message("no compute NIC is shown nearest to %1, so the least used ones are assumed",
                        briefList(guessed)));
        InsideIndices unused = m_compute;
        std::erase_if(unused, [this](std::size_t slot) { return !m_type.nics[slot].owners.empty(); });
        if (!unused.empty())
            say(Diagnostic::Level::Warning,
                Message("no GPU is shown nearest to %1, so a fault there is taken to slow no GPU",
                        namesOfSlots(unused)));
    }

    HostType& m_type;
    const HostInside& m_inside;
    const std::string& m_path;
    std::vector<Diagnostic>& m_said;
    InsideIndices m_compute;
    InsideIndices m_gpuPlaces;               ///< For each of the file's GPUs, which of the type's it is.
    std::vector<InsideIndices> m_slotsOfNic; ///< For each of the file's NICs, its ports.
};

} // namespace

HostType withInside(HostType type, const HostInside& inside, const std::string& path,
                    std::vector<Diagnostic>& diagnostics)
{
    if (!inside.gpus.empty())
        InsideOverlay(type, inside, path, diagnostics).apply();
    return type;
}

} // namespace faultmap
