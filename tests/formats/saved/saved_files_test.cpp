#include "model/formats/loading.h"
#include "model/formats/registry.h"
#include "tests/formats/saved/file_meaning.h"
#include "tests/formats/saved/ways_of_saving.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace faultmap;

class SavedFilesTest : public QObject {
    Q_OBJECT

    static QStringList samples()
    {
        QStringList names = QDir(test::dataFile("saved")).entryList(QDir::Files);
        names.removeAll("README.md");
        return names;
    }
    static QString textOf(const QString& sample) { return test::contentsOf(test::dataFile("saved/" + sample)); }

    test::FileMeaning meaningOf(const QString& sample, const QByteArray& bytes) const
    {
        return test::meaningOfFile(m_folder.write(sample, bytes));
    }

    /// `changes` holds pairs: a text, and what stands in its place.
    test::FileMeaning meaningWith(const QString& sample, const QStringList& changes) const
    {
        QString text = textOf(sample);
        for (qsizetype at = 0; at < changes.size(); at += 2) {
            if (!text.contains(changes[at]))
                QTest::qFail(qPrintable("The sample has no " + changes[at]), __FILE__, __LINE__);
            text.replace(changes[at], changes[at + 1]);
        }
        return meaningOf(sample, text.toUtf8());
    }

    static void addChangeColumns()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QStringList>("changes");
        QTest::addColumn<QString>("said");
    }
    static void addChange(const char* sample, const QStringList& changes, const QString& said = {})
    {
        QTest::addRow("%s: %s", sample, qPrintable(changes.last().simplified().left(60))) << sample << changes << said;
    }

    test::ScratchFolder m_folder;

