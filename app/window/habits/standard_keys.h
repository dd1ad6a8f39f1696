#pragma once

#include <QKeySequence>

namespace faultmap {

/// The keys that the manual names, and then the desktop's own for the same thing. A key listed twice would not work.
inline QList<QKeySequence> withStandardKeys(QList<QKeySequence> keys, QKeySequence::StandardKey standard)
{
    for (const QKeySequence& key : QKeySequence::keyBindings(standard))
        if (!keys.contains(key))
            keys.append(key);
    return keys;
}

} // namespace faultmap
