#pragma once

#include <QStringList>

namespace faultmap {

/// One word for a POSIX shell, in quotes unless it needs none.
QString shellWord(const QString& text);
/// Names as a command's last arguments; none of them can be taken for an option.
QString shellOperands(const QStringList& names);

} // namespace faultmap
