#include "widgets/dialogs/placement/placement_dialog.h"

#include "model/cluster/algorithms.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/theme_change.h"
#include "widgets/diagrams/views.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

namespace faultmap {
namespace {

std::vector<HostId> hostsMovedOn(const PlacementProposal& proposal)
{
    std::vector<HostId> hosts;
    for (const PlacementMove& move : proposal.moves)
        hosts.insert(hosts.end(), move.hosts.begin(), move.hosts.end());
    sortUnique(hosts);
    return hosts;
}

/// Leaves out the lines of racks below the last GPU, so that the hosts are drawn large enough to read.
void cropBelowGpus(Drawing& drawing)
{
    constexpr double roomForRiskGroups = 26;
    std::optional<double> lastGpu;
    for (const Patch& patch : drawing.patches)
        for (const Box& box : patch.boxes)
            if (box.target.part.as<GpuId>())
                lastGpu = std::max(lastGpu.value_or(0), box.rect.bottom());
    if (!lastGpu)
        return;
    double bottom = *lastGpu;
    for (const Section& section : drawing.sections)
        if (section.rect.top() < *lastGpu)
            bottom = std::max(bottom, section.rect.bottom() + roomForRiskGroups);
    std::erase_if(drawing.patches, [&](const Patch& patch) { return patch.bounds.top() >= bottom; });
    drawing.bounds.setBottom(std::min(drawing.bounds.bottom(), bottom));
}

/// The racks view by job, with a badge on each marked host.
std::shared_ptr<const Drawing> racksWithMarks(const SharedCluster& cluster, const std::vector<HostId>& marked)
{
    constexpr Look moved{Tint::Chosen, Mark::Dot};
    const Parsed<std::shared_ptr<const Study>> study = Study::create(cluster);
    if (!study)
        return std::make_shared<const Drawing>(Drawing{.notice = translated(study.error())});
    const Scene scene{.study = *study,
                      .impact = std::make_shared<const Impact>((*study)->engine().evaluate({})),
                      .colouring = {ColourBy::Job}};
    Drawing drawing = drawView(View::Racks, scene);
    cropBelowGpus(drawing);
    for (Patch& patch : drawing.patches) {
        for (Box& plate : patch.plates) {
            if (!std::ranges::binary_search(marked, plate.target.part.as<HostId>()))
                continue;
            plate.look = {Tint::Accent};
            drawing.pins.push_back({plate.rect.center(), moved, plate.target, patch.zoom.from});
        }
    }
    if (!marked.empty())
        drawing.legend.push_back({{Tint::Accent}, PlacementDialog::tr("host whose work changes")});
    drawing.caption.clear();
    return std::make_shared<const Drawing>(std::move(drawing));
}

QTreeWidget* placementTable(const QString& name, const QStringList& heads)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(heads);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    return table;
}

QTreeWidgetItem* addPlacementRow(QTreeWidget* table, const QStringList& cells)
{
    auto* row = new QTreeWidgetItem(table, cells);
    for (int column = 0; column < cells.size(); ++column)
        row->setToolTip(column, "<p>" + cells[column].toHtmlEscaped() + "</p>");
    return row;
}

void fitPlacementColumns(QTreeWidget* table, int widest)
{
    constexpr int gap = 12;
    for (int column = 0; column < table->columnCount(); ++column) {
        table->resizeColumnToContents(column);
        if (column + 1 < table->columnCount())
            table->setColumnWidth(column, std::min(table->columnWidth(column) + gap, widest));
    }
}

QWidget* tradeTable(const PlacementStory& story)
{
    const bool moves = !story.moves.empty();
    QTreeWidget* table =
        placementTable(PlacementDialog::tr("The trade"),
                       moves ? QStringList{PlacementDialog::tr("The trade"), PlacementDialog::tr("Before"),
                                           PlacementDialog::tr("After"), QString()}
                             : QStringList{PlacementDialog::tr("As it stands"), QString()});
    table->setObjectName("placementTrade");
    for (const PlacementStory::Trade& trade : story.trade) {
        QTreeWidgetItem* row = addPlacementRow(table, {trade.figure, trade.before, trade.after, trade.verdict});
        const bool isWorse = trade.change == PlacementStory::Trade::Change::Worse;
        const auto colour = [row, isWorse] {
            row->setForeground(3, QColor(textColourOf(isWorse ? looks::slowed : looks::healthy)));
        };
        colour();
        whenThemeChanges(table, colour);
    }
    table->header()->setMinimumSectionSize(40);
    fitPlacementColumns(table, 340);
    return table;
}

QWidget* placementRemarks(const PlacementStory& story, const QStringList& remarks)
{
    Markup markup;
    for (const QString& line : story.uncleared)
        markup.paragraph().tinted(line, looks::slowed);
    for (const QString& line : remarks + QStringList(story.notes.begin(), story.notes.end()))
        markup.paragraph().plain(line);
    auto* text = new LinkedText;
    text->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setAccessibleName(PlacementDialog::tr("Notes"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(text);
    text->setMarkup(markup);
    return area;
}

} // namespace

PlacementPreview PlacementPreview::of(SharedProposal proposal)
{
    const std::vector<HostId> marked = hostsMovedOn(*proposal);
    PlacementPreview preview{.story = tellPlacement(*proposal)};
    preview.racks = {racksWithMarks(proposal->original, marked),
                     marked.empty() ? nullptr : racksWithMarks(proposal->placed, marked)};
    preview.proposal = std::move(proposal);
    return preview;
}

PlacementDialog::PlacementDialog(QWidget* parent)
    : QDialog(parent), m_headline(new LinkedText), m_progress(new QProgressBar), m_body(new QStackedLayout)
{
    setObjectName("placement");
    setWindowTitle(tr("A Safer Placement"));
    m_progress->setAccessibleName(tr("Progress of the search"));
    auto* buttons = new QDialogButtonBox;
    m_keep = buttons->addButton(tr("&Keep This Work in Place"), QDialogButtonBox::ResetRole);
    m_keep->setToolTip(tr("Search again, without moving the work of the selected row"));
    m_again = buttons->addButton(tr("&Search Again"), QDialogButtonBox::ActionRole);
    m_accept = buttons->addButton(tr("Accept"), QDialogButtonBox::AcceptRole);
    m_reject = buttons->addButton(tr("Reject"), QDialogButtonBox::RejectRole);
    // Enter on a row of the moves must not change the design.
    for (QPushButton* button : {m_keep, m_again, m_accept, m_reject})
        button->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_headline);
    layout->addWidget(m_progress);
    layout->addLayout(m_body, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlacementDialog::acceptRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_again, &QPushButton::clicked, this, &PlacementDialog::searchRequested);
    connect(m_keep, &QPushButton::clicked, this, [this] { emit keepRequested(m_chosen); });
    resize(QSize(1280, 680).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

void PlacementDialog::replaceBody(QWidget* body)
{
    if (QWidget* old = m_body->currentWidget()) {
        m_body->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    m_body->addWidget(body);
}

void PlacementDialog::showProgress(int percent)
{
    m_progress->setValue(percent);
    if (m_progress->isVisible())
        return;
    m_headline->setMarkup(Markup().strong(tr("Trying moves, each against the rules, the impact model and the sweep…")));
    replaceBody(new QWidget);
    m_progress->show();
    for (QPushButton* button : {m_keep, m_again, m_accept})
        button->hide();
    m_reject->setText(tr("Cancel"));
}

void PlacementDialog::showProblem(const QString& problem)
{
    m_headline->setMarkup(Markup().tinted(problem, looks::critical));
    m_progress->hide();
    m_keep->hide();
    m_accept->setEnabled(false);
    m_again->show();
    m_reject->setText(tr("Close"));
}

void PlacementDialog::showPreview(const PlacementPreview& preview, const QStringList& remarks)
{
    const bool moves = !preview.story.moves.empty();
    m_headline->setMarkup(Markup().strong(preview.story.headline));
    m_progress->hide();
    m_keep->setVisible(moves);
    m_keep->setEnabled(false);
    m_accept->setVisible(moves);
    m_accept->setEnabled(true);
    m_reject->setText(moves ? tr("Reject") : tr("Close"));

    auto* pictures = new QWidget;
    auto* sides = new QHBoxLayout(pictures);
    sides->setContentsMargins({});
    const std::array titles{moves ? tr("Before") : tr("As it stands"), tr("After")};
    std::array<Canvas*, 2> canvases{};
    for (std::size_t side = 0; side < canvases.size() && preview.racks[side]; ++side) {
        canvases[side] = new Canvas;
        canvases[side]->setAccessibleName(titles[side]);
        canvases[side]->setDrawing(preview.racks[side], false);
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(new QLabel(titles[side]));
        column->addWidget(canvases[side], 1);
        sides->addLayout(column, 1);
    }

    auto* words = new QWidget;
    auto* left = new QVBoxLayout;
    if (moves)
        left->addWidget(makeMoves(preview, canvases), 2);
    left->addWidget(placementRemarks(preview.story, remarks), 1);
    auto* halves = new QHBoxLayout(words);
    halves->setContentsMargins({});
    halves->addLayout(left, 1);
    halves->addWidget(tradeTable(preview.story), 1);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(pictures);
    splitter->addWidget(words);
    splitter->setSizes({3600, 2300});
    replaceBody(splitter);
}

QWidget* PlacementDialog::makeMoves(const PlacementPreview& preview, const std::array<Canvas*, 2>& canvases)
{
    QTreeWidget* table = placementTable(tr("Moves"), {tr("Work"), tr("From"), tr("To"), tr("Why")});
    table->setObjectName("placementMoves");
    for (const PlacementStory::Move& move : preview.story.moves)
        addPlacementRow(table, {move.what, move.from, move.to, move.why});
    fitPlacementColumns(table, 170);
    connect(table, &QTreeWidget::itemSelectionChanged, this, [this, table, canvases, proposal = preview.proposal] {
        m_keep->setEnabled(!table->selectedItems().isEmpty());
        if (table->selectedItems().isEmpty())
            return;
        const PlacementMove& move = proposal->moves[table->indexOfTopLevelItem(table->selectedItems().front())];
        m_chosen = move.workloads;
        for (std::size_t side = 0; side < canvases.size(); ++side) {
            const std::vector<Part> places = move.from.empty() ? asParts(move.hosts) : side == 0 ? move.from : move.to;
            canvases[side]->setSelected([places](Part part) { return contains(places, part); });
            canvases[side]->reveal(places.front());
        }
    });
    return table;
}

} // namespace faultmap
