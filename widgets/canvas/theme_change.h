#pragma once

#include <functional>

class QWidget;

namespace faultmap {

/// For a widget that keeps colours of its own. The call comes once the palette has reached all the other widgets.
void whenThemeChanges(QWidget* widget, std::function<void()> recolour);

} // namespace faultmap
