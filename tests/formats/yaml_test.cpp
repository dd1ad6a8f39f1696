#include "model/formats/yaml/yaml_output.h"
#include "model/formats/yaml/yaml_tree.h"
#include "tests/formats/cluster_file_support.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class YamlTest : public QObject {
    Q_OBJECT

    static QString sketch(const YamlNode& node)
    {
        QStringList parts;
        for (const YamlNodePtr& item : node.items)
            parts << sketch(*item);
        for (const YamlEntry& entry : node.entries)
            parts << sketch(*entry.key) + '=' + sketch(*entry.value);
        return node.kind > YamlNode::Kind::Text ? '(' + parts.join(' ') + ')' : QString::fromStdString(node.text);
    }

    /// The tree in short, or else what is wrong.
    static QString outcomeOf(const QString& text)
    {
        const InputText input{"a.yaml", text.toStdString(), {}};
        YamlLog log(input);
        const YamlNodePtr root = parseYaml(input.text, log);
        return log.failed() ? test::placedMessages(log.diagnostics()).join('\n') : sketch(*root);
    }

private slots:
    void scalarsStayAsWritten()
    {
        QCOMPARE(outcomeOf("a: [007, no, 0x10, 1e3, null, ~]\nb:\nnull: c"), "(a=(007 no 0x10 1e3 null ~) b= null=c)");
    }

    void ownKeysBeatMergedOnesAndEarlierMergesBeatLater()
    {
        QCOMPARE(outcomeOf("- &a {x: 1, y: 1}\n- &b {<<: *a, y: 2, z: 2}\n- {w: 3, <<: [*b, *a]}\n- {'<<': text}"),
                 "((x=1 y=1) (y=2 z=2 x=1) (w=3 y=2 z=2 x=1) (<<=text))");
    }

    void refusesWhatTheLibraryWouldMisread_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QString bomb = "a: &a [x,x,x,x,x,x,x,x,x,x]\n";
        for (char name = 'b'; name < 'm'; ++name)
            bomb +=
                QString("%1: &%1 [%2]\n").arg(QString(name), QStringList(10, QString("*") + char(name - 1)).join(','));
        const auto row = [](const char* name, const QString& text, const char* start) {
            QTest::newRow(name) << text << start;
        };
        row("repeated key", "a: 1\nb: 2\na: 3", "3:1 the key \"a\" is repeated: line 1");
        row("merge of text", "<<: a", "1:5 expected a map");
        row("alias bomb", bomb, "7:8 the aliases of this file stand for more than");
        row("cycle", "a: &a [*a]", "1:8 this alias stands inside");
        row("no anchor", "a: *b", "1:4 this alias has no anchor");
        row("depth", QString(600, '[') + QString(600, ']'), "1:33 lists and maps are nested more than 32 deep");
        row("comma", ",", "1:1 expected a key");
        row("second document", "a: 1\n---\nb: 2", "3:1 a second YAML document");
        row("text after the end", "{a: 1} b", "1:8 a second YAML document");
        row("open quote", "a: \"b\nc: d\n", "1:4 this quote is never closed");
        row("open quote after an anchor", "a: &x 'b\nc: d\n", "1:7 this quote is never closed");
        row("quote closed by the next", "a: \"b\nc: \"d\"\n", "1:4 this quote is never closed");
        row("open brace", "- {a: 1\n- {a: 2}\n", "1:3 this bracket is not closed");
        row("no comma", "{a: 1 b: 2}", "1:8 expected a comma");
        row("hostlist", "a: [h[1-2], b]", "1:5 inside { } or [ ], a hostlist needs quotes: \"h[1-2]\"");
        row("tab", "a:\n  - b: 1\n\tc: 2\n", "3:1 this line is indented with a tab");
        row("no-break space", "a:\n\u00a0\u00a0b: 1\n", "2:1 this line is indented with no-break");
        row("no-break space after a key", "a:\u00a01\nb: 2\n", "1:3 this is a no-break");
        row("full-width colon", "a: 1\nb：2\nc: 3\n", "2:2 this is a full-width colon");
        row("typographic quote", "{a: “h[1]”}", "1:5 this is a typographic quote");
        row("title", "Our cluster\na: 1\n", "1:1 expected \"key: value\"");
        row("title and comment", "Our cluster\n# b\na: 1\n", "1:1 expected \"key: value\"");
        row("conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n", "2:1 this line marks a merge conflict");
        row("end of transmission",
            "a: 1\n\x04"
            "b: 2",
            "2:1 expected text");
    }
    void refusesWhatTheLibraryWouldMisread()
    {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QCOMPARE(outcomeOf(text).left(start.size()), start);
    }

    void reportsEveryUnquotedHostlist()
    {
        QCOMPARE(outcomeOf("- {a: h[1-2]}\n- b: h[3-4]\n- {a: 'h[5]', b: h[6,7]/x}\n"),
                 "1:7 inside { } or [ ], a hostlist needs quotes: \"h[1-2]\"\n"
                 "3:18 inside { } or [ ], a hostlist needs quotes: \"h[6,7]/x\"");
    }

    void writtenTextStaysText()
    {
        const std::vector<std::string> texts{"plain-1", "007", "No", "1e3", "a: b", "", "~"};
        const std::vector<std::string> comments{"from a\nname: b"};
        QCOMPARE(QString::fromStdString(YamlOutput::map().set("on", YamlOutput::texts(texts)).document(comments)),
                 "# from a\n# name: b\n\"on\": [plain-1, \"007\", \"No\", \"1e3\", \"a: b\", \"\", \"~\"]\n");
    }
};

FAULTMAP_TEST(YamlTest)
#include "yaml_test.moc"
