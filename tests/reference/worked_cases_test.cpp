#include "model/cluster/fault_spelling.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "tests/reference/figures.h"
#include "tests/reference/literal_model.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace faultmap::test {
namespace {

Figure figureFrom(const QJsonValue& value)
{
    if (value.isNull())
        return {};
    if (value.isDouble())
        return value.toDouble();
    if (value.isString())
        return value.toString().toStdString();
    std::string list;
    for (const QJsonValue name : value.toArray())
        list += name.toString().toStdString() + ' ';
    return list;
}

Figures expectedFigures(const QJsonObject& expect)
{
    Figures figures;
    const auto add = [&](const QString& path, const QJsonObject& object) {
        for (const QString& key : object.keys())
            if (key != "name")
                figures[(path + '.' + key).toStdString()] = figureFrom(object[key]);
    };
    for (const QString& section : expect.keys()) {
        add(section, expect[section].toObject());
        for (const QJsonValue workload : expect[section].toArray())
            add(section + '.' + workload["name"].toString(), workload.toObject());
    }
    return figures;
}

Parsed<Faults> parseOptions(const Cluster& cluster, const QString& options)
{
    const QStringList words = options.split(' ', Qt::SkipEmptyParts);
    Faults faults;
    for (qsizetype word = 0; word + 1 < words.size(); word += 2) {
        const auto* kind = std::ranges::find(allFaultKinds, words[word].mid(2).toStdString(),
                                             [](FaultKind each) { return keyOf(each); });
        if (kind == allFaultKinds.end())
            return Message("unknown option %1", words[word].toStdString());
        const Parsed<Fault> fault = parseFault(cluster, *kind, words[word + 1].toStdString());
        if (!fault)
            return fault.error();
        faults.push_back(*fault);
    }
    return faults;
}

} // namespace

/// The literal model is only worth comparing with if it gives the worked answers itself.
class WorkedCasesTest : public QObject {
    Q_OBJECT

private slots:
    void literalModelGivesTheAnswer_data()
    {
        QTest::addColumn<QJsonObject>("worked");
        const QJsonArray cases = QJsonDocument::fromJson(contentsOf(dataFile("cases/impact.json"))).array();
        QVERIFY(cases.size() >= 78);
        for (const QJsonValue worked : cases)
            QTest::newRow(qPrintable(worked["cluster"].toString() + ' ' + worked["faults"].toString()))
                << worked.toObject();
    }

    void literalModelGivesTheAnswer()
    {
        QFETCH(const QJsonObject, worked);
        const QString path = dataFile("cases/clusters/" + worked["cluster"].toString() + ".yaml");
        const Cluster cluster = readClusterFile({path.toStdString(), contentsOf(path).toStdString()}).value.value();
        const Parsed<Faults> faults = parseOptions(cluster, worked["faults"].toString());
        QVERIFY2(faults, faults ? "" : faults.error().text().c_str());

        const Figures expected = expectedFigures(worked["expect"].toObject());
        QVERIFY(expected.contains("summary.gpus_stopped"));
        Figures actual = figuresOf(cluster, literal::evaluate(cluster, *faults));
        std::erase_if(actual, [&](const auto& figure) { return !expected.contains(figure.first); });
        const std::string wrong = differences(expected, actual);
        QVERIFY2(wrong.empty(), wrong.c_str());
    }
};

FAULTMAP_TEST(WorkedCasesTest)

} // namespace faultmap::test

#include "worked_cases_test.moc"
