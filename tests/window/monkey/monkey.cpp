#include "tests/window/monkey/monkey.h"

#include "app/window/habits/user_folders.h"
#include "app/window/live_bar.h"
#include "tests/window/monkey/misread_names.h"

#include <QApplication>
#include <QDialog>
#include <QTest>
#include <QThread>

namespace faultmap::test {
namespace {

QDialog* frontDialog()
{
    if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
        return modal;
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* dialog = qobject_cast<QDialog*>(widget); dialog && dialog->isVisible())
            return dialog;
    return nullptr;
}

} // namespace

Monkey::Monkey(quint32 seed) : m_random(seed), m_driver(std::make_unique<WindowDriver>(QSize(1366, 768)))
{
    const auto copy = [this](const QString& from, const QString& name) {
        return m_folder.write(name, contentsOf(projectFile(from)));
    };
    m_clusters = {copy("tests/data/awkward/names.yaml", "<b>x a&b %1 $(x).yaml"),
                  copy("tests/data/formats/cluster-v1.yaml", "every-key.yaml")};
    const QString counters = copy("tests/data/awkward/names.prom", "watched/<b>x a&b.prom");
    m_inputs = m_clusters + QStringList{counters, counters, copy("samples/dumps/fabric.txt", "<b>x a&b.txt"),
                                        m_folder.write("<b>x a&b broken.yaml", "faultmap: 1\n<b>x: [a&b")};
    m_server.alwaysSend(httpReply(contentsOf(counters)));

    QObject::connect(&window().document(), &Document::presentChanged, &m_nudge, [this] {
        const OpenFiles& files = window().document().present();
        if (std::exchange(m_document, files.document) != files.document)
            m_firstText = *files.source;
    });
    // A dialog or menu that runs its own event loop holds up the step that opened it, so further steps come from
    // within.
    QObject::connect(&m_nudge, &QTimer::timeout, &m_nudge, [this] {
        QTimer::singleShot(0, &m_nudge, [this] {
            if (QThread::currentThread()->loopLevel() > m_loopLevel &&
                (frontDialog() || QApplication::activePopupWidget()))
                step();
        });
    });
    m_nudge.start(5);
    window().keepHabitsIn({m_folder.path("settings"), m_folder.path("recovery")});
    m_driver->drop({m_clusters.front()});
}

Monkey::~Monkey()
{
    m_nudge.stop();
    m_driver.reset();
}

void Monkey::play(int steps)
{
    for (; steps > 0; --steps) {
        step();
        QTest::qWait(oneIn(4) ? below(30) : 0);
    }
}

void Monkey::step()
{
    const int outerLevel = std::exchange(m_loopLevel, QThread::currentThread()->loopLevel());
    m_stepsWhileBusy += !m_isCalming && window().isBusy() ? 1 : 0;
    m_misread += misreadNames();
    m_misread.removeDuplicates();

    QDialog* dialog = frontDialog();
    if (QWidget* popup = QApplication::activePopupWidget())
        m_isCalming ? void(popup->close()) : actInPopup(*popup);
    else if (dialog && m_isCalming)
        dialog->reject();
    else if (dialog && (dialog->isModal() || !oneIn(3)))
        actInDialog(*dialog);
    else if (!m_isCalming)
        actInWindow();
    m_loopLevel = outerLevel;
}

bool Monkey::calmDown()
{
    m_isCalming = true;
    window().live().feed().pause();
    const bool isCalm = QTest::qWaitFor(
        [this] {
            if (!frontDialog() && !QApplication::activePopupWidget())
                return !window().isBusy();
            step();
            return false;
        },
        240'000);
    m_isCalming = false;
    return isCalm;
}

void Monkey::leaveInMidWork()
{
    play(below(20));
    m_isCalming = true;
    while (frontDialog() || QApplication::activePopupWidget())
        step();
    m_isCalming = false;
    press(window(), Qt::CTRL | Qt::Key_R);
    window().workbench().redraw();
    window().close();
    m_nudge.stop();
    m_driver.reset();
}

} // namespace faultmap::test
