#include "widgets/panels/welcome_screen.h"

#include "widgets/canvas/appearance.h"
#include "widgets/diagrams/drawing/shapes.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace faultmap {
namespace {

/// A sample's name over what it shows.
class SampleButton : public QAbstractButton {
public:
    explicit SampleButton(const SampleSet& sample)
    {
        setText(sample.title);
        setAccessibleDescription(sample.shows);
        setShortcut({}); // An ampersand in a file's name is no mnemonic.
        setToolTip("<p>" + sample.shows.toHtmlEscaped() + "</p>");
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() * 2 + 20}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = desktopTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, rect(), 7, underMouse() || hasFocus() ? Look{Tint::Accent} : looks::absent, theme);
        const QRect inside = rect().adjusted(14, 9, -10, -9);
        painter.setPen(swatchOf(theme, {Tint::Muted}).text);
        painter.drawText(inside, Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, inside.width()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(swatchOf(theme, {Tint::Accent}).text);
        painter.drawText(inside, Qt::AlignTop,
                         painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, inside.width()));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }
};

QLabel* welcomeHeading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* welcomeRemark(const QString& text)
{
    auto* label = new QLabel(text);
    label->setObjectName("remark");
    label->setWordWrap(true);
    return label;
}

} // namespace

WelcomeScreen::WelcomeScreen(const std::vector<SampleSet>& incidents, const std::vector<SampleSet>& clusters,
                             QWidget* parent)
    : QScrollArea(parent), m_recent(new QWidget)
{
    setObjectName("welcome");
    setAccessibleName(tr("Welcome"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);

    auto* recent = new QVBoxLayout(m_recent);
    recent->setContentsMargins(0, 0, 0, 10);
    recent->addWidget(welcomeHeading(tr("Open a recent cluster"), 1.1));

    auto* samples = new QHBoxLayout;
    samples->setSpacing(24);
    samples->addLayout(makeColumn(tr("Triage a sample incident"), incidents), 1);
    samples->addLayout(makeColumn(tr("Fail parts of a sample cluster"), clusters), 1);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1060);
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(4);
    column->addStretch(2);
    column->addWidget(welcomeHeading(tr("Faultmap"), 2.1));
    column->addWidget(
        welcomeRemark(tr("Which part of a GPU cluster is at fault, how far it spreads, and what to do.")));
    column->addSpacing(12);
    column->addWidget(makeDropZone());
    column->addSpacing(16);
    column->addWidget(m_recent);
    m_recent->hide();
    column->addLayout(samples);
    column->addSpacing(6);
    column->addWidget(welcomeRemark(tr("All samples are invented. The incidents happen on the cluster atlas.")));
    column->addStretch(3);

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addStretch();
    row->addWidget(sheet, 1);
    row->addStretch();
    setWidget(page);
}

void WelcomeScreen::setRecent(const std::vector<SampleSet>& recent)
{
    constexpr std::size_t places = 4;
    if (m_recentButtons) { // One of them may be handling its click.
        m_recentButtons->hide();
        m_recentButtons->deleteLater();
    }
    m_recent->layout()->addWidget(m_recentButtons = new QWidget);
    auto* row = new QHBoxLayout(m_recentButtons);
    row->setContentsMargins({});
    QWidget* previous = findChild<QFrame*>("dropZone")->findChildren<QPushButton*>().constLast();
    for (std::size_t place = 0; place < places; ++place) {
        if (place >= recent.size()) {
            row->addStretch(1);
            continue;
        }
        auto* button = new SampleButton(recent[place]);
        connect(button, &QAbstractButton::clicked, this,
                [this, paths = recent[place].paths] { emit recentChosen(paths); });
        row->addWidget(button, 1);
        setTabOrder(std::exchange(previous, button), button);
    }
    m_recent->setVisible(!recent.empty());
}

QWidget* WelcomeScreen::makeDropZone()
{
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(welcomeHeading(tr("Drop files or a folder anywhere on this window"), 1.2));
    words->addWidget(welcomeRemark(tr("The cluster: its file, or dumps from ibnetdiscover, LLDP, NetBox, Slurm or "
                                      "Kubernetes.")));
    words->addWidget(welcomeRemark(tr("With it or after it, whatever was collected: Prometheus, nvidia-smi, port "
                                      "counters, kernel and NCCL logs.")));
    auto* open = new QPushButton(tr("Open…"));
    auto* folder = new QPushButton(tr("Import a Folder…"));
    auto* design = new QPushButton(tr("New Cluster…"));
    design->setToolTip(tr("Design a cluster from a template"));
    connect(design, &QPushButton::clicked, this, &WelcomeScreen::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomeScreen::openRequested);
    connect(folder, &QPushButton::clicked, this, &WelcomeScreen::importRequested);

    auto* zone = new QFrame;
    zone->setObjectName("dropZone");
    auto* row = new QHBoxLayout(zone);
    row->setContentsMargins(22, 18, 22, 18);
    row->setSpacing(8);
    row->addLayout(words, 1);
    row->addWidget(open);
    row->addWidget(folder);
    row->addWidget(design);
    return zone;
}

QBoxLayout* WelcomeScreen::makeColumn(const QString& title, const std::vector<SampleSet>& samples)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(welcomeHeading(title, 1.1));
    for (const SampleSet& sample : samples) {
        auto* button = new SampleButton(sample);
        connect(button, &QAbstractButton::clicked, this, [this, paths = sample.paths] { emit sampleChosen(paths); });
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

} // namespace faultmap
