#include <QTest>

#include "tests/impact/questioned.h"
#include "tests/reference/figures.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultmap::test {

/// The worked cases, checked on what the engine returns.
class CasesTest : public QObject {
    Q_OBJECT

    static bool matches(const QJsonValue& wanted, const Figure& figure)
    {
        if (const auto* number = std::get_if<double>(&figure))
            return wanted.isDouble() && qAbs(*number - wanted.toDouble()) <= 1e-6;
        if (const auto* words = std::get_if<std::string>(&figure))
            return !wanted.isNull() &&
                   QString::fromStdString(*words).trimmed() == wanted.toVariant().toStringList().join(' ');
        return wanted.isNull();
    }

    /// Adds the paths below `path` at which the figures are not as wanted.
    static void compare(const QString& path, const QJsonValue& wanted, const Figures& figures, QStringList& wrong)
    {
        const QJsonObject fields = wanted.toObject();
        if (const auto figure = figures.find(path.toStdString()); figure != figures.end()) {
            if (!matches(wanted, figure->second))
                wrong += path;
        } else if (wanted.isObject()) {
            for (const QString& key : fields.keys())
                if (key != "name")
                    compare(path + '.' + key, fields[key], figures, wrong);
        } else if (wanted.isArray()) {
            for (const QJsonValue item : wanted.toArray())
                compare(path + '.' + item["name"].toString(), item, figures, wrong);
        } else {
            wrong += path;
        }
    }

private slots:
    void engineGivesEveryAnswer()
    {
        QStringList wrong;
        int checked = 0;
        for (const QJsonValue worked : QJsonDocument::fromJson(contentsOf(dataFile("cases/impact.json"))).array()) {
            const Questioned subject = Questioned::sample(worked["cluster"].toString());
            const Figures figures = figuresOf(subject.cluster(), subject.ask(worked["faults"].toString()));
            QStringList paths;
            for (const char* section : {"summary", "fabric", "jobs", "services"})
                compare(section, worked["expect"][section], figures, paths);
            if (!paths.isEmpty())
                wrong += worked["cluster"].toString() + ' ' + worked["faults"].toString() + ": " + paths.join(' ');
            ++checked;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(checked >= 78);
    }
};

FAULTMAP_TEST(CasesTest)

} // namespace faultmap::test

#include "cases_test.moc"
