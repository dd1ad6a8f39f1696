#include "app/window/design/drills/drills_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>
#include <QTreeView>

namespace faultmap {
namespace {

Look lookOfDrill(DrillOutcome outcome)
{
    const std::optional<Tone> tone = toneOf(outcome);
    if (!tone)
        return looks::healthy;
    if (*tone == Tone::Quiet)
        return outcome == DrillOutcome::NotRun ? looks::unknown : looks::absent;
    return *tone == Tone::Bad ? looks::critical : looks::warning;
}

Facts asPanelFacts(const std::vector<DrillFact>& facts)
{
    Facts converted;
    for (const DrillFact& fact : facts)
        converted.push_back({fact.label, fact.value});
    return converted;
}

QWidget* scrollingDrillPage(LinkedText* text)
{
    text->setAlignment(Qt::AlignTop);
    text->setContentsMargins(10, 8, 10, 8);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(text);
    return area;
}

/// Not in a LinkedText, whose invisible breaks would be copied along with a command.
void showDrillSteps(QTextEdit& page, const std::vector<DrillStep>& steps, const QString& caution)
{
    page.clear();
    QTextCursor cursor(page.document());
    const auto add = [&](const QString& text, bool isCommand) {
        QTextBlockFormat block;
        block.setLeftMargin(isCommand ? 18 : 6);
        block.setTopMargin(isCommand ? 2 : 6);
        QTextCharFormat letters;
        if (isCommand)
            letters.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
        cursor.insertText(text, letters);
    };
    for (const DrillStep& step : steps) {
        add(step.text, false);
        for (const QString& command : step.commands)
            add(command, true);
    }
    if (!steps.empty() && !caution.isEmpty())
        add(caution, false);
    page.moveCursor(QTextCursor::Start);
}

} // namespace

DrillsPanel::DrillsPanel(QWidget* parent)
    : TablePanel(parent), m_list(findChild<QTreeView*>()), m_tabs(new QTabWidget), m_boundary(new LinkedText),
      m_inject(new QTextEdit), m_undo(new QTextEdit), m_results(new LinkedText),
      m_copy(new QPushButton(tr("Copy the Commands")))
{
    setObjectName("drills");
    m_list->setAccessibleName(tr("Drills"));
    m_tabs->setAccessibleName(tr("The chosen drill"));
    m_tabs->setDocumentMode(true);
    m_tabs->setMinimumHeight(fontMetrics().height() * 14);
    m_tabs->addTab(scrollingDrillPage(m_boundary), tr("Boundary"));
    for (const auto& [page, title] : {std::pair(m_inject, tr("Inject")), std::pair(m_undo, tr("Undo"))}) {
        page->setReadOnly(true);
        page->setFrameShape(QFrame::NoFrame);
        page->setAccessibleName(title);
        m_tabs->addTab(page, title);
    }
    m_tabs->addTab(scrollingDrillPage(m_results), tr("Results"));
    for (int page = 0; page < m_tabs->count(); ++page)
        m_tabs->widget(page)->setAccessibleName(m_tabs->tabText(page));
    m_tabs->tabBar()->setDrawBase(false);
    auto* corner = new QWidget;
    (new QHBoxLayout(corner))->addWidget(m_copy);
    corner->layout()->setContentsMargins(0, 2, 8, 2);
    m_tabs->setCornerWidget(corner);
    body()->setStretch(0, 2);
    body()->addWidget(m_tabs, 3);
    m_buttons = {addButton(tr("Show as Scenario"), &DrillsPanel::scenarioRequested),
                 addButton(tr("Target…"), &DrillsPanel::targetRequested),
                 addButton(tr("Record a Result…"), &DrillsPanel::recordRequested)};

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            m_chosen = model().sourceRow(index.row());
            showChosen();
        }
    });
    connect(this, &TablePanel::rowActivated, this, &DrillsPanel::scenarioRequested);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { m_copy->setEnabled(shownSteps() != nullptr); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        if (const std::vector<DrillStep>* steps = shownSteps()) {
            QGuiApplication::clipboard()->setText(drillScript(*steps));
            emit copied();
        }
    });
    showChosen();
}

QPushButton* DrillsPanel::addButton(const QString& text, void (DrillsPanel::*signal)())
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, signal);
    addControl(button);
    return button;
}

