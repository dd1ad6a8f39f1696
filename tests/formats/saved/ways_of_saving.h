#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace faultmap::test {

/// Something that happens to a file on its way to Faultmap, and must not change what it says.
struct WayOfSaving {
    const char* name;
    std::function<QByteArray(QString)> apply;
};

/// Those that fit a file of this name.
std::vector<WayOfSaving> waysOfSaving(const QString& fileName);

} // namespace faultmap::test
