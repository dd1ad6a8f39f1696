#include "widgets/dialogs/forms/workloads_panel.h"

#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace faultmap {

WorkloadsPanel::WorkloadsPanel(QWidget* parent)
    : QStackedWidget(parent), m_list(new QTreeWidget), m_listVerdict(new LinkedText), m_title(new LinkedText),
      m_scroller(new QScrollArea), m_formVerdict(new LinkedText), m_apply(new QPushButton(tr("Apply")))
{
    setObjectName("workloadsPanel");
    setMinimumWidth(330);
    addWidget(makeListPage());
    addWidget(makeFormPage());
}

QWidget* WorkloadsPanel::makeListPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* adding = new QHBoxLayout;
    for (const auto& [kind, text] :
         {std::pair(WorkloadKind::Job, tr("Add Job")), std::pair(WorkloadKind::Service, tr("Add Service")),
          std::pair(WorkloadKind::Tenant, tr("Add Tenant"))}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, added = kind] { emit addRequested(added); });
        adding->addWidget(button);
    }
    m_list->setObjectName("workloadList");
    m_list->setAccessibleName(tr("Jobs, services and tenants"));
    m_list->setHeaderLabels({tr("Name"), tr("Kind"), tr("GPUs")});
    m_list->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(70);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* changing = new QHBoxLayout;
    changing->addStretch();
    for (const auto& [text, signal] : {std::pair(tr("Edit"), &WorkloadsPanel::editRequested),
                                       std::pair(tr("Remove"), &WorkloadsPanel::removeRequested)}) {
        auto* button = new QPushButton(text);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, this, [this, request = signal] { (this->*request)(current()); });
        connect(m_list, &QTreeWidget::currentItemChanged, button,
                [button](const QTreeWidgetItem* item) { button->setEnabled(item != nullptr); });
        changing->addWidget(button);
    }
    connect(m_list, &QTreeWidget::itemActivated, this, [this] { emit editRequested(current()); });
    column->addLayout(adding);
    column->addWidget(m_list, 1);
    column->addWidget(m_listVerdict);
    column->addLayout(changing);
    return page;
}

QWidget* WorkloadsPanel::makeFormPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 8);
    m_title->setContentsMargins(12, 0, 12, 0);
    m_formVerdict->setContentsMargins(12, 0, 12, 0);
    m_formVerdict->setObjectName("formVerdict");
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto* cancel = new QPushButton(tr("Cancel"));
    m_apply->setDefault(true);
    connect(m_apply, &QPushButton::clicked, this, &WorkloadsPanel::applyRequested);
    connect(cancel, &QPushButton::clicked, this, &WorkloadsPanel::cancelRequested);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(12, 0, 12, 0);
    buttons->addStretch();
    buttons->addWidget(m_apply);
    buttons->addWidget(cancel);
    column->addWidget(m_title);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_formVerdict);
    column->addLayout(buttons);
    return page;
}

const WorkloadName& WorkloadsPanel::current() const
{
    return m_listed[static_cast<std::size_t>(m_list->currentIndex().row())];
}

void WorkloadsPanel::setCluster(const Cluster& cluster)
{
    const int row = m_list->currentIndex().row();
    m_list->clear();
    m_listed.clear();
    QList<QTreeWidgetItem*> items;
    std::map<TenantId, std::size_t> gpusOfTenant;
    for (const auto& [kind, partKind, word] : {std::tuple(WorkloadKind::Job, PartKind::Job, tr("job")),
                                               std::tuple(WorkloadKind::Service, PartKind::Service, tr("service")),
                                               std::tuple(WorkloadKind::Tenant, PartKind::Tenant, tr("tenant"))}) {
        for (std::size_t index = 0; index < cluster.count(partKind); ++index) {
            const Part part(partKind, index);
            const auto tenant = part.as<TenantId>();
            const std::size_t gpus = tenant ? gpusOfTenant[tenant] : cluster.gpusOf(part).size();
            if (!tenant)
                gpusOfTenant[cluster.tenantOf(part)] += gpus;
            m_listed.push_back({kind, referenceTo(cluster, part)});
            items.append(
                new QTreeWidgetItem({QString::fromStdString(m_listed.back().name), word, figures::count(gpus)}));
            items.back()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(items.value(std::min<qsizetype>(std::max(row, 0), items.size() - 1)));
    m_listVerdict->setMarkup(items.isEmpty() ? Markup().plain(tr("Nothing runs on this cluster yet.")) : Markup());
}

void WorkloadsPanel::showForm(WorkloadForm* form)
{
    if (QWidget* old = m_scroller->takeWidget())
        old->deleteLater();
    m_form = form;
    setCurrentIndex(form ? 1 : 0);
    if (!form) {
        m_list->setFocus();
        return;
    }
    const EntryEdit edit = form->edit();
    const auto kind = static_cast<std::size_t>(edit.kind);
    Markup title;
    title.strong(edit.before ? std::array{tr("Job %1"), tr("Service %1"), tr("Tenant %1")}[kind].arg(
                                   QString::fromStdString(edit.before["name"].text))
                             : std::array{tr("New job"), tr("New service"), tr("New tenant")}[kind]);
    if (form->gpuField())
        title.lineBreak().tinted(tr("Drag over the diagram to choose hosts: Shift adds, Ctrl removes, a click toggles "
                                    "one. The right button pans."),
                                 {Tint::Muted});
    m_title->setMarkup(title);
    m_scroller->setWidget(form);
    form->setAutoFillBackground(false);
    m_scroller->viewport()->setAutoFillBackground(false);
    showVerdict({});
    form->setFocus();
    if (auto* name = qobject_cast<QLineEdit*>(form->focusProxy()))
        name->selectAll();
    // The form was made last, and so would come after the buttons.
    QWidget* last = form->focusProxy();
    while (form->isAncestorOf(last->nextInFocusChain()))
        last = last->nextInFocusChain();
    for (QPushButton* button : m_apply->parentWidget()->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(last, button), button);
}

void WorkloadsPanel::showVerdict(const QStringList& errors, const QStringList& warnings, const QStringList& remarks)
{
    constexpr qsizetype mostOfAKind = 3;
    Markup markup;
    for (const auto& [lines, look] : {std::pair(errors, looks::stopped), std::pair(warnings, looks::slowed),
                                      std::pair(remarks, Look{Tint::Muted})}) {
        QStringList shown = lines.mid(0, mostOfAKind);
        if (lines.size() > mostOfAKind)
            shown.append(tr("…and %1 more.").arg(lines.size() - mostOfAKind));
        for (const QString& line : std::as_const(shown))
            (markup.html().isEmpty() ? markup : markup.lineBreak()).tinted(line, look);
    }
    (m_form ? m_formVerdict : m_listVerdict)->setMarkup(markup);
    m_apply->setEnabled(errors.isEmpty());
}

bool WorkloadsPanel::event(QEvent* event)
{
    if (!m_form || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return QStackedWidget::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QStackedWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Escape) {
        emit cancelRequested();
    } else if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
               event->type() == QEvent::KeyPress && button && !button->inherits("QCheckBox")) {
        button->click();
    } else if (event->type() == QEvent::KeyPress) {
        emit applyRequested();
    }
    return true;
}

} // namespace faultmap
