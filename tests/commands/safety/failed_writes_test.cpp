#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace faultmap::test {
namespace {

constexpr uid_t nobodyId = 65534;

/// Runs the program in a folder, after `prepare` has run in its process.
Finished runPrepared(
    const ScratchFolder& folder, const QString& line, const std::function<void()>& prepare = [] {})
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setChildProcessModifier(prepare);
    process.start(QCoreApplication::applicationDirPath() + "/faultmap", line.split(' '));
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// A write past that size fails as on a full disk; or else the kernel kills the process in the middle of it.
std::function<void()> limitingFilesTo(rlim_t bytes, bool kills)
{
    return [=] {
        const rlimit size{bytes, bytes};
        const rlimit noCore{0, 0};
        setrlimit(RLIMIT_FSIZE, &size);
        setrlimit(RLIMIT_CORE, &noCore);
        std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
    };
}

/// Root may write anywhere.
void giveUpRoot()
{
    if (geteuid() == 0 && (setgid(nobodyId) != 0 || setuid(nobodyId) != 0))
        _exit(99);
}

void fillForWriting(const ScratchFolder& folder)
{
    folder.write("c.yaml", contentsOf(dataFile("awkward/names.yaml")));
    folder.write("c.prom", contentsOf(dataFile("awkward/names.prom")));
    folder.write("many.prom", contentsOf(projectFile("samples/atlas-snapshot.prom")));
    folder.write("c.faultmap.db", contentsOf(dataFile("formats/history-v1.faultmap.db")));
    folder.write("v2.yaml", contentsOf(dataFile("awkward/names.yaml")));
    folder.write("v2.faultmap.db", contentsOf(dataFile("formats/history-v2.faultmap.db")));
    folder.write("fabric.txt", contentsOf(projectFile("samples/dumps/fabric.txt")));
    folder.write("bare.yaml", "faultmap: 1\nname: bare\n");
}

} // namespace

class FailedWritesTest : public QObject {
    Q_OBJECT

    static void addWriters()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("grows"); // Trouble then comes only once the file itself is half changed.
        const auto row = [](const QString& line, const QString& target = {}, bool grows = false) {
            QTest::newRow(qPrintable(line)) << line << (target.isEmpty() ? line.section(' ', -1) : target) << grows;
        };
        row("new rail-only --gpus 16 --force -o bare.yaml");
        row("import c.yaml -o out.yaml");
        row("import fabric.txt --into bare.yaml --force -o bare.yaml");
        row("edit c.yaml --job a&b_job --set step=5s --force -o c.yaml");
        row("place c.yaml -o out.yaml");
        row("sweep c.yaml --csv out.csv");
        row("compare c.yaml v2.yaml --design --csv out.csv");
        for (const QString format : {"pdf", "svg", "png", "dot"})
            row("export c.yaml --view racks -o out." + format);
        row("report c.yaml --drills -o out.pdf");
        row("health c.yaml c.prom many.prom --save", "c.faultmap.db", true);
        row("history c.yaml --prune --keep 0", "c.faultmap.db");
        row("drill c.yaml --record host --affected none", "c.faultmap.db", true); // Migrates from format 1.
        row("drill v2.yaml --record host --affected none", "v2.faultmap.db");
        row("drill v2.yaml --delete 1", "v2.faultmap.db");
    }

