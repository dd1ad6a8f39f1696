#include "widgets/dialogs/design/design_comparison_dialog.h"

#include "model/wording/phrases.h"
#include "widgets/dialogs/design/compared_picture.h"
#include "widgets/dialogs/design/comparison_table_view.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace faultmap {
namespace {

constexpr std::array comparedViews{View::Fabric, View::Racks, View::Rails};

QPushButton* comparisonButton(const QString& text, QBoxLayout& bar)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    bar.addWidget(button);
    return button;
}

Markup conclusionMarkup(const ComparedDesigns& designs)
{
    const ComparisonStory& story = designs.story;
    Markup markup;
    markup.paragraph().tinted(DesignComparisonDialog::tr("A is %1. B is %2.").arg(designs.names[0], designs.names[1]),
                              {Tint::Muted});
    markup.paragraph().strong(phrases::paragraph(story.conclusion));
    for (const QString& caveat : story.caveats)
        markup.paragraph().tinted("⚠ " + caveat, looks::warning);
    for (const QString& finding : story.findings)
        markup.paragraph().plain("• " + finding);
    for (const QString& note : story.notes)
        markup.paragraph().tinted(note, {Tint::Muted});
    return markup;
}

} // namespace

DesignComparisonDialog::DesignComparisonDialog(QWidget* parent)
    : QDialog(parent), m_other(new QComboBox), m_assumeJob(new QCheckBox(tr("Assume a &job on idle GPUs"))),
      m_view(new QComboBox), m_warning(new LinkedText), m_conclusion(new LinkedText),
      m_table(new ComparisonTableView), m_pictures{new ComparedPicture, new ComparedPicture},
      m_progress(new QProgressBar)
{
    setObjectName("designComparison");
    setWindowTitle(tr("Compare Designs"));
    setAttribute(Qt::WA_WindowPropagation);
    resize(parent->size() * 0.96);

    m_conclusion->setAlignment(Qt::AlignTop);
    m_conclusion->setMargin(8);
    auto* words = new QScrollArea;
    words->setAccessibleName(tr("Conclusion"));
    words->setWidget(m_conclusion);
    words->setWidgetResizable(true);
    m_conclusion->setBackgroundRole(QPalette::Base);
    auto* pictures = new QWidget;
    auto* pair = new QHBoxLayout(pictures);
    pair->setContentsMargins({});
    for (ComparedPicture* picture : m_pictures)
        pair->addWidget(picture, 1);
    auto* across = new QSplitter;
    across->addWidget(words);
    across->addWidget(m_table);
    across->setSizes({4300, 5700});
    across->setChildrenCollapsible(false);
    auto* down = new QSplitter(Qt::Vertical);
    down->addWidget(across);
    down->addWidget(pictures);
    down->setSizes({6400, 3600});

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoiceBar());
    layout->addWidget(m_warning);
    layout->addWidget(down, 1);
    layout->addLayout(makeFootBar());
    m_details = {m_table, pictures};
    connect(m_table, &ComparisonTableView::failuresChosen, this, [this](const std::array<Part, 2>& failed) {
        if (failed != m_failed)
            drawPictures(failed);
    });
    showParts(false, false);
}

