#include "model/store/history_path.h"

#include <QFileInfo>

namespace faultmap {

QString historyPathOf(const QString& clusterPath)
{
    const QFileInfo file(clusterPath);
    const bool hasSuffix = !file.completeBaseName().isEmpty() && !file.suffix().isEmpty();
    return clusterPath.chopped(hasSuffix ? file.suffix().size() + 1 : 0) + ".faultmap.db";
}

} // namespace faultmap