private slots:
    void aFullDiskOrAKillLeavesTheEarlierFile_data() { addWriters(); }
    void aFullDiskOrAKillLeavesTheEarlierFile()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, target);
        QFETCH(const bool, grows);
        const ScratchFolder folder;
        fillForWriting(folder);
        if (target.startsWith("out."))
            folder.write(target, "earlier");
        const QByteArray earlier = contentsOf(folder.path(target));
        const QStringList files = QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
        const rlim_t room = grows ? earlier.size() : 64;

        const Finished full = runPrepared(folder, line, limitingFilesTo(room, false));
        QCOMPARE(full.exitCode, 2);
        QVERIFY2(full.err.contains(target + ": error: "), qPrintable(full.err));
        QCOMPARE(contentsOf(folder.path(target)), earlier);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), files);

        QCOMPARE(runPrepared(folder, line, limitingFilesTo(room, true)).exitCode, -1);
        if (target.endsWith(".db")) // The next use undoes the unfinished part.
            QCOMPARE(runPrepared(folder, "history " + target.section('.', 0, 0) + ".yaml").exitCode, 0);
        QCOMPARE(contentsOf(folder.path(target)), earlier);

        const Finished fine = runPrepared(folder, line);
        QVERIFY2(fine.exitCode == 0 || fine.exitCode == 1, qPrintable(fine.err));
        QVERIFY(contentsOf(folder.path(target)) != earlier);
    }

    void anUnwritableFolderLeavesTheEarlierFile_data() { addWriters(); }
    void anUnwritableFolderLeavesTheEarlierFile()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, target);
        const ScratchFolder folder;
        fillForWriting(folder);
        if (target.startsWith("out."))
            folder.write(target, "earlier");
        const QByteArray earlier = contentsOf(folder.path(target));
        for (const QString& file : QDir(folder.path()).entryList(QDir::Files))
            chmod(qPrintable(folder.path(file)), 0666);
        chmod(qPrintable(folder.path()), 0555);
        const Finished refused = runPrepared(folder, line, giveUpRoot);
        const bool starts = refused.exitCode == 2 || runPrepared(folder, "--version", giveUpRoot).exitCode == 0;
        chmod(qPrintable(folder.path()), 0700);
        if (!starts)
            QSKIP("Only root can start the program where it was built.");
        QCOMPARE(refused.exitCode, 2);
        QVERIFY2(refused.err.contains(target + ": error: "), qPrintable(refused.err));
        QCOMPARE(contentsOf(folder.path(target)), earlier);
    }

    void aFullOrClosedStandardOutputIsAnError_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"info c.yaml", "sweep c.yaml --all --json", "sweep c.yaml --csv -",
                                 "import c.yaml -o -", "triage c.yaml c.prom", "--help"})
            QTest::newRow(line) << line;
    }
    void aFullOrClosedStandardOutputIsAnError()
    {
        QFETCH(const QString, line);
        const ScratchFolder folder;
        fillForWriting(folder);
        const auto intoFullFile = [limit = limitingFilesTo(64, false), file = folder.path("out").toLocal8Bit()] {
            dup2(open(file.constData(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
            limit();
        };
        for (const Finished& run :
             {runPrepared(folder, line, intoFullFile), runPrepared(folder, line, [] { close(STDOUT_FILENO); })}) {
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("could not be written to standard output"), qPrintable(run.err));
        }
    }

    void aLinkStaysALinkAndItsFileKeepsModeAndOwner()
    {
        const ScratchFolder folder;
        fillForWriting(folder);
        const QString real = folder.write("real.csv", "earlier");
        QVERIFY(QFile::link(real, folder.path("link.csv")));
        chmod(qPrintable(real), 0640);
        QVERIFY(geteuid() != 0 || chown(qPrintable(real), nobodyId, nobodyId) == 0);
        const auto accessTo = [](const QFileInfo& file) {
            return std::tuple(file.permissions().toInt(), file.ownerId(), file.groupId());
        };
        const auto before = accessTo(QFileInfo(real));
        QCOMPARE(runPrepared(folder, "sweep c.yaml --csv link.csv").exitCode, 0);
        QVERIFY(QFileInfo(folder.path("link.csv")).isSymLink());
        QVERIFY(contentsOf(real).contains("a&b_host"));
        QVERIFY(accessTo(QFileInfo(real)) == before);
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const ScratchFolder folder;
        fillForWriting(folder);
        const QByteArray path = folder.path("pipe").toLocal8Bit();
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        QFile pipe;
        QVERIFY(pipe.open(open(path.constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(runPrepared(folder, "import c.yaml -o pipe").exitCode, 0);
        QVERIFY(pipe.readAll().contains("a&b_host"));
        QVERIFY(!QFileInfo(folder.path("pipe")).isFile());
    }
};

FAULTMAP_TEST(FailedWritesTest)

} // namespace faultmap::test

#include "failed_writes_test.moc"