QLayout* DesignComparisonDialog::makeChoiceBar()
{
    auto* bar = new QHBoxLayout;
    auto* label = new QLabel(tr("Compare the open design &with"));
    label->setBuddy(m_other);
    bar->addWidget(label);
    bar->addWidget(m_other);
    m_other->setAccessibleName(tr("The other design"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_other->setMaximumWidth(340);
    connect(m_other, &QComboBox::activated, this,
            [this] { emit otherChosen(static_cast<Other>(m_other->currentData().toInt())); });
    connect(comparisonButton(tr("Another &File…"), *bar), &QPushButton::clicked, this,
            &DesignComparisonDialog::fileRequested);
    connect(comparisonButton(tr("&Swap A and B"), *bar), &QPushButton::clicked, this,
            &DesignComparisonDialog::swapRequested);
    bar->addWidget(m_assumeJob);
    connect(m_assumeJob, &QCheckBox::clicked, this, &DesignComparisonDialog::recomparisonRequested);
    bar->addStretch();
    auto* onlyDifferences = new QCheckBox(tr("Only rows that &differ"));
    connect(onlyDifferences, &QCheckBox::toggled, m_table, &ComparisonTableView::setOnlyDifferences);
    bar->addWidget(onlyDifferences);
    return bar;
}

QLayout* DesignComparisonDialog::makeFootBar()
{
    auto* bar = new QHBoxLayout;
    m_view->setAccessibleName(tr("View"));
    for (const View view : comparedViews)
        m_view->addItem(titleOf(view));
    connect(m_view, &QComboBox::currentIndexChanged, this, [this] { drawPictures(m_failed); });
    auto* hint = new QLabel(tr("Choose a row of worst failures to see it in both designs."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    bar->addWidget(m_view);
    bar->addWidget(hint);
    bar->addStretch();
    m_progress->setAccessibleName(tr("Progress of the comparison"));
    bar->addWidget(m_progress);
    m_cancel = comparisonButton(tr("Ca&ncel"), *bar);
    connect(m_cancel, &QPushButton::clicked, this, &DesignComparisonDialog::cancelRequested);
    QPushButton* copyText = comparisonButton(tr("Copy as &Text"), *bar);
    connect(copyText, &QPushButton::clicked, this, &DesignComparisonDialog::copyTextRequested);
    QPushButton* copyCsv = comparisonButton(tr("Copy as &CSV"), *bar);
    connect(copyCsv, &QPushButton::clicked, this, &DesignComparisonDialog::copyCsvRequested);
    connect(comparisonButton(tr("Close"), *bar), &QPushButton::clicked, this, &QDialog::reject);
    m_needingResult = {m_view, hint, copyText, copyCsv};
    return bar;
}

void DesignComparisonDialog::setChoices(bool isSaved, const QString& file, Other chosen)
{
    m_other->clear();
    m_other->addItem(tr("itself as it was opened"), static_cast<int>(Other::AsOpened));
    if (isSaved)
        m_other->addItem(tr("itself as it is saved"), static_cast<int>(Other::AsSaved));
    if (!file.isEmpty())
        m_other->addItem(file, static_cast<int>(Other::File));
    m_other->setCurrentIndex(m_other->findData(static_cast<int>(chosen)));
}

bool DesignComparisonDialog::assumesJob() const
{
    return m_assumeJob->isChecked();
}

void DesignComparisonDialog::setAssumesJob(bool assume)
{
    m_assumeJob->setChecked(assume);
}

void DesignComparisonDialog::setSourceBroken(bool broken)
{
    const QString warning = tr("The source has errors, so this compares its last version that had none.");
    m_warning->setMarkup(broken ? Markup().tinted("⚠ " + warning, looks::warning) : Markup());
}

void DesignComparisonDialog::showComparison(const ComparedDesigns& designs)
{
    m_conclusion->setMarkup(conclusionMarkup(designs));
    m_table->setSections(designs.story.sections);
    m_pictures[0]->setDesign(tr("A: %1").arg(designs.names[0]), designs.studies[0]);
    m_pictures[1]->setDesign(tr("B: %1").arg(designs.names[1]), designs.studies[1]);
    showParts(true, false);
    drawPictures({});
}

void DesignComparisonDialog::showProgress(int percent)
{
    m_conclusion->setMarkup(Markup().plain(tr("Failing every part of both designs in turn…")));
    m_progress->setValue(percent);
    showParts(false, true);
}

void DesignComparisonDialog::showProblem(const QString& problem, const QStringList& details)
{
    Markup markup;
    markup.paragraph().strong(problem);
    for (const QString& detail : details)
        markup.paragraph().plain(detail);
    markup.paragraph().command(tr("Compare again"), [this] { emit recomparisonRequested(); });
    m_conclusion->setMarkup(markup);
    showParts(false, false);
}

void DesignComparisonDialog::showParts(bool hasResult, bool isWorking)
{
    for (QWidget* part : std::as_const(m_details))
        part->setVisible(hasResult);
    for (QWidget* control : std::as_const(m_needingResult))
        control->setEnabled(hasResult);
    m_progress->setVisible(isWorking);
    m_cancel->setVisible(isWorking);
}

void DesignComparisonDialog::drawPictures(const std::array<Part, 2>& failed)
{
    m_failed = failed;
    for (const std::size_t side : {0, 1})
        m_pictures[side]->draw(comparedViews[m_view->currentIndex()], failed[side]);
}

} // namespace faultmap
