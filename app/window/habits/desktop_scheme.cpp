#include "app/window/habits/desktop_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace faultmap {

#ifdef QT_DBUS_LIB
namespace {

QVariantList portalSchemeKey()
{
    return {QStringLiteral("org.freedesktop.appearance"), QStringLiteral("color-scheme")};
}

} // namespace

void DesktopScheme::takePortalMessage(const QDBusMessage& message)
{
    const QVariantList arguments = message.arguments();
    if (arguments.isEmpty() ||
        (message.type() == QDBusMessage::SignalMessage && arguments.mid(0, 2) != portalSchemeKey()))
        return;
    QVariant value = arguments.back();
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    m_ofPortal.reset();
    if (const uint scheme = value.toUInt(); scheme == 1 || scheme == 2)
        m_ofPortal = scheme == 1 ? Theme::Dark : Theme::Light;
    emit changed();
}
#endif

DesktopScheme::DesktopScheme(QObject* parent) : QObject(parent)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &DesktopScheme::changed);
#endif
#ifdef QT_DBUS_LIB
    if (QGuiApplication::platformName() == "offscreen")
        return;
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    QDBusMessage question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", path, settings, "Read");
    question.setArguments(portalSchemeKey());
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(question, this, SLOT(takePortalMessage(QDBusMessage)), nullptr);
    bus.connect({}, path, settings, "SettingChanged", this, SLOT(takePortalMessage(QDBusMessage)));
#endif
}

std::optional<Theme> DesktopScheme::wish() const
{
    if (m_ofPortal)
        return m_ofPortal;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
#endif
    if (qEnvironmentVariable("GTK_THEME").endsWith("dark", Qt::CaseInsensitive))
        return Theme::Dark;
    return std::nullopt;
}

} // namespace faultmap
