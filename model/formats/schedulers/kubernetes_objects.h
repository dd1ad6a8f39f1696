#pragma once

#include "model/formats/discovery/discovery.h"

#include <QJsonValue>

namespace faultmap {

struct KubernetesObject {
    QJsonValue json;
    int line = 0; ///< Known only in YAML.
};

/// A count or a flag, which YAML leaves as text and JSON may not.
QString kubernetesText(const QJsonValue& value);
/// The value of the first of these labels that the object has.
QString kubernetesLabel(const QJsonValue& object, const QStringList& keys);
/// The whole GPUs among a node's or a container's resources.
std::optional<int> kubernetesGpus(const QJsonValue& resources);

void addKubernetesNodes(const std::vector<KubernetesObject>& nodes, Discovery& found);
void addKubernetesPods(const std::vector<KubernetesObject>& pods, Discovery& found);

} // namespace faultmap
