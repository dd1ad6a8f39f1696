#include "widgets/dialogs/templates/new_cluster_dialog.h"

#include "model/cluster/templates/template_cluster.h"
#include "model/formats/templates/template_file.h"
#include "model/wording/templates/template_wording.h"
#include "model/wording/terms.h"
#include "widgets/canvas/canvas.h"
#include "widgets/dialogs/templates/template_form.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QShowEvent>
#include <QToolButton>

namespace faultmap {

NewClusterDialog::NewClusterDialog(QWidget* parent)
    : QDialog(parent), m_form(new TemplateForm), m_canvas(new Canvas), m_outcome(new LinkedText),
      m_status(new LinkedText), m_create(new QPushButton(tr("&Create"))),
      m_previews([this](Preview preview) { showPreview(std::move(preview)); }), m_drawings([this](Drawing drawing) {
          m_canvas->setDrawing(std::make_shared<const Drawing>(std::move(drawing)), false);
          m_status->setMarkup({});
      })
{
    setObjectName("newCluster");
    setWindowTitle(tr("New Cluster"));
    setAttribute(Qt::WA_WindowPropagation);
    resize((parent->size() * 0.95).boundedTo({1400, 860}));
    m_form->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    m_canvas->setObjectName("templateCanvas");
    m_outcome->setObjectName("templateOutcome");
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(5 * (fontMetrics().height() + 5));
    m_status->setFocusPolicy(Qt::NoFocus);

    auto* result = new QVBoxLayout;
    result->addLayout(makeViewTabs());
    result->addWidget(m_canvas, 1);
    result->addWidget(m_outcome);
    auto* body = new QHBoxLayout;
    body->setSpacing(18);
    body->addWidget(m_form);
    body->addLayout(result, 1);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(m_create, QDialogButtonBox::AcceptRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addLayout(body, 1);
    layout->addLayout(foot);
    m_create->setDefault(true);
    m_form->setFocus();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_previews.request([plan = m_plan](const auto& cancelled) { return previewOf(plan, *cancelled); });
    });
    connect(m_form, &TemplateForm::changed, this, &NewClusterDialog::takeRequest);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewClusterDialog::requestCreation);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewClusterDialog::done(int result)
{
    stopWork();
    m_canvas->setDrawing(std::make_shared<const Drawing>(), false);
    QDialog::done(result);
}

void NewClusterDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous())
        takeRequest();
}

NewClusterDialog::Preview NewClusterDialog::previewOf(const TemplatePlan& plan, const std::atomic<bool>& cancelled)
{
    const auto cluster = std::make_shared<const Cluster>(buildTemplate(plan));
    if (cancelled)
        return {};
    const auto study = Study::create(cluster);
    if (!study)
        return {.problem = study.error()};
    if (cancelled)
        return {};
    Preview preview{.scene = {*study, std::make_shared<const Impact>((*study)->engine().evaluate({}))},
                    .source = writeTemplateFile(plan.request, *cluster)};
    preview.scene.colouring = {plan.request.exampleLoad ? ColourBy::Job : ColourBy::Rail};
    for (const SummaryLine& line : tellTemplateCounts(plan, *cluster))
        preview.counts.push_back({line.topic, line.text});
    return preview;
}

QLayout* NewClusterDialog::makeViewTabs()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    auto* tabs = new QButtonGroup(this);
    for (const View view : {View::Fabric, View::Racks, View::Rails}) {
        auto* tab = new QToolButton;
        tabs->addButton(tab);
        row->addWidget(tab);
        tab->setObjectName("tab");
        tab->setText(titleOf(view));
        tab->setToolTip(questionOf(view));
        tab->setCheckable(true);
        tab->setChecked(view == m_view);
        connect(tab, &QToolButton::clicked, this, [this, view] {
            m_view = view;
            draw();
        });
    }
    row->addStretch();
    return row;
}

void NewClusterDialog::stopWork()
{
    m_pause.stop();
    m_previews.cancel();
    m_drawings.cancel();
    m_preview = {};
    m_createWhenBuilt = false;
}

void NewClusterDialog::takeRequest()
{
    constexpr std::chrono::milliseconds betweenKeys(120);
    stopWork();
    const Parsed<TemplateRequest> request = m_form->request();
    if (!request)
        return showRefusal({request.error()});
    const auto outcome = planTemplate(*request);
    if (const auto* refusal = std::get_if<TemplateRefusal>(&outcome))
        return showRefusal(*refusal);
    m_plan = std::get<TemplatePlan>(outcome);
    m_outcome->setMarkup(Markup().tinted(tr("Building the cluster…"), {Tint::Muted}));
    m_create->setEnabled(true);
    m_pause.start(betweenKeys);
}

void NewClusterDialog::showRefusal(const TemplateRefusal& refusal)
{
    Markup markup;
    markup.tinted(filled(tr("This cannot be built: %1."), {translated(refusal.reason)}), looks::critical);
    if (refusal.sizes.below || refusal.sizes.above || refusal.radix)
        markup.paragraph().strong(tr("Nearest possible:"));
    const QString gap(3, QChar::Nbsp);
    for (const std::optional<int>& size : {refusal.sizes.below, refusal.sizes.above})
        if (size)
            markup.plain(gap).command(counted(*size, PartKind::Gpu), [this, gpus = *size] { m_form->setGpus(gpus); });
    if (refusal.radix)
        markup.plain(gap).command(tr("radix %1").arg(*refusal.radix),
                                  [this, radix = *refusal.radix] { m_form->setRadix(radix); });
    m_outcome->setMarkup(std::move(markup));
    m_status->setMarkup({});
    m_create->setEnabled(false);
    m_canvas->setDrawing(std::make_shared<const Drawing>(Drawing{.notice = tr("These sizes make no cluster.")}), false);
}

void NewClusterDialog::showPreview(Preview preview)
{
    m_preview = std::move(preview);
    if (!m_preview.scene.study)
        return showRefusal({m_preview.problem});
    m_outcome->setMarkup(Markup().table(m_preview.counts));
    draw();
    if (std::exchange(m_createWhenBuilt, false))
        requestCreation();
}

void NewClusterDialog::draw()
{
    if (!m_preview.scene.study)
        return;
    m_status->setMarkup(Markup().tinted(tr("Drawing…"), {Tint::Muted}));
    m_drawings.request([scene = m_preview.scene, view = m_view](const auto&) { return drawView(view, scene); });
}

void NewClusterDialog::requestCreation()
{
    if (isBuilding()) {
        m_createWhenBuilt = true;
    } else if (m_preview.scene.study) {
        // A copy, since closing the dialog drops the preview.
        const std::string source = m_preview.source;
        emit createRequested(source, QString::fromStdString(m_preview.scene.cluster().name));
    }
}

} // namespace faultmap
