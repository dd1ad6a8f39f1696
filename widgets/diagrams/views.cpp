#include "widgets/diagrams/views.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "widgets/diagrams/views/layouts.h"

namespace faultmap {
namespace {

struct ViewEntry {
    const char* key;
    const char* title;
    const char* question;
    Drawing (*draw)(const Scene&, const Shading&);
};

constexpr std::array<ViewEntry, allViews.size()> viewTable{{
    {"racks", QT_TRANSLATE_NOOP("Diagram", "Racks"), QT_TRANSLATE_NOOP("Diagram", "What goes dark together?"),
     drawRacks},
    {"fabric", QT_TRANSLATE_NOOP("Diagram", "Leaf / Spine"),
     QT_TRANSLATE_NOOP("Diagram", "Which hosts, rails and tenants hang on each leaf?"), drawFabric},
    {"capacity", QT_TRANSLATE_NOOP("Diagram", "Capacity"),
     QT_TRANSLATE_NOOP("Diagram", "How much slower is it, and where is the bottleneck?"), drawCapacity},
    {"rails", QT_TRANSLATE_NOOP("Diagram", "Rails"),
     QT_TRANSLATE_NOOP("Diagram", "Which NIC and leaf does each GPU use now?"), drawRails},
    {"communicators", QT_TRANSLATE_NOOP("Diagram", "Communicators"),
     QT_TRANSLATE_NOOP("Diagram", "Where is a rank, who waits for it, and what do its groups span?"),
     drawCommunicators},
    {"qos", QT_TRANSLATE_NOOP("Diagram", "QoS"), QT_TRANSLATE_NOOP("Diagram", "Who is paused together?"), drawQos},
    {"inference", QT_TRANSLATE_NOOP("Diagram", "Inference"), QT_TRANSLATE_NOOP("Diagram", "Which requests suffer?"),
     drawInference},
    {"storage", QT_TRANSLATE_NOOP("Diagram", "Storage"),
     QT_TRANSLATE_NOOP("Diagram", "Who stalls when storage is slow?"), drawStorage},
}};

/// Where every fault has a marker of its own, those of all that died with it would only bury them.
void keepPinsAtTheRoot(Drawing& drawing, const Scene& scene)
{
    std::vector<Part> pinned;
    pinned.reserve(drawing.pins.size());
    for (const Pin& pin : drawing.pins)
        pinned.push_back(pin.target.part);
    sortUnique(pinned);
    std::vector<Part> roots;
    for (const Fault& fault : scene.impact->faults)
        for (const Part part : expandGroups(scene.cluster(), fault.parts))
            roots.push_back(part);
    sortUnique(roots);
    if (std::includes(pinned.begin(), pinned.end(), roots.begin(), roots.end()))
        std::erase_if(drawing.pins, [&](const Pin& pin) {
            return pin.look.tint >= Tint::Impaired && !std::binary_search(roots.begin(), roots.end(), pin.target.part);
        });
}

const ViewEntry& entryOf(View view)
{
    return viewTable[static_cast<std::size_t>(view)];
}

} // namespace

QString keyOf(View view)
{
    return entryOf(view).key;
}

QString titleOf(View view)
{
    return Diagram::tr(entryOf(view).title);
}

QString questionOf(View view)
{
    return Diagram::tr(entryOf(view).question);
}

bool followsSelection(View view, Part selection)
{
    if (view == View::Fabric)
        return selection.kind() == PartKind::Switch || selection.kind() == PartKind::Cable;
    return view == View::Capacity || view == View::Rails || view == View::Communicators;
}

Drawing drawView(View view, const Scene& scene)
{
    const Shading shading(scene);
    Drawing drawing = entryOf(view).draw(scene, shading);
    keepPinsAtTheRoot(drawing, scene);
    if (drawing.notice.isEmpty())
        drawing.legend = shading.legendFor(drawing);
    return drawing;
}

} // namespace faultmap
