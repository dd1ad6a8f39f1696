#include "model/formats/loading.h"
#include "tests/bench/bench.h"

#include <QFile>
#include <QTemporaryDir>

namespace faultmap::bench {
namespace {

/// About a mebibyte of an invented journal of 64 hosts, in which one line in a thousand is an Xid.
QByteArray journalBlock()
{
    QByteArray block;
    for (int line = 0; line < 10'000; ++line) {
        block += "2026-03-03T04:10:01+0000 gpu" + QByteArray::number(line / 150 % 64);
        block += line % 1000 == 999
                     ? " kernel: NVRM: Xid (PCI:0000:1b:00): 13, pid=77, name=python3, Graphics Exception\n"
                 : line % 2 == 0 ? " kernel: IPv6: ADDRCONF(NETDEV_CHANGE): cali0123456789a: link becomes ready\n"
                                 : " systemd[1]: Started session-4711.scope - Session 4711 of User research.\n";
    }
    return block;
}

} // namespace

bool measureLog()
{
    constexpr qint64 wanted = 1'000'000'000;
    const QTemporaryDir folder;
    QFile file(folder.filePath("journal.log"));
    if (!file.open(QIODevice::WriteOnly))
        return false;
    const QByteArray block = journalBlock();
    std::size_t written = 0;
    for (qint64 bytes = 0; bytes < wanted; bytes += block.size(), written += 10)
        if (file.write(block) != block.size())
            return false;
    file.close();

    const QString before = peakMemory();
    QElapsedTimer timer;
    timer.start();
    const Loaded<Readings> loaded = loadReadings({file.fileName()});
    const double took = millisecondsOf(timer);
    if (!loaded.value)
        return false;
    std::size_t found = 0;
    for (const Event& event : loaded.value->events)
        found += event.count;
    report("reading a log of 1 GB", ms(took));
    report("Xid lines found", QString("%1 of %2").arg(found).arg(written));
    report("peak memory", peakMemory() + ", of which before reading " + before);
    return found == written;
}

} // namespace faultmap::bench
