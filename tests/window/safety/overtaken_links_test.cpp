#include "widgets/panels/linked_text.h"

#include "tests/support/registry.h"

#include <QTest>

namespace faultmap::test {

class OvertakenLinksTest : public QObject {
    Q_OBJECT

private slots:
    /// A click on a job's name, just before a reload took the job away, once selected it in the new cluster.
    void aClickIsDroppedWithItsText()
    {
        QStringList followed;
        LinkedText label;
        const auto offer = [&](const QString& name) {
            Markup markup;
            markup.command(name, [&followed, name] { followed << name; });
            label.setMarkup(std::move(markup));
        };
        offer("old");
        emit label.linkActivated("0");
        offer("new");
        QCoreApplication::processEvents();
        QCOMPARE(followed, QStringList());

        emit label.linkActivated("0");
        QCoreApplication::processEvents();
        QCOMPARE(followed, QStringList("new"));
    }
};

FAULTMAP_TEST(OvertakenLinksTest)

} // namespace faultmap::test

#include "overtaken_links_test.moc"
