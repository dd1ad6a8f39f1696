#include "model/formats/input_text.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/zipped.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace faultmap;

class InputTextTest : public QObject {
    Q_OBJECT

    /// The text, or else the error.
    QString outcomeOf(const QByteArray& bytes, std::size_t limit = maxInputBytes) const
    {
        const Loaded<InputText> input = readInputText(m_folder.write("input", bytes), limit);
        return QString::fromStdString(input.value ? input.value->text
                                                  : "error: " + input.diagnostics.at(0).message.text());
    }

    test::ScratchFolder m_folder;

private slots:
    void everyWayOfSavingGivesTheSameText_data()
    {
        const QString text = "name: 机房\nrack: r1\n";
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags)(text));
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("BOM") << encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16 BE without BOM") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("GB18030") << QByteArray("name: \xBB\xFA\xB7\xBF\nrack: r1\n");
        QTest::newRow("CRLF and CR") << QByteArray("name: 机房\r\nrack: r1\r");
        QTest::newRow("CR CR LF") << QByteArray("name: 机房\r\r\nrack: r1\r\r\n");
        QTest::newRow("escapes") << QByteArray(
            "\x1B]0;title\a\x1B[?2004h\x1B[1;32mname\x1B(B\x1B[m: 机房\nrack: r1\x1B[K\n");
        QTest::newRow("gzip") << test::zipped(text.toUtf8());
        QTest::newRow("gzip, appended to") << test::zipped("name: 机房\r\n") + test::zipped("rack: r1\n");
    }
    void everyWayOfSavingGivesTheSameText()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(outcomeOf(bytes), "name: 机房\nrack: r1\n");
    }

    void westernTextIsNotTakenForChinese() { QCOMPARE(outcomeOf("Z\xFCrich M\xFCller"), "Zürich Müller"); }

    void whatIsNotTextIsRefused()
    {
        QVERIFY(outcomeOf(QByteArray("\x7F"
                                     "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0",
                                     20))
                    .contains("binary"));
        QVERIFY(outcomeOf("PK\3\4 and so on").contains("zip archive"));
        QVERIFY(outcomeOf(test::zipped(QByteArray(257, '\0') + "ustar")).contains("tar archive"));
        QVERIFY(outcomeOf(test::zipped("some text, and some more").chopped(10)).contains("cut short"));
        QVERIFY(!readInputText(m_folder.path("absent")).value);
        QVERIFY(!readInputText(m_folder.path()).value);
    }

    void sizeLimitHoldsAfterUnzipping()
    {
        constexpr std::size_t limit = 1 << 20;
        QCOMPARE(outcomeOf(test::zipped(QByteArray(limit, 'a')), limit).size(), qsizetype(limit));
        QVERIFY(outcomeOf(test::zipped(QByteArray(limit + 1, 'a')), limit).contains("more than 1 MiB"));
        QVERIFY(outcomeOf(QByteArray(limit + 1, 'a'), limit).contains("more than 1 MiB"));
    }

    void savingReplacesTheFileAndLeavesNothingElse()
    {
        const test::ScratchFolder folder;
        const QString path = folder.write("out", "old contents");
        QVERIFY(!saveFile(path, "new"));
        QCOMPARE(test::contentsOf(path), "new");
        QVERIFY(saveFile(folder.path("absent/out"), "new"));
        QVERIFY(saveFile(folder.path(), "new"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"out"});
    }
};

FAULTMAP_TEST(InputTextTest)
#include "input_text_test.moc"
