#pragma once

#include <QString>

#include <array>
#include <optional>

namespace faultmap {

enum class Language : std::uint8_t { English, Chinese };
inline constexpr std::array allLanguages{Language::English, Language::Chinese};

/// "en", "zh_CN"
QString codeOf(Language language);
/// Takes any spelling of a locale: zh, zh-CN, zh_CN.UTF-8, en_GB.
std::optional<Language> languageNamed(const QString& locale);
/// By the rules of gettext: LANGUAGE, LC_ALL, LC_MESSAGES, LANG. English if they name none that Faultmap speaks.
Language languageOfLocale();

/// What was chosen for the window; none if it follows the locale.
std::optional<Language> savedLanguage();
/// Returns false if the choice could not be written.
bool saveLanguage(std::optional<Language> language);

/// Makes tr() and translated() speak it, until the application object goes.
void setLanguage(Language language);
Language currentLanguage();

/// While it lives, this thread speaks another language: for what is stored, or read by programs.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
};

} // namespace faultmap
