#pragma once

#include "model/cluster/fault_spelling.h"
#include "model/formats/loading.h"
#include "widgets/diagrams/views.h"

namespace faultmap::test {

inline Scene sceneOf(Cluster cluster, const Faults& faults = {})
{
    Scene scene{*Study::create(std::make_shared<const Cluster>(std::move(cluster)))};
    scene.impact = std::make_shared<const Impact>(scene.study->engine().evaluate(faults));
    return scene;
}

inline Cluster clusterAt(const QString& path)
{
    Loaded<OpenedCluster> loaded = loadCluster(path);
    if (!loaded.value)
        qFatal("%s", loaded.diagnostics.front().message.text().c_str());
    return loaded.value ? std::move(loaded.value->cluster) : Cluster();
}

inline Scene withFaults(Scene scene, const Faults& faults)
{
    scene.impact = std::make_shared<const Impact>(scene.study->engine().evaluate(faults));
    return scene;
}

inline Look lookIn(const Drawing& drawing, Part part)
{
    for (const Patch& patch : drawing.patches)
        for (const Box& box : patch.boxes)
            if (box.target.part == part && box.target.click == Target::Click::Act)
                return box.look;
    return {Tint::Paper};
}

} // namespace faultmap::test
