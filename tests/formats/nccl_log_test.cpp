#include "model/formats/registry.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

namespace {

// All logs here are invented.
Discovery ncclLogOf(const QStringList& lines)
{
    return ncclLogFormat().discover({"job.log", lines.join('\n').toStdString()}, {});
}

/// `ID/SIZE RANK=HOST,PCI,INDEX ...` for each communicator.
QStringList communicatorsIn(const Discovery& found)
{
    QStringList lines;
    for (const FoundCommunicator& communicator : found.communicators) {
        std::string line = communicator.id + '/' + std::to_string(communicator.size);
        for (const FoundCommunicator::Rank& rank : communicator.ranks)
            line += ' ' + std::to_string(rank.rank) + '=' + rank.host + ',' + rank.pci + ',' +
                    std::to_string(rank.index.value_or(-1));
        lines << QString::fromStdString(line);
    }
    return lines;
}

QString ncclInitLine(const QString& sender, int rank, const QString& rest)
{
    return QString("%1:9 [0] NCCL INFO comm 0x5 rank %2 nranks 2 cudaDev 0 %3 - Init START")
        .arg(sender)
        .arg(rank)
        .arg(rest);
}

} // namespace

class NcclLogTest : public QObject {
    Q_OBJECT

private slots:
    void keysRanksByCommunicatorWhateverThePrefix()
    {
        const Discovery found = ncclLogOf({
            " 1: " + ncclInitLine("n-2.dc:7", 1, "nvmlDev 5 busId a01d0 commId 0xa"),
            "[1,0]<stdout>:" + ncclInitLine("n-1:7", 0, "nvmlDev 2 busId 90100000 commId 0xa"),
            "[rank0]:" + ncclInitLine("n-1:7", 0, "nvmlDev 2 busId 90100000 commId 0xa").replace("START", "COMPLETE"),
            "12:00:01 " +
                ncclInitLine("n-1:7", 1, "nvmlDev 2 busId 1b000 commId 0xb").replace("INFO", "INFO ncclCommInitRank"),
            "n-1:7:9 [0] NCCL INFO comm 0x5 rank 0 nranks 2 cudaDev 0 busId 1b000 - Destroy COMPLETE",
        });
        QCOMPARE(communicatorsIn(found),
                 QStringList({"0xa/2 0=n-1,0901:00:00.0,2 1=n-2.dc,0000:a0:1d.0,5", "0xb/2 1=n-1,0000:1b:00.0,2"}));
        QVERIFY(found.diagnostics.empty());
    }

    void partsSplicedLines()
    {
        const Discovery found = ncclLogOf({
            "n1:7:9 [0] NCCL INFO Using network IB",
            "n1:7:9 [0] NCCL INFO Using network IB",
            "n2:8:9 [0] NCCL INFO comm 0x5 rank 1 nranks 2 cudaDev 0 nvmlDev 0 bus" +
                ncclInitLine("n1:7", 0, "nvmlDev 3 busId 1b000 commId 0xa"),
        });
        QCOMPARE(communicatorsIn(found), {"0xa/2 0=n1,0000:1b:00.0,3"});
        QCOMPARE(found.diagnostics.size(), 1U);
        QCOMPARE(found.diagnostics.front().where.line, 3);
    }

    void doesNotMixCommunicatorsWithoutIds()
    {
        const QString first = ncclInitLine("n1:7", 0, "nvmlDev 0");
        QCOMPARE(communicatorsIn(ncclLogOf({first})), {"/2 0=n1,,0"});
        const Discovery mixed = ncclLogOf({first, ncclInitLine("n2:7", 0, "nvmlDev 0")});
        QVERIFY(mixed.communicators.empty());
        QCOMPARE(mixed.diagnostics.front().where.line, 2);
    }

    void readsPublicLogs_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("communicators");
        QTest::addColumn<QString>("lastRank");
        QTest::newRow("aws") << "aws-2node-16rank" << 1 << "15=compute-gpu-st-distributed-ml-2,0000:a0:1d.0,7";
        QTest::newRow("vllm") << "b200-vllm-multi-comm" << 3 << "3=gpu-5,0000:97:00.0,3";
        QTest::newRow("old") << "horovod-old-no-busid" << 2 << "0=pkb-fde62675-0,,0";
        QTest::newRow("no placement") << "cuda-error-then-watchdog" << 0 << "";
    }

    void readsPublicLogs()
    {
        QFETCH(QString, name);
        QFETCH(int, communicators);
        QFETCH(QString, lastRank);
        const QString path = test::publicFile("nccl-log/" + name + ".log");
        if (path.isEmpty())
            QSKIP("the public files are absent");
        const InputText input = readInputText(path).value.value_or(InputText());
        const Format* format = formatOf(input.text);
        QVERIFY(format && format->key == "nccl-log");
        const Discovery found = format->discover(input, {});
        QCOMPARE(std::ssize(found.communicators), communicators);
        QCOMPARE(found.diagnostics.size(), communicators == 0 ? 1U : 0U);
        for (const QString& line : communicatorsIn(found))
            QCOMPARE(line.section(' ', -1), lastRank);
    }
};

FAULTMAP_TEST(NcclLogTest)
#include "nccl_log_test.moc"
