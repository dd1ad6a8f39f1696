#pragma once

#include <QStringList>

namespace faultmap::test {

/// Every label, tooltip, button, tab, menu entry and chart text on show that takes the `<b>x` or `a&b` of
/// tests/data/awkward for markup or for a mnemonic, or that shows how it was escaped.
QStringList misreadNames();

} // namespace faultmap::test
