#include "tests/formats/read_cabling.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using test::cablingSample;
using test::ReadCabling;

class IblinkinfoTest : public QObject {
    Q_OBJECT

private slots:
    void oneSwitchGivesItsSpeedsAndStates()
    {
        const ReadCabling read(cablingSample("one-switch.txt"));
        QCOMPARE(read.format, "iblinkinfo");
        QStringList cables;
        for (const FoundCable& cable : read.found.cables)
            cables << QString::fromStdString(cable.a.port + ':' + spell(cable.speed.value_or(Speed())));
        QCOMPARE(cables.join(u' '), "1:400G 2:200G 3:40G 6:400G 7:400G");
        // Two switches of one name are told apart by their LIDs, and no GUID is made up for anything.
        QCOMPARE(read.found.switches.size(), 3U);
        QCOMPARE(read.found.nics.size(), 3U);
        for (const FoundNic& nic : read.found.nics)
            QVERIFY(nic.ids.empty());
        FAULTMAP_VERIFY_SAID(read, Warning, "3: this port runs slower");
        FAULTMAP_VERIFY_SAID(read, Warning, "5: this port is up but not active");
        FAULTMAP_VERIFY_SAID(read, Warning, "seems to be incomplete");
        FAULTMAP_VERIFY_SAID(read, Note, "6: this port is down (1 in all)");
    }

    void aRowThatIbqueryerrorsQuotesIsNoDump()
    {
        QVERIFY(!iblinkinfoFormat().recognises(("   Link info: " + row("1 1", "5 1", "n1 mlx5_0")).toStdString()));
    }

    void labelsNameThePorts()
    {
        const ReadCabling read("CA: n1 mlx5_0:\n" + row("0xb1 2 B1D0F0/1/1", "1 1/2/1", "sw") + "Switch: 0xa1 sw:\n" +
                               row("1 1/2/1", "2 B1D0F0/1/1", "n1 mlx5_0"));
        QCOMPARE(read.found.cables.size(), 1U);
        QCOMPARE(read.found.cables[0].a.port, "1");
        QCOMPARE(read.found.cables[0].b.port, "1/2/1");
        QVERIFY(read.found.cables[0].ids.empty());
        QVERIFY(read.found.diagnostics.empty());
    }

    void farEndsThatCannotBeToldApartAreRefused()
    {
        const QByteArray link = row("0 1", "0 1", "sw");
        FAULTMAP_VERIFY_SAID(ReadCabling("Switch: 0xa1 sw:\n" + link + "Switch: 0xa2 sw:\n" + link), Error,
                             "2: several devices");
    }

    void rowsUnderADamagedHeadingGoToNoOtherSwitch()
    {
        const ReadCabling read("Switch: 0xa1 a:\n" + row("1 1", "5 1", "n1 mlx5_0") + "Switch: 0xa\n" +
                               row("2 2", "6 1", "n2 mlx5_0"));
        QCOMPARE(read.found.cables.size(), 1U);
        FAULTMAP_VERIFY_SAID(read, Warning, "3: this line about a device or a port is incomplete");
    }

private:
    static QByteArray row(const QByteArray& own, const QByteArray& peer, const QByteArray& name)
    {
        return own + "[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==> " + peer + "[  ] \"" + name + "\" ( )\n";
    }
};

FAULTMAP_TEST(IblinkinfoTest)
#include "iblinkinfo_test.moc"
