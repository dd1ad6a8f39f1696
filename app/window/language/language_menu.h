#pragma once

#include "model/cluster/diagnostic.h"

class QMenu;
class QWidget;

namespace faultmap {

/// Adds the submenu in which the window's language is chosen for the next start.
void addLanguageMenu(QMenu& parent);

/// A Chinese window without a Chinese font could not be read, so it turns English. Returns why, if it did.
std::optional<Message> fallBackOnEnglish();
void warnOfMissingFont(const Message& problem, QWidget& window);

} // namespace faultmap
