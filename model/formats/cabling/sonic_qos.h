#pragma once

#include "model/formats/discovery/discovery.h"

#include <QJsonObject>

namespace faultmap {

/// The settings that most ports of a SONiC switch have; nothing if its configuration has no QoS for any port.
std::optional<Qos> qosOfSonicConfig(const QJsonObject& config, Discovery& found);

/// A value of config_db.json, which is usually a string but may be a number or a list.
QString sonicText(const QJsonValue& value);

} // namespace faultmap
