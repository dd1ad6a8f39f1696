#include "app/window/samples.h"
#include "model/formats/excerpt.h"
#include "tests/diagrams/scenes.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "widgets/panels/charts_panel.h"
#include "widgets/panels/table_panel.h"
#include "widgets/panels/triage_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QTest>
#include <QTreeView>

using namespace faultmap;
using test::WindowDriver;

#define VERIFY_TELLS(text, wanted) QVERIFY2((text).contains(wanted), qPrintable(text))

/// All counters here are invented.
class TriageTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 720};

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }
    static QString incident(const QString& name) { return test::projectFile("samples/incidents/" + name); }

    static QList<QWidget*> causeCards(WindowDriver& user)
    {
        QList<QWidget*> cards = user.window().findChildren<QWidget*>("cause");
        cards.removeIf([](const QWidget* card) { return !card->isVisible(); });
        return cards;
    }

    /// Tabs to the first link in the Triage panel whose words begin so, and presses Enter.
    static bool follow(WindowDriver& user, const QString& words)
    {
        for (LinkedText* text : user.window().findChild<TriagePanel*>()->findChildren<LinkedText*>()) {
            if (!text->isVisible())
                continue;
            text->setFocus();
            for (qsizetype link = 0; link < text->text().count("<a "); ++link) {
                QTest::keyClick(text, Qt::Key_Tab);
                if (text->selectedText().remove(QChar(0x200b)).startsWith(words)) {
                    QTest::keyClick(text, Qt::Key_Return);
                    user.settle();
                    return true;
                }
            }
        }
        return false;
    }

    static QString markedLine(WindowDriver& user)
    {
        const auto* lines = user.window().findChild<QWidget*>("evidence")->findChild<QPlainTextEdit*>();
        return lines->toPlainText().split('\n').filter(QRegularExpression("^> ")).join('\n');
    }

    static Drawing drawn(WindowDriver& user, View view)
    {
        return drawView(view, user.window().workbench().frame().scene);
    }

    static Look lookOfLabel(const Drawing& drawing, const QString& words)
    {
        for (const Patch& patch : drawing.patches)
            for (const Label& label : patch.labels)
                if (label.text.startsWith(words))
                    return label.style.look;
        return {Tint::Paper};
    }

    static QByteArray temperature(const char* host, int gpu, int degrees)
    {
        return QStringLiteral("DCGM_FI_DEV_GPU_TEMP{gpu=\"%1\",Hostname=\"%2\"} %3\n")
            .arg(gpu)
            .arg(host)
            .arg(degrees)
            .toUtf8();
    }

