#pragma once

#include "model/formats/discovery/discovery.h"

#include <QJsonValue>

namespace faultmap {

/// Where the first JSON object, or list of objects, starts a line at or after `from`; npos if none does.
std::size_t nextJsonDocument(std::string_view text, std::size_t from = 0);

/// The JSON documents of a file that may hold several, with prompts between them. Bad syntax is an error in `found`.
std::vector<QJsonValue> jsonDocumentsIn(std::string_view text, Discovery& found);

} // namespace faultmap