void DrillsPanel::setDrills(DrillBook book, std::vector<DrillStory> stories, const QString& problem)
{
    m_book = std::move(book);
    m_stories = std::move(stories);
    m_areResultsUnknown = !problem.isEmpty();
    std::vector<QStringList> cells;
    std::vector<Look> icons;
    for (const DrillRecord& record : m_book) {
        cells.push_back(drillCells(record));
        icons.push_back(lookOfDrill(record.outcome()));
        if (m_areResultsUnknown && !record.drill.obstacle)
            cells.back()[1] = tr("unknown");
    }
    const std::size_t keep = m_chosen;
    setRows({drillHeads(), cells.size(), [cells](std::size_t row, int column) { return cells[row][column]; },
             [icons](std::size_t row) { return std::optional(icons[row]); }},
            m_areResultsUnknown ? Markup().tinted(problem, looks::critical) : Markup().plain(drillsHeadline(m_book)));
    // The boundary stands beside the table, so its columns serve only the filter and the export.
    constexpr int firstBoundaryColumn = 3;
    for (int column = firstBoundaryColumn; column < model().columnCount(); ++column)
        m_list->hideColumn(column);
    m_chosen = keep;
    for (int row = 0; row < model().rowCount(); ++row)
        if (model().sourceRow(row) == keep)
            m_list->setCurrentIndex(model().index(row, 0));
    showChosen();
}

void DrillsPanel::setNotice(const QString& text)
{
    m_book.clear();
    m_stories.clear();
    setRows({}, Markup().plain(text));
    showChosen();
}

void DrillsPanel::showResults()
{
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
}

const std::vector<DrillStep>* DrillsPanel::shownSteps() const
{
    if (!chosen() || chosen()->drill.obstacle)
        return nullptr;
    if (m_tabs->currentWidget() == m_inject)
        return &m_stories[m_chosen].inject;
    return m_tabs->currentWidget() == m_undo ? &m_stories[m_chosen].undo : nullptr;
}

void DrillsPanel::showChosen()
{
    const DrillRecord* record = chosen();
    const DrillStory story = record ? m_stories[m_chosen] : DrillStory();
    const bool applies = record && !record->drill.obstacle;
    for (QPushButton* button : m_buttons)
        button->setEnabled(applies);
    m_copy->setEnabled(shownSteps() != nullptr);

    Markup boundary;
    if (record)
        boundary.paragraph()
            .strong(filled(tr("%1: %2"), {story.title, applies ? story.target : termFor(DrillOutcome::NotApplicable)}))
            .lineBreak()
            .plain(story.purpose);
    if (!story.results.empty())
        boundary.paragraph().tinted(story.results.front().headline, lookOfDrill(story.results.front().outcome));
    if (applies)
        boundary.heading(tr("Predicted")).table(asPanelFacts(story.affected)).paragraph().strong(story.boundary);
    m_boundary->setMarkup(std::move(boundary));
    showDrillSteps(*m_inject, story.inject, drillCaution());
    showDrillSteps(*m_undo, story.undo, {});
    m_results->setMarkup(record ? resultsMarkup(*record, story) : Markup());
    m_tabs->setTabText(m_tabs->count() - 1,
                       story.results.empty() ? tr("Results") : tr("Results (%1)").arg(story.results.size()));
}

Markup DrillsPanel::resultsMarkup(const DrillRecord& record, const DrillStory& story)
{
    Markup markup;
    if (story.results.empty())
        markup.plain(m_areResultsUnknown ? tr("The results could not be read.") : tr("No result has been recorded."));
    for (std::size_t index = 0; index < story.results.size(); ++index) {
        const DrillResultStory& result = story.results[index];
        if (index == 1)
            markup.heading(tr("Earlier results"));
        markup.paragraph().tinted(result.headline, lookOfDrill(result.outcome));
        for (const QString& finding : result.findings)
            markup.lineBreak().plain(finding);
        markup.paragraph()
            .strong(result.title)
            .plain(" ")
            .command(tr("Delete…"),
                     [this, number = record.results[index].result.number] { emit deleteRequested(number); });
        markup.table(asPanelFacts(result.facts));
    }
    return markup;
}

} // namespace faultmap
