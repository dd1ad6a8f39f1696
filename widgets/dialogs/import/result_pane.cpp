#include "widgets/dialogs/import/result_pane.h"

#include "model/formats/import_wording.h"
#include "model/wording/cluster_summary.h"
#include "model/wording/language/typography.h"
#include "widgets/canvas/canvas.h"
#include "widgets/diagrams/captions.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace faultmap {
namespace {

Markup countsOfPreview(const ImportPreview& preview)
{
    if (!preview.scene.study)
        return Markup().strong(ResultPane::tr("No cluster yet"));
    const Cluster& cluster = preview.scene.cluster();
    QStringList more;
    for (const PartKind kind : {PartKind::Rack, PartKind::Feed, PartKind::Job, PartKind::Service, PartKind::Tenant})
        if (cluster.count(kind) > 0 || kind == PartKind::Rack || kind == PartKind::Job)
            more.append(counted(cluster.count(kind), kind));
    return Markup().strong(tellSize(cluster)).lineBreak().tinted(dotted(more), {Tint::Muted});
}

Markup guessesOfPreview(const ImportPreview& preview)
{
    // A guess about one file is listed here too, where it is seen without choosing that file.
    std::vector<Diagnostic> all = preview.diagnostics;
    for (const ImportedFile& file : preview.files)
        if (file.used)
            all.insert(all.end(), file.diagnostics.begin(), file.diagnostics.end());
    Markup markup;
    markup.heading(countTroubles(all) > 0 ? ResultPane::tr("Warnings and guesses") : ResultPane::tr("Guessed"));
    if (all.empty() && preview.scene.study)
        markup.paragraph().tinted(ResultPane::tr("Nothing."), {Tint::Muted});
    addDiagnostics(markup, std::move(all), true);
    return markup;
}

Markup gapsOfPreview(const ImportPreview& preview)
{
    Markup markup;
    markup.heading(ResultPane::tr("Missing"));
    if (preview.gaps.empty() && preview.scene.study)
        markup.paragraph().tinted(ResultPane::tr("Nothing."), {Tint::Muted});
    for (const Gap gap : preview.gaps) {
        const GapWording words = wordingOf(gap);
        markup.paragraph()
            .strong(typography::withLabel(translated(words.topic), {}))
            .plain(translated(words.missing) + ' ');
        markup.tinted(translated(words.howToGet), {Tint::Muted});
    }
    return markup;
}

Markup changesOfPreview(const ImportPreview& preview)
{
    Markup markup;
    markup.heading(ResultPane::tr("Changes to the file"));
    if (preview.changes.empty() && preview.scene.study)
        markup.paragraph().tinted(ResultPane::tr("None."), {Tint::Muted});
    for (const Message& change : preview.changes)
        markup.paragraph().plain(translated(change));
    return markup;
}

} // namespace

ResultPane::ResultPane(ImportSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_counts(new LinkedText), m_canvas(new Canvas), m_guesses(new LinkedText),
      m_outlook(new LinkedText)
{
    setObjectName("importResult");
    m_canvas->setObjectName("importCanvas");
    m_counts->setFocusPolicy(Qt::NoFocus);
    m_counts->setMarkup(Markup().strong(tr("Reading the files…")));
    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(m_counts, 1);
    auto* views = new QButtonGroup(this);
    for (const View view : {View::Racks, View::Fabric, View::Rails}) {
        auto* button = new QToolButton;
        button->setObjectName("tab");
        button->setText(titleOf(view));
        button->setCheckable(true);
        button->setChecked(view == session.view());
        views->addButton(button, static_cast<int>(view));
        head->addWidget(button);
    }
    auto* notes = new QWidget;
    auto* columns = new QHBoxLayout(notes);
    columns->setContentsMargins(0, 4, 0, 0);
    columns->setSpacing(12);
    columns->addWidget(makeScrolling(m_guesses, tr("Guessed")), 1);
    columns->addWidget(makeScrolling(m_outlook, tr("What is missing or would change")), 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_canvas);
    splitter->addWidget(notes);
    splitter->setSizes({640, 360});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(splitter, 1);

    connect(views, &QButtonGroup::idClicked, this, [this](int view) { m_session.setView(static_cast<View>(view)); });
    connect(&session, &ImportSession::previewChanged, this, &ResultPane::showPreview);
    connect(&session, &ImportSession::drawn, this,
            [this](const std::shared_ptr<const Drawing>& drawing) { m_canvas->setDrawing(drawing, false); });
}

void ResultPane::showPreview()
{
    const ImportPreview& preview = m_session.preview();
    m_counts->setMarkup(countsOfPreview(preview));
    m_guesses->setMarkup(guessesOfPreview(preview));
    m_outlook->setMarkup(m_session.request().purpose == ImportPurpose::Refresh ? changesOfPreview(preview)
                                                                               : gapsOfPreview(preview));
}

} // namespace faultmap
