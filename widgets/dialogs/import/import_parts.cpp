#include "widgets/dialogs/import/import_parts.h"

#include "model/wording/language/typography.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace faultmap {
namespace {

struct ImportWords {
    Q_DECLARE_TR_FUNCTIONS(ImportWords)
};

QString placeOfDiagnostic(const SourceLocation& where, bool withFile)
{
    const QString file = withFile ? QFileInfo(QString::fromStdString(where.file)).fileName() : QString();
    if (where.line <= 0)
        return file;
    return file.isEmpty() ? ImportWords::tr("line %1").arg(where.line) : file + ':' + QString::number(where.line);
}

} // namespace

QTreeWidget* makeImportList(const QString& objectName, const QStringList& headings)
{
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(headings.front());
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setSectionsMovable(false);
    list->setStyleSheet("QTreeView::item { padding: 4px 2px; }");
    return list;
}

QLineEdit* makeImportField(const QString& objectName, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    return field;
}

QPushButton* makeImportButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    return button;
}

QScrollArea* makeScrolling(LinkedText* text, const QString& name)
{
    text->setAlignment(Qt::AlignTop);
    text->setContentsMargins(0, 0, 6, 0);
    text->setFocusPolicy(Qt::ClickFocus);
    auto* area = new QScrollArea;
    area->setAccessibleName(name);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(text);
    return area;
}

QString plainTooltip(const QString& text)
{
    constexpr qsizetype longest = 600;
    return "<p>" + Markup().plain(text.size() > longest ? text.left(longest) + QChar(0x2026) : text).html() + "</p>";
}

void addDiagnostics(Markup& markup, std::vector<Diagnostic> diagnostics, bool withFiles)
{
    constexpr std::size_t mostShown = 100;
    std::ranges::stable_sort(diagnostics, std::greater(), &Diagnostic::level);
    for (const Diagnostic& each : std::span(diagnostics).first(std::min(mostShown, diagnostics.size()))) {
        markup.paragraph();
        if (each.level == Diagnostic::Level::Error)
            markup.tinted(ImportWords::tr("Error: "), looks::critical);
        else if (each.level == Diagnostic::Level::Warning)
            markup.tinted(ImportWords::tr("Warning: "), looks::warning);
        markup.plain(translated(each.message));
        if (const QString place = placeOfDiagnostic(each.where, withFiles); !place.isEmpty())
            markup.tinted(typography::withAside({}, place), {Tint::Muted});
    }
    if (diagnostics.size() > mostShown)
        markup.paragraph().tinted(ImportWords::tr("and %1 more").arg(diagnostics.size() - mostShown), {Tint::Muted});
}

} // namespace faultmap
