#include "model/formats/discovery/shared_names.h"
#include "model/formats/sheets/cabling_sheet.h"
#include "tests/formats/read_sheet.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

using namespace faultmap;

/// Cabling sheets and NetBox's lists. All the tables here are invented.
class SheetsTest : public QObject {
    Q_OBJECT

    using Level = Diagnostic::Level;
    using Sheet = test::ReadSheet;

    static Sheet bulkImport(const std::string& rows)
    {
        return Sheet("side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\n" + rows);
    }

private slots:
    void layouts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "From,From port,To,To port,Speed\ngpu1,ib0,leaf1,7,400G\n";
        QTest::newRow("semicolons")
            << "SOURCE_DEVICE; source port;Dest Device;DEST-PORT;Speed\n gpu1 ;ib0;leaf1;7;400 Gb/s";
        QTest::newRow("tabs") << "Device A\tPort A\tDevice B\tPort B\tSpeed (Gbps)\ngpu1\tib0\tleaf1\t7\t400\n";
        QTest::newRow("sep") << "sep=|\nHost|NIC|Switch|Port|Rate\ngpu1|ib0|leaf1|7|NDR\n";
        QTest::newRow("title")
            << "Hall 2, 19\" racks\n\n,,,\nDevice,Port,Device,Port,Speed\n\ngpu1,ib0,leaf1,7,400000\n,,,\n";
        QTest::newRow("quotes")
            << "#,A-End,A-End Port,Z-End,Z-End Port,Note,Speed\n1,\"gpu1\",ib0,leaf1,7,\"a \"\"b\"\",\nc\",400GbE";
        QTest::newRow("nouns") << "Switch port,Server port,Server,Switch,Link speed\n7,ib0,gpu1,leaf1,4xNDR\n";
        QTest::newRow("joined") << "from,to,speed\ngpu1:ib0,leaf1:7,400G DAC\n";
        QTest::newRow("chinese")
            << "序号,本端设备,本端端口,对端设备名称,对端接口,速率（Gbps）\n1,gpu1,ib0,leaf1,7,400\n";
    }
    void layouts()
    {
        QFETCH(QString, text);
        const Sheet sheet(text.toStdString());
        QCOMPARE(sheet.key, "cabling-sheet");
        QCOMPARE(sheet.cables(), "gpu1:ib0 leaf1:7 400G");
    }

    void doubtfulRowsAreReportedByLine()
    {
        const Sheet sheet(
            "Switch,Port,Peer,Peer port,Speed,Note\nleaf1,1,gpu1,ib0,fast,\"two\nlines\"\n,2,gpu2,bmc,1G\n"
            "leaf1,3,-,-\nleaf1,4,gpu3,ib0,50GB/s,a,b\n");
        QCOMPARE(sheet.cables(), "leaf1:1 gpu1:ib0; leaf1:2 gpu2:bmc 1G aside; leaf1:4 gpu3:ib0");
        QVERIFY(sheet.said(Level::Warning, 2, "speed cannot be read and counts as unknown"));
        QVERIFY(sheet.said(Level::Warning, 4, "merged cell"));
        QVERIFY(sheet.said(Level::Warning, 5, "without a device at each end"));
        QVERIFY(sheet.said(Level::Warning, 6, "has 7 cells"));
        QVERIFY(Sheet("from,to\na,b\n\"c,d\n").said(Level::Error, 3, "never closed"));
        QVERIFY(Sheet("from,to\n").said(Level::Error, 0, "no installed cable"));
    }

    void chosenColumns()
    {
        const std::string text = "Plan,v2\nHere,Jack,There,Jack,Speed\ngpu1,ib0,leaf1,7,1G\n";
        QCOMPARE(Sheet(text).key, "");
        FileOptions options{.columns = {{SheetColumn::FromDevice, "here"},
                                        {SheetColumn::ToDevice, "There"},
                                        {SheetColumn::ToPort, "4"}}};
        QCOMPARE(Sheet(text, options).cables(), "gpu1: leaf1:7");
        options.columns[SheetColumn::ToPort] = "Socket";
        QVERIFY(Sheet(text, options).said(Level::Error, 2, "no column \"Socket\"; its columns are Here, Jack"));

        const FileOptions numbers{.columns = {{SheetColumn::FromDevice, "1"}, {SheetColumn::ToDevice, "2"}}};
        QCOMPARE(Sheet("gpu1;leaf1\ngpu2;leaf1\n", numbers).cables(), "gpu2: leaf1:; gpu1: leaf1:");
        QCOMPARE(Sheet("col1;col2\ngpu2;leaf1\n", numbers).cables(), "gpu2: leaf1:");
    }

    void outline()
    {
        const SheetOutline outline =
            outlineOfSheet({"", "Plan\nHost;Port;Switch;Port\ngpu1;ib0;leaf1\n"}).value_or(SheetOutline());
        QCOMPARE(outline.firstRows, (std::vector<std::vector<std::string>>{{"gpu1", "ib0", "leaf1", ""}}));
        QCOMPARE(outline.guessed.at(SheetColumn::ToDevice), "Switch");
        QCOMPARE(outline.guessed.at(SheetColumn::ToPort), "4");
        QVERIFY(!outlineOfSheet({"", "just some words\n"}));
    }

    void otherTablesAreNotClaimed()
    {
        for (const char* header : {"timestamp,host,port,peer,peer_port,rx_bytes", "src,dst,src_port,dst_port,packets",
                                   "host,device,port,state", "name,rack,role,temperature.gpu", "a,b,c",
                                   "Name,Power Panel,Rack,Status,Type", "Name,Device,Label,Enabled,Type"}) {
            const Format* format = formatOf(std::string(header) + "\n1,2,3\n");
            QVERIFY2(!format || !format->discover, header);
        }
    }

    void publicFilesAreNotClaimed()
    {
        const QString facts = test::publicFile("FACTS.tsv");
        if (facts.isEmpty())
            QSKIP("The public files are absent.");
        for (QDirIterator files(QFileInfo(facts).path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            const std::string text = peekInputText(path).value.value_or(InputText()).text;
            for (const Format& format :
                 {cablingSheetFormat(), netboxCablesFormat(), netboxDevicesFormat(), netboxRacksFormat()})
                QVERIFY2(!format.recognises(text), qPrintable(path));
            QCOMPARE(sonicConfigFormat().recognises(text), path.contains("/sonic/"));
        }
    }

    void netboxExport()
    {
        const Sheet sheet("ID,Termination A,Termination B,Device A,Device B,Rack A,Rack B,Status,Type\n"
                          "1,\"p1,p2\",\"ib0,ib1\",sw,n1,K1,K2,Connected,\n"
                          "2,p3,\"ib0,ib1\",sw,n2,K1,K2,Connected,\n"
                          "3,p4,ib0,sw,n3,K1,K2,Planned,\n"
                          "4,7,PSU1,strip,n1,K2,K2,Connected,Power\n"
                          "5,Input,North,strip,,K2,K2,Connected,Power\n"
                          "6,PSU2,3,n1,pdu-b,K2,K2,Connected,\n"
                          "7,console,1,sw,ts,K1,K1,Connected,\n");
        QCOMPARE(sheet.key, "netbox-cables");
        QCOMPARE(sheet.cables(), "sw:p1 n1:ib0; sw:p2 n1:ib1; sw:p3/1 n2:ib0; sw:p3/2 n2:ib1");
        QCOMPARE(sheet.devices(), "n1@K2+North+pdu-b n2@K2 sw@K1 ts@K1");
        QVERIFY(sheet.said(Level::Note, 4, "not installed"));
    }

    void netboxExportsWithoutDevices()
    {
        QVERIFY(Sheet("termination_a_type,termination_a_id,termination_b_type,termination_b_id\ndcim.interface,1,dcim."
                      "interface,2\n")
                    .said(Level::Error, 1, "only database ids"));
        QVERIFY(Sheet("ID,Label,Termination A,Termination B\n1,,p1,p2\n").said(Level::Error, 1, "All Data"));
    }

    void patchPanels()
    {
        const Sheet trunk =
            bulkImport("n1,dcim.interface,e0,x,dcim.frontport,1\nn2,dcim.interface,e0,x,dcim.frontport,2\n"
                       "n3,dcim.interface,e0,x,dcim.frontport,3\nx,dcim.rearport,1,y,dcim.rearport,2\n"
                       "y,dcim.frontport,2,sw,dcim.interface,p8\ny,dcim.frontport,1,sw,dcim.interface,p9\n");
        QCOMPARE(trunk.cables(), "n1:e0 sw:p9; n2:e0 sw:p8");
        QVERIFY(trunk.said(Level::Warning, 4, "cannot be traced"));

        QCOMPARE(bulkImport("n1,dcim.interface,e0,x,dcim.frontport,Front 01\nx,dcim.rearport,R1,y,dcim.rearport,5\n"
                            "y,dcim.frontport,5,sw,dcim.interface,p1\n")
                     .cables(),
                 "n1:e0 sw:p1");
        QCOMPARE(Sheet("from,from port,to,to port\nn1,e0,PP-1,4\nPP-1,4,sw,p1\n").cables(), "n1:e0 sw:p1");
    }

    void feedsOfOnePanelAreOne()
    {
        const Sheet sheet =
            bulkImport("n1,dcim.powerport,1,a,dcim.poweroutlet,1\nb,dcim.poweroutlet,1,n1,dcim.powerport,2\n"
                       "a,dcim.powerport,in,DB1,dcim.powerfeed,F1\nb,dcim.powerport,in,DB1,dcim.powerfeed,F2\n"
                       "c,dcim.powerport,in,d,dcim.poweroutlet,1\nd,dcim.powerport,in,c,dcim.poweroutlet,1\n");
        QCOMPARE(sheet.devices(), "n1@+DB1");
        QVERIFY(sheet.said(Level::Warning, 0, "circle"));
    }

    void netboxDevices()
    {
        const Sheet sheet("name,role,device_type,site,rack,position,status\nn1,gpu-server,G8,S,K1,12.0,offline\n"
                          "sw,Spine Switch,\"S, B\",S,K2,,active\np,PDU,P,S,K1,,active\nn2,Server,G8,S,K1,,planned\n");
        QCOMPARE(sheet.key, "netbox-devices");
        QCOMPARE(sheet.devices(), "n1@K1 sw@K2");
        const NamedDevice& host = sheet.found.devices[0];
        QVERIFY(host.role == DeviceRole::Host && host.unit == 12 && host.unavailable);
        QVERIFY(sheet.found.devices[1].tier == Tier::Spine);
    }

    void racksOfOneNameStayApartAcrossFiles()
    {
        const std::string header = "Name,Site,Location,Rack,Role\n";
        std::vector found{Sheet(header + "n1,East,,K1,Server\nn2,East,Up,K2,Server\nn3,East,,K3,Server\n").found,
                          Sheet(header + "n4,West,,K1,Server\nn5,East,Down,K2,Server\nn6,,,K1,Server\n").found,
                          Sheet("Name,Site,Location,Facility ID,Height\nK1,West,Row 4,,42U\n").found};
        settleSharedNames(found);
        QStringList racks;
        for (const Discovery& file : found)
            for (const NamedDevice& device : file.devices)
                racks << QString::fromStdString(device.rack);
        QCOMPARE(racks.join(u'|'), "East-K1|Up-K2|K3|West-K1|Down-K2|");
        QCOMPARE(found[2].racks.at(0).name, "West-K1");
        QCOMPARE(found[2].racks.at(0).row, "Row 4");
    }
};

FAULTMAP_TEST(SheetsTest)
#include "sheets_test.moc"
