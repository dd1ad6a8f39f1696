#pragma once

#include "widgets/diagrams/drawing/theme.h"

#include <QObject>

#include <optional>

class QDBusMessage;

namespace faultmap {

/// Whether the desktop asks for light or dark. Qt tells from 6.5 on; before that, only the desktop's portal does.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent);

    /// Absent if it states no wish.
    std::optional<Theme> wish() const;

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void takePortalMessage(const QDBusMessage& message);
#endif

private:
    std::optional<Theme> m_ofPortal;
};

} // namespace faultmap
