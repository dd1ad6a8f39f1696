#include "app/window/language/language_menu.h"

#include "model/wording/language/language.h"
#include "model/wording/sentence.h"
#include "widgets/diagrams/drawing/chinese_font.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>

namespace faultmap {
namespace {

struct LanguageWords {
    Q_DECLARE_TR_FUNCTIONS(LanguageWords)
};

void showLanguageNotice(QMessageBox::Icon icon, const QString& text, QWidget* window)
{
    auto* box = new QMessageBox(icon, LanguageWords::tr("Language"), text, QMessageBox::Ok, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void chooseLanguage(std::optional<Language> choice, QWidget* window)
{
    const bool isSaved = saveLanguage(choice);
    const Language next = choice.value_or(languageOfLocale());
    if (isSaved && next == currentLanguage())
        return;
    // Whoever chose it may read no other.
    const LanguageScope scope(next);
    if (isSaved)
        showLanguageNotice(QMessageBox::Information,
                           LanguageWords::tr("The language changes when Faultmap next starts."), window);
    else
        showLanguageNotice(QMessageBox::Warning, LanguageWords::tr("The choice of language could not be saved."),
                           window);
}

} // namespace

void addLanguageMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(LanguageWords::tr("&Language"));
    menu->setObjectName("languages");
    auto* choices = new QActionGroup(menu);
    const auto add = [&](const QString& name, std::optional<Language> choice) {
        QAction* action = choices->addAction(menu->addAction(name));
        action->setCheckable(true);
        action->setChecked(choice == savedLanguage());
        QObject::connect(action, &QAction::triggered, menu,
                         [choice, window = parent.parentWidget()] { chooseLanguage(choice, window); });
    };
    add(LanguageWords::tr("As the &System"), std::nullopt);
    // Each language goes by its own name.
    add(QStringLiteral("English"), Language::English);
    add(QStringLiteral("简体中文"), Language::Chinese);
}

std::optional<Message> fallBackOnEnglish()
{
    std::optional<Message> problem = currentLanguage() == Language::Chinese ? chineseFontMissing() : std::nullopt;
    if (problem)
        setLanguage(Language::English);
    return problem;
}

void warnOfMissingFont(const Message& problem, QWidget& window)
{
    showLanguageNotice(QMessageBox::Warning, describe({.level = Diagnostic::Level::Warning, .message = problem}),
                       &window);
}

} // namespace faultmap
