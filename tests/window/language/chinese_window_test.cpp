#include "model/wording/language/language.h"
#include "tests/support/english_leaks.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>
#include <QTabBar>
#include <QTest>

using namespace faultmap;

class ChineseWindowTest : public QObject {
    Q_OBJECT

    static QStringList menuWordsOf(const QWidget& window)
    {
        QStringList words;
        for (const QAction* action : window.findChildren<QAction*>())
            words << action->text().remove('&') << action->toolTip() << action->statusTip();
        for (const QWidget* widget : window.findChildren<QWidget*>())
            words << widget->toolTip() << widget->windowTitle() << widget->property("placeholderText").toString();
        return words;
    }

private slots:
    void cleanup()
    {
        setLanguage(Language::English);
        saveLanguage(std::nullopt);
    }

    void everyMenuAndPanelIsChinese()
    {
        setLanguage(Language::Chinese);
        test::WindowDriver user;
        user.drop({test::projectFile("samples/atlas.yaml")});
        user.drop({test::projectFile("samples/incidents/straggler")});
        user.click("leaf3-0");
        QStringList words;
        for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            user.settle();
            words << user.textOf(dock->objectName());
        }
        auto* tabs = user.window().findChild<QWidget*>("sideDock")->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            user.showPanel(tabs->tabText(tab));
            words << user.textOf("sideDock");
        }
        const QString text = (words + menuWordsOf(user.window())).join('\n');
        QVERIFY(text.contains("慢节点") && text.contains("通信组"));
        QCOMPARE(test::englishLeaksIn(text).join('\n'), "");
    }

    void theMenuRemembersALanguageAndSaysSoInIt()
    {
        setLanguage(Language::English);
        test::WindowDriver user;
        user.window().findChild<QMenu*>("languages")->actions().last()->trigger();
        QVERIFY(savedLanguage() == Language::Chinese);
        const auto* notice = user.window().findChild<QMessageBox*>();
        QVERIFY(notice->text().contains("下次启动"));
        // This word comes from Qt's own translation.
        QVERIFY2(notice->buttons().first()->text().contains("确定"), qPrintable(notice->buttons().first()->text()));
    }
};

FAULTMAP_TEST(ChineseWindowTest)
#include "chinese_window_test.moc"
