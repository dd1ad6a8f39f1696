#include "app/window/habits/recent_files.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace faultmap {
namespace {

constexpr int mostRecentFiles = 9;

bool isAnyLeftOf(const QStringList& paths)
{
    return std::ranges::any_of(paths, [](const QString& path) { return QFileInfo::exists(path); });
}

QString briefFolderOf(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators((folder + '/').startsWith(home + '/') ? '~' + folder.mid(home.size()) : folder);
}

} // namespace

void RecentFiles::keepIn(QSettings& settings)
{
    m_settings = &settings;
    load();
    emit changed();
}

/// Before each change too, since another window may have made one.
void RecentFiles::load()
{
    if (!m_settings)
        return;
    m_settings->sync();
    m_entries.clear();
    const int count = std::min(m_settings->beginReadArray("recent"), mostRecentFiles);
    for (int place = 0; place < count; ++place) {
        m_settings->setArrayIndex(place);
        if (const QStringList paths = m_settings->value("paths").toStringList(); !paths.isEmpty())
            m_entries.append(paths);
    }
    m_settings->endArray();
}

void RecentFiles::store()
{
    if (m_settings) {
        m_settings->remove("recent");
        m_settings->beginWriteArray("recent");
        for (int place = 0; place < m_entries.size(); ++place) {
            m_settings->setArrayIndex(place);
            m_settings->setValue("paths", m_entries[place]);
        }
        m_settings->endArray();
        m_settings->sync();
    }
    emit changed();
}

void RecentFiles::note(const QStringList& paths)
{
    QStringList whole;
    for (const QString& path : paths)
        if (const QFileInfo file(path); !path.startsWith(":/") && (file.isFile() || file.isDir()))
            whole.append(file.absoluteFilePath());
    if (whole.isEmpty())
        return;
    load();
    m_entries.removeAll(whole);
    m_entries.prepend(whole);
    m_entries = m_entries.mid(0, mostRecentFiles);
    store();
}

void RecentFiles::open(const QStringList& paths)
{
    if (isAnyLeftOf(paths)) {
        emit openRequested(paths);
        return;
    }
    load();
    m_entries.removeAll(paths);
    store();
    emit notice(tr("%1 is no longer there, and was taken off the list.").arg(QDir::toNativeSeparators(paths.front())));
}

std::vector<SampleSet> RecentFiles::described() const
{
    std::vector<SampleSet> all;
    for (const QStringList& paths : m_entries) {
        const QString name = QFileInfo(paths.front()).fileName();
        const QString folder = briefFolderOf(paths.front());
        all.push_back({paths.size() == 1 ? name : tr("%1 and %2 more").arg(name, QString::number(paths.size() - 1)),
                       isAnyLeftOf(paths) ? folder : tr("Not found in %1").arg(folder), paths});
    }
    return all;
}

QMenu* RecentFiles::makeMenu(QWidget* parent)
{
    auto* menu = new QMenu(tr("Open Recen&t"), parent);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); });
    return menu;
}

void RecentFiles::fill(QMenu& menu)
{
    load();
    menu.clear();
    int number = 0;
    for (const SampleSet& entry : described()) {
        QString text = menu.fontMetrics().elidedText(entry.title + " – " + entry.shows, Qt::ElideMiddle, 600);
        menu.addAction('&' + QString::number(++number) + ' ' + text.replace('&', "&&"), this,
                       [this, paths = entry.paths] { open(paths); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this,
                   [this] {
                       m_entries.clear();
                       store();
                   })
        ->setEnabled(number > 0);
}

} // namespace faultmap
