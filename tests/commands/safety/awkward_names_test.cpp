#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <QXmlStreamReader>

namespace faultmap::test {
namespace {

const QStringList awkwardTexts{"<b>x</b>", "=1+1", "a\"b", "$(x)", "'; --", "%1", "a&b", "-x\\N"};
const QString awkwardTitle = "=1+1 <b>x</b> a\"b $(x) '; -- %1 a&b -x\\N &lt;";

/// As near to the texts as the name of a part may come.
QStringList awkwardParts(const QString& kind)
{
    QStringList names{"<b>x", "+1+1", "a\"b", "$(x)", "'; -", "%1", "a&b", "-x\\N"};
    for (QString& name : names)
        name += '_' + kind;
    return names;
}

/// Empty unless it is well-formed.
QString textOfSvg(const QString& svg)
{
    QString text;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            text += xml.readElementText() + '\n';
    return xml.hasError() ? QString() : text;
}

/// What a reader sees in the file.
QString textOfOutput(const QString& path)
{
    if (path.endsWith(".pdf"))
        return outputOf("pdftotext", {"-raw", path, "-"});
    return textOfSvg(path.endsWith(".dot") ? outputOf("dot", {"-Tsvg", path}) : QString::fromUtf8(contentsOf(path)));
}

/// Every string that stands, however deep, under one of the keys.
QStringList stringsUnder(const QJsonValue& value, const QStringList& keys, bool isUnder = false)
{
    QStringList found;
    if (value.isString() && isUnder)
        found << value.toString();
    for (const QJsonArray array = value.toArray(); const auto& item : array)
        found += stringsUnder(item, keys, isUnder);
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        found += stringsUnder(object[key], keys, isUnder || keys.contains(key));
    return found;
}

/// The words that a shell makes of a line. They are only printed, by a shell that can find no program; a line that
/// it would not take for words alone gives none.
QStringList wordsForShell(const QString& line)
{
    const ScratchFolder folder;
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    const QString bare = QString(line).replace(QRegularExpression(R"(\$\{([A-Z_0-9]+):\?\})"), "\\1");
    shell.start("/bin/sh", {"-c", "PATH=/nonexistent; printf '%s\\n' " + bare});
    if (!shell.waitForFinished() || shell.exitCode() != 0 || !shell.readAllStandardError().isEmpty() ||
        !QDir(folder.path()).isEmpty())
        return {};
    return QString::fromUtf8(shell.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class AwkwardNamesTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    QString m_cluster = m_folder.write("<b>x a\"b $(x) '; -- %1 a&b.yaml", contentsOf(dataFile("awkward/names.yaml")));
    QString m_counters = m_folder.write("<b>x %1.prom", contentsOf(dataFile("awkward/names.prom")));

private slots:
    void stayTextInPictures_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("names");
        const QStringList parts = awkwardParts("host") + awkwardParts("rack") + QStringList{awkwardTitle};
        for (const char* file : {"racks.pdf", "racks.svg", "racks.dot"})
            QTest::newRow(file) << QStringList{"export", "--view", "racks"} << file << parts;
        QTest::newRow("review") << QStringList{"report"} << "review.pdf"
                                << awkwardTexts + awkwardParts("job") + QStringList{awkwardTitle};
        QTest::newRow("incident") << QStringList{"report", "--health", m_counters} << "incident.pdf"
                                  << awkwardParts("host") + QStringList{awkwardTitle, "<b>x %1.prom"};
    }
    void stayTextInPictures()
    {
        QFETCH(QStringList, arguments);
        QFETCH(const QString, file);
        QFETCH(const QStringList, names);
        arguments.insert(1, m_cluster);
        const Finished run = runFaultmap(arguments << "-o" << m_folder.path(file));
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        static const QRegularExpression space("\\s");
        const QString text = textOfOutput(m_folder.path(file)).remove(space);
        for (const QString& name : names)
            QVERIFY2(text.contains(QString(name).remove(space)), qPrintable(name));
    }

    void areNoFormulasInSheets()
    {
        static const QRegularExpression cellPattern(R"re(\x22((?:[^\x22]|\x22\x22)*)\x22|([^,\r\n]+))re");
        QStringList cells;
        const QString sheet = runFaultmap({"sweep", m_cluster, "--csv", "-"}).out;
        for (const auto& match : cellPattern.globalMatch(sheet)) {
            const QString& cell = cells.emplace_back(match.captured(1).replace("\"\"", "\"") + match.captured(2));
            bool isNumber = false;
            cell.toDouble(&isNumber);
            QVERIFY2(isNumber || cell.isEmpty() || !QString("=+-@").contains(cell.front()), qPrintable(cell));
        }
        QVERIFY(cells.contains("'+1+1_host"));
    }

    void comeBackFromAWrittenClusterFile()
    {
        const QString written = m_folder.path("written.yaml");
        QCOMPARE(runFaultmap({"import", m_cluster, "-o", written}).exitCode, 0);
        for (const char* command : {"info", "check"})
            QCOMPARE(runFaultmap({command, written, "--json"}).out, runFaultmap({command, m_cluster, "--json"}).out);
        QCOMPARE(stringsUnder(runFaultmap({"info", written, "--json"}).json(), {"scenarios"}), awkwardTexts);
    }

    void comeBackFromAnEdit()
    {
        const QString edited = m_folder.write("edited.yaml", contentsOf(m_cluster));
        for (const QString& job : awkwardParts("new")) {
            const Finished run = runFaultmap({"edit", edited, "--job", job, "--set", "gpus=-x\\N_host/gpu1", "--set",
                                              "tenant=" + job, "--force", "-o", edited});
            QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        }
        const QJsonValue jobs = runFaultmap({"impact", edited, "--json"}).json().value("jobs");
        QCOMPARE(stringsUnder(jobs, {"name"}), awkwardParts("job") + awkwardParts("new"));
        QCOMPARE(stringsUnder(jobs, {"tenant"}), awkwardParts("tenant") + awkwardParts("new"));
    }

    void comeBackFromTheHistory()
    {
        runFaultmap({"health", m_cluster, m_counters, "--save"});
        const QString shown = runFaultmap({"history", m_cluster, "--show", "last"}).out;
        for (const QString& host : awkwardParts("host"))
            QVERIFY2(shown.contains(host), qPrintable(host));
        for (const QString& note : awkwardTexts)
            runFaultmap({"drill", m_cluster, "--record", "host", "--affected", "'; -_job", "--injected", note});
        const QStringList kept = stringsUnder(runFaultmap({"drill", m_cluster, "--json"}).json(), {"results"});
        for (const QString& note : awkwardTexts + QStringList{"'; -_job"})
            QVERIFY2(kept.contains(note), qPrintable(note));
    }

    void stayWordsInCommands()
    {
        QStringList commands =
            stringsUnder(runFaultmap({"triage", m_cluster, m_counters, "--json"}).json(), {"command"}) +
            stringsUnder(runFaultmap({"drill", m_cluster, "--json"}).json(), {"inject", "undo"});
        commands.removeDuplicates();
        const QStringList hosts = awkwardParts("host");
        QStringList reached;
        for (const QString& command : commands) {
            const QStringList words = wordsForShell(command);
            QVERIFY2(!words.isEmpty(), qPrintable(command));
            if (words.front() == "ssh" && !words[1].startsWith("SERVER")) {
                reached << words[words[1] == "--" ? 2 : 1];
                QVERIFY2(words[1] == "--" || !words[1].startsWith('-'), qPrintable(command));
            }
            // The shell at the far end reads it once more.
            if (words.front() == "clush")
                QVERIFY2(wordsForShell(words.mid(3).join(' ')).contains("mlx5_$(x)"), qPrintable(command));
            QString rest = words.join('\n');
            for (const QString& name : hosts + awkwardParts("switch"))
                rest.remove(name);
            QVERIFY2(!rest.contains("_host") && !rest.contains("_switch"), qPrintable(command));
        }
        for (const QString& host : hosts)
            QVERIFY2(reached.contains(host), qPrintable(host));
    }
};

FAULTMAP_TEST(AwkwardNamesTest)

} // namespace faultmap::test

#include "awkward_names_test.moc"
