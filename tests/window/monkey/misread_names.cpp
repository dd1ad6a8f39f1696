#include "tests/window/monkey/misread_names.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QLabel>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocument>

namespace faultmap::test {
namespace {

bool misreadsMarkup(const QString& text, Qt::TextFormat format = Qt::AutoText)
{
    if (format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text)))
        return text.contains("<b>x") || text.contains("a&b") || text.contains("&amp;lt;b");
    return text.contains("&lt;b");
}

bool misreadsMnemonic(const QString& text)
{
    return text.contains("a&b") || text.contains("a&&&&b");
}

QStringList misreadIn(const QWidget& widget)
{
    QStringList found;
    const auto note = [&](bool isMisread, const QString& text) {
        if (isMisread)
            found << QString(widget.metaObject()->className()) + ": " + text;
    };
    note(misreadsMarkup(widget.toolTip()), widget.toolTip());
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        note(misreadsMarkup(label->text(), label->textFormat()), label->text());
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        note(misreadsMnemonic(button->text()), button->text());
    for (const QAction* action : widget.actions())
        note(misreadsMnemonic(action->text()), action->text());
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        for (int tab = 0; tab < tabs->count(); ++tab)
            note(misreadsMnemonic(tabs->tabText(tab)), tabs->tabText(tab));
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view && view->model()) {
        const QAbstractItemModel& model = *view->model();
        for (int row = 0; row < std::min(model.rowCount(), 8); ++row) {
            for (int column = 0; column < model.columnCount(); ++column) {
                const QString tip = model.index(row, column).data(Qt::ToolTipRole).toString();
                note(misreadsMarkup(tip), tip);
            }
        }
    }
    if (const auto* chart = qobject_cast<const QGraphicsView*>(&widget); chart && chart->scene()) {
        static const QRegularExpression lostTag("(?<![>-])x_(host|job|service|switch)|&lt;b");
        for (QGraphicsItem* item : chart->scene()->items())
            if (const auto* text = qgraphicsitem_cast<QGraphicsTextItem*>(item))
                note(text->toPlainText().contains(lostTag), text->toPlainText());
    }
    return found;
}

/// What Qt's own file dialog makes of a file's name is beyond reach.
bool isInFileDialog(const QWidget* widget)
{
    return widget && (qobject_cast<const QFileDialog*>(widget) || isInFileDialog(widget->parentWidget()));
}

} // namespace

QStringList misreadNames()
{
    QStringList found;
    for (const QWidget* widget : QApplication::allWidgets())
        if ((widget->isVisible() || widget->inherits("QMenu")) && !isInFileDialog(widget))
            found += misreadIn(*widget);
    return found;
}

} // namespace faultmap::test
