#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

using namespace faultmap;

class KeptEncodingTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedFileKeepsItsEncodingAndItsAnchors_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("edit") << QStringList{"edit", "--tenant", "客服", "--set", "critical=true"};
        QTest::newRow("place") << QStringList{"place"};
    }
    void aChangedFileKeepsItsEncodingAndItsAnchors()
    {
        QFETCH(QStringList, command);
        const QString text = R"(faultmap: 1
name: 一号机房
host_types:
  box: {gpus: 8, nics: [{name: nic0}]}
racks: [{name: "r[1-2]"}]
hosts:
  - &host {name: "gpu[1-2]", type: box, rack: r1}
  - {<<: *host, name: "gpu[3-4]", rack: r2}
switches: [{name: leaf}]
cables:
  - {from: "gpu[1-4]/nic0", to: leaf, speed: 400G}
services:
  - name: chat # 在线
    replicas:
      - {name: "d[0-1]", gpus: "gpu[1-2]", rps: 5}
)";
        const test::ScratchFolder folder;
        const auto written = [&](const QByteArray& input) {
            const QStringList files{folder.write("in.yaml", input), "-o", folder.write("out.yaml", {})};
            test::runFaultmap(command + files);
            return test::contentsOf(folder.path("out.yaml"));
        };
        const QString changed = written(text.toUtf8());
        QVERIFY2(changed != text && changed.contains("- {<<: *host, name"), qPrintable(changed));

        const QString mark(QChar::ByteOrderMark);
        for (const auto& way : {std::pair("UTF-8", mark), {"UTF-16LE", mark}, {"UTF-16BE", {}}, {"GBK", {}}}) {
            const auto saved = [&](QString plain) {
                return QByteArray(QStringEncoder(way.first)(way.second + plain.replace("\n", "\r\n")));
            };
            QCOMPARE(written(saved(text)), saved(changed));
        }
    }
};

FAULTMAP_TEST(KeptEncodingTest)
#include "kept_encoding_test.moc"
