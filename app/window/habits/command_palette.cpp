#include "app/window/habits/command_palette.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>

namespace faultmap {
namespace {

/// Chinese menus give theirs in brackets after the name.
QString withoutMnemonic(QString text)
{
    static const QRegularExpression marks(R"(\(&\w\)|&(.))");
    return text.replace(marks, "\\1");
}

QString spokenKeysOf(const QAction& action)
{
    QStringList keys;
    // The keys that few keyboards have, such as Undo and F14, would only crowd the list.
    for (const QKeySequence& key : action.shortcuts())
        if (key[0].key() <= Qt::Key_F12)
            keys.append(key.toString(QKeySequence::NativeText));
    return keys.join(",  ");
}

} // namespace

CommandPalette::CommandPalette(const QMenuBar& menus, Lists lists, QWidget* parent)
    : QDialog(parent), m_sought(new QLineEdit), m_rows(new QTreeWidget)
{
    setObjectName("commandPalette");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(lists == Lists::Keys ? tr("Keys") : tr("Commands"));
    m_sought->setObjectName("search");
    m_sought->setPlaceholderText(tr("Type part of a command's name"));
    m_sought->setAccessibleName(tr("Find a command"));
    m_rows->setAccessibleName(windowTitle());
    m_rows->setHeaderLabels({tr("Command"), tr("Where"), tr("Keys")});
    m_rows->setRootIsDecorated(false);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_sought);
    column->addWidget(m_rows);
    resize(QSize(760, 560).boundedTo(parent->size() * 0.9));

    if (lists == Lists::Keys)
        addOtherKeys();
    addCommands(menus.actions(), {}, lists);
    narrow();
    connect(m_sought, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_rows, &QTreeWidget::itemDoubleClicked, this, &CommandPalette::runChosen);
}

void CommandPalette::addCommands(const QList<QAction*>& actions, const QString& place, Lists lists)
{
    for (QAction* action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow(); // Some fill themselves only then.
            addCommands(menu->actions(), place.isEmpty() ? name : place + " › " + name, lists);
        } else if (!action->isSeparator() && action->isVisible() &&
                   (lists == Lists::Keys ? !action->shortcut().isEmpty() : action->isEnabled())) {
            addRow(name, place, spokenKeysOf(*action), action);
        }
    }
}

void CommandPalette::addOtherKeys()
{
    addRow(tr("Move from part to part"), tr("Diagram"), tr("Arrows"));
    addRow(tr("Act on the part, as a click would"), tr("Diagram"), tr("Enter, Space"));
    addRow(tr("Pan"), tr("Diagram"), tr("Shift+arrows"));
    addRow(tr("Go to the row's part, and open or simulate it"), tr("Tables"), tr("Enter"));
    addRow(tr("Find in the source"), tr("Source"), tr("Ctrl+F, F3, Shift+F3"));
    addRow(tr("Go to the next problem"), tr("Source"), tr("F8"));
}

void CommandPalette::addRow(const QString& name, const QString& place, const QString& keys, QAction* action)
{
    auto* row = new QTreeWidgetItem(m_rows, {name, place, keys});
    row->setSizeHint(0, {0, fontMetrics().height() + 8});
    m_actions.emplace_back(action);
}

void CommandPalette::narrow()
{
    const QStringList words = m_sought->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QTreeWidgetItem* best = nullptr;
    int bestFit = 0;
    for (int place = 0; place < m_rows->topLevelItemCount(); ++place) {
        QTreeWidgetItem* row = m_rows->topLevelItem(place);
        const QString name = row->text(0);
        const bool matches = hasAll(name + ' ' + row->text(1) + ' ' + row->text(2));
        row->setHidden(!matches);
        const bool isExact = name.compare(words.join(' '), Qt::CaseInsensitive) == 0;
        const int fit = int(matches) + int(hasAll(name)) + int(isExact);
        if (fit > bestFit) {
            best = row;
            bestFit = fit;
        }
    }
    m_rows->setCurrentItem(best);
}

void CommandPalette::runChosen()
{
    const int row = m_rows->indexOfTopLevelItem(m_rows->currentItem());
    QAction* action = row < 0 ? nullptr : m_actions[row].data();
    if (!action)
        return;
    accept();
    // Once this is gone, so that what the command opens or focuses is the window's.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        runChosen();
    else if (moves)
        static_cast<QObject*>(m_rows)->event(event); // Not sent, or one that it ignores would come back here.
    else
        QDialog::keyPressEvent(event);
}

} // namespace faultmap
