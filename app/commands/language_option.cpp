#include "app/commands/language_option.h"

namespace faultmap {

Option languageOption()
{
    return {"lang", Option::Takes::OneValue, "en|zh_CN",
            CommandLine::tr("The language. By default, that of the locale.")};
}

Parsed<std::optional<Language>> takeLanguageOption(QStringList& words)
{
    std::optional<Language> language;
    for (qsizetype at = 0; at < words.size() && words[at] != "--";) {
        if (words[at].section('=', 0, 0) != "--lang") {
            ++at;
            continue;
        }
        const QString word = words.takeAt(at);
        const bool valueFollows = !word.contains('=') && at < words.size();
        const QString value = valueFollows ? words.takeAt(at) : word.section('=', 1);
        language = languageNamed(value);
        if (!language)
            return Message("%1 expects one of %2, not \"%3\"", "--lang", "en, zh_CN", value.toStdString());
    }
    return language;
}

} // namespace faultmap
