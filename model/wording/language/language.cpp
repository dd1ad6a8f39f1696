#include "model/wording/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include <atomic>
#include <utility>

namespace faultmap {
namespace {

std::atomic<Language> programLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

/// Qt's translators are the same for all threads, and swapping them is slow. This one stays, and asks each time.
class ChineseTranslator : public QTranslator {
public:
    explicit ChineseTranslator(QObject* parent) : QTranslator(parent)
    {
        // Where a file is missing, its strings stay English.
        std::ignore = m_faultmap.load(":/translations/faultmap_zh_CN.qm");
        std::ignore = m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int number) const override
    {
        if (currentLanguage() != Language::Chinese)
            return {};
        const QString own = m_faultmap.translate(context, source, comment, number);
        return own.isNull() ? m_qt.translate(context, source, comment, number) : own;
    }

private:
    QTranslator m_faultmap;
    QTranslator m_qt;
};

QSettings languageSettings()
{
    return QSettings("faultmap", "faultmap");
}

} // namespace

QString codeOf(Language language)
{
    return language == Language::Chinese ? QStringLiteral("zh_CN") : QStringLiteral("en");
}

std::optional<Language> languageNamed(const QString& locale)
{
    const QLocale named(locale);
    if (named.language() == QLocale::Chinese && named.script() == QLocale::SimplifiedHanScript)
        return Language::Chinese;
    return named.language() == QLocale::English ? std::optional(Language::English) : std::nullopt;
}

Language languageOfLocale()
{
    QStringList locales{qEnvironmentVariable("LC_ALL"), qEnvironmentVariable("LC_MESSAGES"),
                        qEnvironmentVariable("LANG")};
    locales.removeAll(QString());
    const QString locale = locales.value(0);
    // Faultmap writes UTF-8, of which a terminal set to GBK could show only the English.
    const QString encoding = locale.section('.', 1).section('@', 0, 0).remove('-').toLower();
    if (locale == "C" || locale == "POSIX" || !(encoding.isEmpty() || encoding == "utf8"))
        return Language::English;
    const QStringList wishes = qEnvironmentVariable("LANGUAGE").split(':', Qt::SkipEmptyParts) +
                               (locale.isEmpty() ? QLocale::system().uiLanguages() : QStringList(locale));
    for (const QString& wish : wishes)
        if (const std::optional<Language> language = languageNamed(wish))
            return *language;
    return Language::English;
}

std::optional<Language> savedLanguage()
{
    return languageNamed(languageSettings().value("language").toString());
}

bool saveLanguage(std::optional<Language> language)
{
    QSettings settings = languageSettings();
    settings.setValue("language", language ? codeOf(*language) : QString());
    settings.sync();
    return settings.status() == QSettings::NoError;
}

void setLanguage(Language language)
{
    static QPointer<QTranslator> installed;
    programLanguage = language;
    if (installed)
        return;
    installed = new ChineseTranslator(QCoreApplication::instance());
    QCoreApplication::installTranslator(installed);
}

Language currentLanguage()
{
    return threadLanguage.value_or(programLanguage);
}

LanguageScope::LanguageScope(Language language) : m_outer(std::exchange(threadLanguage, language)) {}

LanguageScope::~LanguageScope()
{
    threadLanguage = m_outer;
}

} // namespace faultmap
