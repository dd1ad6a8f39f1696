#include "widgets/panels/search_box.h"

#include "model/cluster/references.h"
#include "model/cluster/search.h"
#include "model/wording/part_facts.h"
#include "widgets/diagrams/captions.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace faultmap {

SearchBox::SearchBox(QWidget* parent)
    : QLineEdit(parent), m_names(new QStringListModel(this)), m_completer(new QCompleter(m_names, this))
{
    setObjectName("search");
    setAccessibleName(tr("Find"));
    setPlaceholderText(tr("Find a part, job or rank (Ctrl+K)"));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        const QModelIndex current = m_completer->popup()->currentIndex();
        choose(m_completer->popup()->isVisible() && current.isValid() ? current.row() : 0);
    });
}

void SearchBox::setStudy(std::shared_ptr<const Study> study)
{
    m_study = std::move(study);
    m_matches.clear();
    m_completer->popup()->hide();
    clear();
}

void SearchBox::search()
{
    constexpr std::size_t mostMatches = 40;
    if (!m_study)
        return;
    const Cluster& cluster = m_study->cluster();
    m_matches = searchParts(cluster, text().toStdString(), mostMatches);
    QStringList names;
    for (const std::vector<Part>& match : m_matches)
        names.append(
            dotted({foldedNamesOf(cluster, match),
                    match.size() == 1 ? kindOf(cluster, match.front()) : counted(match.size(), match.front().kind())}));
    m_names->setStringList(names);
    if (names.isEmpty())
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void SearchBox::choose(std::size_t match)
{
    m_completer->popup()->hide();
    if (match < m_matches.size()) {
        const std::vector<Part> parts = std::exchange(m_matches, {})[match];
        clear();
        emit partsChosen(parts);
    } else if (m_study && !text().trimmed().isEmpty()) {
        if (const auto parts = resolveReference(m_study->cluster(), text().toStdString()); !parts)
            emit nothingFound(translated(parts.error()));
    }
}

bool SearchBox::event(QEvent* event)
{
    // Here Esc leaves the box; it must not restore every fault.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress) {
        setStudy(m_study);
        emit dismissed();
    }
    event->accept();
    return true;
}

} // namespace faultmap