private slots:
    void eachSampleIncidentOpensAndNamesItsCause_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QStringList>("causes");
        QTest::addColumn<QString>("alsoTold");
        QTest::newRow("leaf") << "A dead leaf" << QStringList{"leaf2-2"} << "pretrain must restart";
        QTest::newRow("bus") << "A GPU off the bus" << QStringList{"gpu07/gpu3"} << "THE HANG";
        QTest::newRow("pause") << "A pause storm" << QStringList{"gpu12/nic6"} << "pause";
        QTest::newRow("straggler") << "A straggler" << QStringList{"gpu10/gpu5"} << "MFU";
        QTest::newRow("two") << "Two faults at once" << QStringList{"gpu04/gpu1", "leaf3-5"} << "finetune";
        QCOMPARE(QDir(":/samples/incidents").count(), 5);
        QCOMPARE(sampleIncidents().size(), 5U);
    }
    void eachSampleIncidentOpensAndNamesItsCause()
    {
        QFETCH(QString, title);
        QFETCH(QStringList, causes);
        QFETCH(QString, alsoTold);
        WindowDriver user(laptop);
        QVERIFY(user.clickButton(title));
        QCOMPARE(user.textOf("welcome"), QString());
        QVERIFY(user.window().document().files().assessment->unmatched.empty());
        VERIFY_TELLS(user.textOf("triagePanel"), alsoTold);

        std::vector<Part> reached;
        for (QWidget* card : causeCards(user)) {
            QTest::mouseClick(card, Qt::LeftButton, {}, {5, 5});
            user.settle();
            QCOMPARE(user.window().workbench().selection().size(), 1U);
            reached.push_back(user.window().workbench().selection().front());
        }
        QCOMPARE(std::ssize(reached), causes.size());
        for (const QString& cause : causes)
            QVERIFY2(std::ranges::count(reached, user.part(cause)) == 1, qPrintable(user.textOf("triagePanel")));
    }

    void theWelcomeScreenOffersEveryClusterAndOutlastsAFailure()
    {
        QCOMPARE(std::ssize(sampleClusters()), QDir(":/samples").entryList({"*.yaml"}).size());
        WindowDriver user(laptop);
        QVERIFY(!user.canvas().isVisible());
        user.drop({incident("dead-leaf")});
        VERIFY_TELLS(user.textOf("problems"), "open the cluster");
        QVERIFY(user.clickButton("nvl72"));
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(!user.cluster().gpus.empty());
    }

    void theRolledUpFaultFeedsTheImpactAndADrainGoesOnTop()
    {
        WindowDriver user(laptop);
        user.drop({atlas(), incident("two-faults")});
        const Faults observed = user.window().workbench().faultsInForce();
        QVERIFY(std::ranges::count(observed, Fault{{user.part("leaf3-5")}, Fail{}, FaultOrigin::Observed}) == 1);
        const QString verdict = user.textOf("verdict");

        QVERIFY(follow(user, "What if I drain gpu04"));
        VERIFY_TELLS(user.textOf("triagePanel"), "With gpu04 dead simulated on top");
        VERIFY_TELLS(user.textOf("triagePanel"), "176 GPUs stopped");
        QCOMPARE(user.textOf("verdict"), verdict);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.window().workbench().faultsInForce(), observed);
        QVERIFY(!user.textOf("triagePanel").contains("simulated on top"));

        user.window().document().closeCounters();
        user.settle();
        QVERIFY(user.window().workbench().faultsInForce().empty());
        QVERIFY(!user.window().document().files().triage);
    }

    void aCommandIsCopiedAsItIs()
    {
        WindowDriver user(laptop);
        user.drop({atlas(), incident("gpu-off-the-bus")});
        QVERIFY(user.clickButton("Copy"));
        const QString copied = QApplication::clipboard()->text();
        VERIFY_TELLS(copied, "gpu07");
        QVERIFY(!copied.contains(QChar(0x200b)));
        QVERIFY(follow(user, "Copy as text"));
        VERIFY_TELLS(QApplication::clipboard()->text(), copied);
        VERIFY_TELLS(QApplication::clipboard()->text(), "gpu07-kernel.log:4");
        QVERIFY(!user.window().findChild<ChartsPanel*>()->isVisible());
        QVERIFY(user.clickButton("Charts"));
        QVERIFY(user.window().findChild<ChartsPanel*>()->isVisible());
    }

    void evidenceLeadsToItsLineInAGzippedFile()
    {
        WindowDriver user(laptop);
        QVERIFY(user.clickButton("A dead leaf"));
        QVERIFY(follow(user, "Evidence"));
        QVERIFY(follow(user, "node.prom.gz:"));
        VERIFY_TELLS(markedLine(user), "gpu09:9100");
        VERIFY_TELLS(markedLine(user), "mlx5_2");
        QVERIFY(user.clickButton("Close"));
        QCOMPARE(user.textOf("evidence"), QString());
    }

    void evidenceSaysWhenItsFileChangedOrIsGone()
    {
        const test::ScratchFolder folder;
        const QString path = folder.write("hot.prom", temperature("gpu01", 0, 60) + temperature("gpu01", 1, 99));
        WindowDriver user(laptop);
        user.drop({atlas(), path});
        QVERIFY(follow(user, "Evidence"));
        QVERIFY(follow(user, "hot.prom:2"));
        VERIFY_TELLS(markedLine(user), "} 99");
        QVERIFY(!user.textOf("evidence").contains("changed"));

        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        file.close();
        QVERIFY(follow(user, "hot.prom:2"));
        VERIFY_TELLS(user.textOf("evidence"), "has changed");

        QVERIFY(file.remove());
        QVERIFY(follow(user, "hot.prom:2"));
        VERIFY_TELLS(user.textOf("evidence"), "cannot be shown");
        QCOMPARE(markedLine(user), QString());
    }

    void anExcerptIsFoundFarIntoALargeFile()
    {
        const test::ScratchFolder folder;
        QByteArray text;
        for (int line = 1; line <= 400'000; ++line)
            text += "this is line " + QByteArray::number(line) + "\r\n";
        const std::string path = folder.write("long.log", text).toStdString();
        const std::atomic<bool> goOn = false;
        const Parsed<Excerpt> last = readExcerpt({path, 399'999}, 2, goOn);
        QVERIFY(bool(last));
        QCOMPARE(last->firstLine, 399'997);
        QCOMPARE(last->lines.size(), 4);
        QCOMPARE(last->lines[2], QStringLiteral("this is line 399999"));
        QVERIFY(!readExcerpt({path, 400'001}, 2, goOn));
    }

    void whatWasNotReadIsUnknownInEveryView()
    {
        const test::ScratchFolder folder;
        QByteArray counters = temperature("gpu25", 3, 95) + temperature("gpu03", 5, 95);
        for (int gpu = 0; gpu < 8; ++gpu)
            counters += temperature("gpu26", gpu, 60);
        WindowDriver user;
        user.drop({atlas(), folder.write("some.prom", counters)});
        for (const View view : allViews) {
            const std::vector<LegendEntry> legend = drawn(user, view).legend;
            QVERIFY2(std::ranges::count(legend, looks::unknown, &LegendEntry::look) == 1, qPrintable(keyOf(view)));
            QVERIFY2(std::ranges::count(legend, looks::healthy, &LegendEntry::look) == 1, qPrintable(keyOf(view)));
        }
        QCOMPARE(lookOfLabel(drawn(user, View::Inference), "d0"), looks::critical);
        QCOMPARE(lookOfLabel(drawn(user, View::Inference), "d1"), looks::healthy);
        QCOMPARE(lookOfLabel(drawn(user, View::Inference), "d2"), looks::unknown);
        QCOMPARE(lookOfLabel(drawn(user, View::Qos), "vision"), looks::unknown);
        QCOMPARE(lookOfLabel(drawn(user, View::Qos), "research"), looks::critical);
        QCOMPARE(test::lookIn(drawn(user, View::Communicators), user.part("gpu03/gpu5")), looks::critical);
        QCOMPARE(test::lookIn(drawn(user, View::Communicators), user.part("gpu03/gpu4")), looks::unknown);
        QCOMPARE(test::lookIn(drawn(user, View::Storage), user.part("lustre/oss1")), looks::unknown);
        QCOMPARE(test::lookIn(drawn(user, View::Capacity), user.part("leaf1-0--spine1#1")).tint, Tint::Unknown);
    }

    void findingsShowOnLinksBetweenSwitchesAndOnEgresses()
    {
        WindowDriver user;
        user.drop({atlas(), incident("straggler")});
        Scene scene = user.window().workbench().frame().scene;
        Assessment assessment = *scene.assessment;
        assessment.condition[user.part("leaf1-0--spine1#2")] = Condition::Warning;
        assessment.condition[user.part("leaf1-0--spine2#1")] = Condition::Healthy;
        assessment.condition[user.part("leaf1-0--spine2#2")] = Condition::Healthy;
        assessment.condition[user.part("leaf1-0--spine3#1")] = Condition::Healthy;
        assessment.condition[user.part("lustre/oss2")] = Condition::Critical;
        scene.assessment = std::make_shared<const Assessment>(std::move(assessment));

        QCOMPARE(test::lookIn(drawView(View::Fabric, scene), user.part("leaf1-0--spine1#2")), looks::warning);
        const Drawing capacity = drawView(View::Capacity, scene);
        QCOMPARE(test::lookIn(capacity, user.part("leaf1-0--spine1#1")), looks::warning);
        QCOMPARE(test::lookIn(capacity, user.part("leaf1-0--spine2#1")), looks::healthy);
        QCOMPARE(test::lookIn(capacity, user.part("leaf1-0--spine3#1")).tint, Tint::Unknown);
        QCOMPARE(test::lookIn(drawView(View::Storage, scene), user.part("lustre/oss2")), looks::critical);
        QCOMPARE(test::lookIn(drawView(View::Storage, scene), user.part("lustre")), looks::critical);
    }

    void qosNamesWhoSendsPause()
    {
        WindowDriver user;
        user.drop({atlas(), incident("pause-storm")});
        const Drawing qos = drawn(user, View::Qos);
        QCOMPARE(lookOfLabel(qos, "sent by gpu12/nic6"), looks::critical);
        QCOMPARE(lookOfLabel(qos, "priority 3"), looks::critical);
        QVERIFY(!lookOfLabel(qos, "priority 4").isCulprit());
    }

    void thousandsOfFindingsAreNarrowedToOneCheck()
    {
        const test::ScratchFolder folder;
        const QString cluster = folder.write("big.yaml", "faultmap: 1\nhost_types: {t: {gpus: 8, nics: 1}}\n"
                                                         "hosts: [{name: 'h[1-400]', type: t}]\nswitches: [{name: s}]\n"
                                                         "cables: [{from: 'h[1-400]/nic0', to: s, speed: 100G}]\n");
        QByteArray counters = "DCGM_FI_DEV_CLOCKS_EVENT_REASONS{gpu=\"2\",Hostname=\"h77\"} 128\n";
        for (int gpu = 0; gpu < 3200; ++gpu)
            counters += temperature(("h" + QByteArray::number(gpu / 8 + 1)).constData(), gpu % 8, 77);
        WindowDriver user(laptop);
        user.drop({cluster, folder.write("warm.prom", counters)});
        QCOMPARE(user.textOf("findings"), QString());
        QVERIFY(user.clickButton("Findings"));
        auto* findings = user.window().findChild<TablePanel*>("findings");
        QVERIFY(findings->model().rowCount() > 3200);
        QVERIFY(causeCards(user).size() <= 6);

        QTest::keyClick(findings->findChild<QComboBox*>("check"), Qt::Key_End);
        QCOMPARE(findings->model().rowCount(), 1);
        auto* table = findings->findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        user.settle();
        QCOMPARE(user.window().workbench().selection(), std::vector{user.part("h77/gpu2")});
        QTest::keyClick(table, Qt::Key_Return);
        user.settle();
        VERIFY_TELLS(markedLine(user), "} 128");
    }
};

FAULTMAP_TEST(TriageTest)
#include "triage_test.moc"