private slots:
    void everyFormatHasASample()
    {
        std::set<const Format*> sampled;
        for (const QString& sample : samples())
            sampled.insert(formatOf(textOf(sample).toStdString()));
        for (const Format& format : allFormats())
            QVERIFY2(sampled.contains(&format), std::string(format.key).c_str());
    }

    void howAFileWasSavedChangesNothing_data()
    {
        QTest::addColumn<QString>("sample");
        for (const QString& sample : samples())
            QTest::newRow(qPrintable(sample)) << sample;
    }
    void howAFileWasSavedChangesNothing()
    {
        QFETCH(QString, sample);
        const test::FileMeaning clean = meaningWith(sample, {});
        QVERIFY2(clean.read.count(u'\n') > 1, qPrintable(clean.read + clean.problems));
        QString differences;
        for (const test::WayOfSaving& way : test::waysOfSaving(sample)) {
            const test::FileMeaning saved = meaningOf(sample, way.apply(textOf(sample)));
            if (saved.read != clean.read || saved.problems != clean.problems)
                differences +=
                    QString("\n%1: %2")
                        .arg(way.name, saved.read == clean.read || saved.read.isEmpty() ? saved.problems : saved.read);
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences));
    }

    void anotherSpellingChangesNothing_data()
    {
        addChangeColumns();
        addChange("cluster.yaml", {"{name: mlx5_0, aliases: [ib0]}", "&nic {name: mlx5_0, aliases: [ib0]}",
                                   "{name: mlx5_1,", "{<<: *nic, name: mlx5_1,"});
        addChange("cluster.yaml", {"{name: leaf}", "{name: &leaf leaf}", "to: leaf", "to: *leaf"});
        addChange("containerlab.yml", {"servers: {", "servers: &linux {", "grafana: {kind: linux}", "grafana: *linux",
                                       "{kind: linux, image", "{<<: [*linux], image"});
        addChange("kubernetes.yaml", {"- apiVersion: v1\n  kind: Node", "- <<: &v {apiVersion: v1}\n  kind: Node",
                                      "- apiVersion: v1\n  kind: Pod", "- <<: *v\n  kind: Pod"});
        addChange("slurm-topology-yaml.yaml", {"- switch: leaf1\n", "- &first\n        switch: leaf1\n",
                                               "- switch: leaf2\n", "- <<: *first\n        switch: leaf2\n"});
        addChange("slurm-topology.conf",
                  {"leaf1 ", "'leaf1' ", "gpu[01-04]", "\"gpu[01-04]\"", "leaf[1-2]", "“leaf[1-2]”"});
        addChange("slurm-topology.conf", {"SwitchName", "SWITCHNAME", "Nodes", "nodes"});
        addChange("sinfo.txt", {"PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST",
                                "Partition Avail  TimeLimit  Nodes  State NodeList"});
        addChange("cabling-sheet.csv", {",1,", ",1.0,"});
        addChange("nvidia-smi-csv.csv", {", 0, ", ", 0.0, ", ", 1, ", ", 1.0, "});
        addChange("squeue.txt", {"JOBID PARTITION     NAME     USER", "jobid partition     name     user"});
        for (const char* day : {"25/12/2026 ", "12/25/2026 ", "25.12.2026 ", "2026/12/25 ", "2026年12月25日 ",
                                "25-Dec-26 ", "Dec 25 2026 "}) {
            addChange("csv.csv", {"2026-12-25T", day});
            addChange("nvidia-smi-csv.csv", {"2026/12/25 ", day});
        }
        addChange("csv.csv", {"2026-12-25T14:05", "2026/12/25 下午10:05", "Z,", " +08:00,"});
        addChange("csv.csv", {"T14:", " 06:", "Z,", " PST,"});
        addChange("nvidia-smi-csv.csv", {", ", ";", "1980 MHz", "1.980 MHz", "698.10", "698,10", "402.55", "402,55"});
        addChange("xid.log", {"2026-12-25T", "25/12/2026 "});
        addChange("xid.log", {"2026-12-25T", "25 Dec 2026 "});
        addChange("xid.log", {"T14:", "T22:", "+0000", "+08:00"});
        addChange("xid.log", {"+0000", "", "2026-12-25T", "12月 25 2026 "});
        addChange("xid.log", {"+0000", " PM UTC", "2026-12-25T14", "2026/12/25 2"});
    }
    void anotherSpellingChangesNothing()
    {
        QFETCH(QString, sample);
        QFETCH(QStringList, changes);
        const test::FileMeaning clean = meaningWith(sample, {});
        const test::FileMeaning respelt = meaningWith(sample, changes);
        QCOMPARE(respelt.problems, clean.problems);
        QCOMPARE(respelt.read, clean.read);
    }

    void whatCannotBeToldIsNamed_data()
    {
        addChangeColumns();
        const QString dayOrMonth = "month may come first";
        addChange("csv.csv", {"2026-12-25T", "01/02/2026 "}, dayOrMonth);
        addChange("nvidia-smi-csv.csv", {"2026/12/25", "01/02/2026"}, dayOrMonth);
        addChange("xid.log", {"2026-12-25T", "01/02/2026 "}, dayOrMonth);
        addChange("xid.log", {"2026-12-25T", "Dez 25 "}, "count as undated");
        addChange("ethtool.txt", {"NIC", "01/02/2026 14:05:09\nNIC"}, dayOrMonth);
        addChange("nvidia-smi-csv.csv", {"2026/12/25 14:05:09.000", "05:09.0"}, "cut it short");
        addChange("rank-csv.csv", {"pretrain,1", "Pretrain,1"}, "two names");
        addChange("rank-csv.csv", {",", ";", "8100.5", "8,100", "1900.25", "1900"}, "decimal comma");
        addChange("cluster.yaml", {"    gpus", "\u00A0\u00A0\u00A0\u00A0gpus"}, "no-break");
    }
    void whatCannotBeToldIsNamed()
    {
        QFETCH(QString, sample);
        QFETCH(QStringList, changes);
        QFETCH(QString, said);
        const QString problems = meaningWith(sample, changes).problems;
        QVERIFY2(problems.contains(said), qPrintable(problems));
    }

    void theDateAboveAToolsOutputIsReadInAnyLocale()
    {
        const auto under = [&](const QString& date) {
            return meaningWith("ibstat.txt", {"CA '", date + "\nCA '"}).read;
        };
        const QString expected = under("1798207509");
        QVERIFY(expected.contains("1798207509000"));
        for (const char* date :
             {"Fri Dec 25 14:05:09 UTC 2026", "Fri 25 Dec 2026 09:05:09 AM EST", "Fri, 25 Dec 2026 22:05:09 +0800",
              "2026年 12月 25日 星期五 22:05:09 CST", "2026年12月25日 星期五 22时05分09秒 CST", "25.12.2026 14:05:09"})
            QCOMPARE(under(date), expected);
    }

    void timesWithoutAZoneAreSaidToBeTakenAsUtc()
    {
        for (const char* sample : {"nvidia-smi-csv.csv", "nvidia-smi-xml.xml", "nccl-log.log"})
            QVERIFY2(meaningWith(sample, {}).notes.contains("taken as UTC"), sample);
        for (const char* sample : {"csv.csv", "xid.log"})
            QVERIFY2(!meaningWith(sample, {}).notes.contains("taken as UTC"), sample);
    }

    void aFileWithoutAZoneThatLiesHoursFromTheOthersIsWarnedOf()
    {
        const auto levelAt = [&](const QString& sample, const QString& hour) {
            const QString path = m_folder.write(sample, textOf(sample).replace(" 14:", ' ' + hour + ':').toUtf8());
            const auto said = loadReadings({path, test::dataFile("saved/csv.csv")}, {.host = "fern-01"}).diagnostics;
            return said.at(said.size() - 1).level;
        };
        QCOMPARE(levelAt("nvidia-smi-csv.csv", "14"), Diagnostic::Level::Note);
        QCOMPARE(levelAt("nvidia-smi-csv.csv", "22"), Diagnostic::Level::Warning);
        QCOMPARE(levelAt("nvidia-smi-csv.csv", "06"), Diagnostic::Level::Warning);
        QCOMPARE(levelAt("nccl-log.log", "22"), Diagnostic::Level::Warning);
        QCOMPARE(levelAt("nccl-log.log", "06"), Diagnostic::Level::Note);
    }
};

FAULTMAP_TEST(SavedFilesTest)
#include "saved_files_test.moc"
