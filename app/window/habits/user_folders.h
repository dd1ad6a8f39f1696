#pragma once

#include <QStandardPaths>

namespace faultmap {

/// Where the window keeps things between runs. A window that is given none reads and writes nothing.
struct UserFolders {
    QString settings;
    QString recovery;

    static UserFolders standard()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/faultmap",
                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/faultmap/recovery"};
    }
    QString settingsFile() const { return settings + "/faultmap.conf"; }
};

} // namespace faultmap
