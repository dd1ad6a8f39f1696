#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

using namespace faultmap;

namespace {

/// The words of a command line, up to its comment. The manual quotes with single quotes only.
QStringList wordsOfExample(const QString& line)
{
    static const QRegularExpression word("'([^']*)'|(\\S+)");
    QStringList words;
    for (auto matches = word.globalMatch(line); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.captured(2) == "#" || match.captured(2) == ">")
            break;
        words.append(match.captured(1) + match.captured(2));
    }
    return words;
}

/// False for a synopsis, and for what needs a server or a file of the reader's own.
bool canRunExample(const QStringList& words)
{
    static const QRegularExpression placeholder("^\\[|^[A-Z]+(\\.\\.\\.)?$|^--(prometheus|exporter)$");
    static const QRegularExpression file("^[^=]*(\\.(yaml|txt|prom|out|csv|dot|json|log)|/)$");
    for (qsizetype at = 0; at < words.size(); ++at) {
        const bool isOutput = words.value(at - 1) == "-o" || words.value(at - 1) == "--csv";
        const bool isSample = words[at].startsWith("samples/");
        if (words[at].contains(placeholder) ||
            (words[at].contains(file) && !isOutput && !isSample && !QFileInfo::exists(words[at])))
            return false;
    }
    return true;
}

/// Gives the names that the manual uses for the reader's own files to samples.
bool stageExampleFiles()
{
    const QString incident = test::projectFile("samples/incidents/dead-leaf");
    return QFile::link(test::projectFile("samples"), "samples") &&
           QFile::copy(test::projectFile("samples/atlas.yaml"), "cluster.yaml") &&
           QFile::link(test::projectFile("samples/dumps"), "dumps") && QFile::link(incident, "scrapes") &&
           QFile::link(incident, "collected") && QFile::link(incident, "incident");
}

void addManualPages()
{
    QTest::addColumn<QString>("page");
    QTest::newRow("README.md") << test::projectFile("README.md");
    QTest::newRow("samples") << test::projectFile("samples/README.md");
    for (const QFileInfo& page : QDir(test::projectFile("docs")).entryInfoList({"*.md"}))
        QTest::newRow(qPrintable(page.fileName())) << page.filePath();
}

/// The anchors that a page's headings give.
QStringList anchorsOfPage(const QString& path)
{
    static const QRegularExpression dropped("[^\\w\\- ]", QRegularExpression::UseUnicodePropertiesOption);
    QStringList anchors;
    for (QString line : QString::fromUtf8(test::contentsOf(path)).split('\n'))
        if (line.startsWith('#'))
            anchors.append(line.remove(dropped).trimmed().toLower().replace(' ', '-'));
    return anchors;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void examplesRun_data() { addManualPages(); }
    void examplesRun()
    {
        QFETCH(QString, page);
        const test::ScratchFolder folder;
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.path()) && stageExampleFiles());
        for (const QString& line : QString::fromUtf8(test::contentsOf(page)).split('\n')) {
            if (!line.startsWith("faultmap "))
                continue;
            const QStringList words = wordsOfExample(line).mid(1);
            const bool opensWindow = words.isEmpty() || words.front().contains('.') || words.front().startsWith('-');
            if (!opensWindow && canRunExample(words)) {
                const test::Finished run = test::runFaultmap(words);
                QVERIFY2(run.exitCode == 0 || (run.exitCode == 1 && words.front() == "check"),
                         qPrintable(line + "\n" + run.err));
                continue;
            }
            const QString help = test::runFaultmap(words.mid(0, opensWindow ? 0 : 1) << "--help").out;
            static const QRegularExpression option("--[a-z-]+");
            for (auto matches = option.globalMatch(words.join(' ')); matches.hasNext();)
                QVERIFY2(help.contains(matches.next().captured()), qPrintable(line));
        }
    }

    void linksLeadSomewhere_data() { addManualPages(); }
    void linksLeadSomewhere()
    {
        QFETCH(QString, page);
        static const QRegularExpression link("\\]\\(([^):#]*)(?:#([^)]*))?\\)");
        for (auto matches = link.globalMatch(QString::fromUtf8(test::contentsOf(page))); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const QString target =
                match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
            QVERIFY2(QFileInfo::exists(target), qPrintable(match.captured()));
            QVERIFY2(match.captured(2).isEmpty() || anchorsOfPage(target).contains(match.captured(2)),
                     qPrintable(match.captured()));
        }
    }
};

FAULTMAP_TEST(DocsTest)
#include "docs_test.moc"
