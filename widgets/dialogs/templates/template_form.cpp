#include "widgets/dialogs/templates/template_form.h"

#include "model/wording/templates/template_wording.h"
#include "widgets/canvas/appearance.h"
#include "widgets/diagrams/drawing/shapes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace faultmap {
namespace {

/// A template's name over what it is good for.
class TemplateChoicePainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2 + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme = desktopTheme();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (chosen)
            paintBox(*painter, option.rect.adjusted(1, 1, -1, -1), 6, {Tint::Accent}, theme);
        const QRect inside = option.rect.adjusted(10, 5, -4, -5);
        painter->setPen(swatchOf(theme, {Tint::Muted}).text);
        painter->drawText(
            inside, Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(Qt::ToolTipRole).toString(), Qt::ElideRight, inside.width()));
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(swatchOf(theme, {chosen ? Tint::Accent : Tint::Ink}).text);
        painter->drawText(inside, Qt::AlignTop, index.data().toString());
        painter->restore();
    }
};

/// Its arrows go to the next size that can be built.
class PossibleSizeBox : public QSpinBox {
public:
    explicit PossibleSizeBox(std::function<NearestSizes()> neighbours) : m_neighbours(std::move(neighbours)) {}

    void stepBy(int steps) override
    {
        const NearestSizes sizes = m_neighbours();
        setValue((steps > 0 ? sizes.above : sizes.below).value_or(value()));
    }

private:
    std::function<NearestSizes()> m_neighbours;
};

QComboBox* makeTemplateChoices(const QStringList& choices, const QString& usual, bool editable)
{
    auto* box = new QComboBox;
    box->setEditable(editable);
    box->setInsertPolicy(QComboBox::NoInsert);
    if (editable)
        box->setCompleter(nullptr);
    box->addItems(choices);
    box->setCurrentIndex(box->findText(usual));
    return box;
}

} // namespace

TemplateForm::TemplateForm(QWidget* parent)
    : QWidget(parent), m_kinds(new QListWidget), m_fields(new QFormLayout),
      m_gpus(new PossibleSizeBox([this] { return neighbouringSizes(); })), m_radix(new QSpinBox),
      m_speed(makeTemplateChoices({"100G", "200G", "400G", "800G", "1.6T"}, "400G", true)),
      m_oversubscription(makeTemplateChoices({"1:1", "3:2", "2:1", "3:1", "4:1", "7:1"}, "1:1", true)),
      m_hostsPerRack(new QSpinBox), m_planes(makeTemplateChoices({"2", "4", "8"}, "8", false)), m_name(new QLineEdit),
      m_exampleLoad(new QCheckBox(tr("Add an invented example &load")))
{
    m_kinds->setObjectName("templateKinds");
    m_kinds->setAccessibleName(tr("Template"));
    m_kinds->setItemDelegate(new TemplateChoicePainter(m_kinds));
    m_kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const TemplateKind each : allTemplates) {
        auto* item = new QListWidgetItem(titleOf(each), m_kinds);
        item->setToolTip(purposeOf(each));
        item->setData(Qt::AccessibleDescriptionRole, purposeOf(each));
    }
    m_kinds->setCurrentRow(0);
    m_kinds->setMaximumHeight(m_kinds->sizeHintForRow(0) * m_kinds->count() + 2 * m_kinds->frameWidth() + 2);
    m_gpus->setRange(1, 9'999'999);
    m_radix->setRange(leastTemplateRadix, mostTemplateRadix);
    m_radix->setValue(TemplateRequest().radix);
    m_hostsPerRack->setRange(0, mostHostsPerRack);
    m_hostsPerRack->setSpecialValueText(tr("automatic"));
    m_name->setPlaceholderText(tr("the template and its size"));
    m_exampleLoad->setObjectName("templateLoad");
    m_exampleLoad->setToolTip(tr("Tenants, training jobs, a prefill/decode service, spares and QoS"));

    const auto addField = [this](const char* objectName, const QString& label, QWidget* field, const QString& tip) {
        field->setObjectName(objectName);
        field->setToolTip(tip);
        m_fields->addRow(label, field);
    };
    addField("templateGpus", tr("&GPUs"), m_gpus, tr("The arrows go to the next size that can be built."));
    addField("templateRadix", tr("Switch &radix"), m_radix, tr("The ports of one switch"));
    addField("templateSpeed", tr("&Speed"), m_speed, tr("Of a NIC and of a switch port"));
    addField("templateRatio", tr("&Oversubscription"), m_oversubscription,
             tr("A leaf's bandwidth down to its bandwidth up"));
    addField("templateRack", tr("&Hosts in a rack"), m_hostsPerRack, tr("The most that one rack holds"));
    addField("templatePlanes", tr("&Planes"), m_planes, tr("Networks with no cable between them"));
    addField("templateName", tr("&Name"), m_name, {});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_kinds, 1);
    layout->addLayout(m_fields);
    layout->addWidget(m_exampleLoad);
    layout->addStretch();
    setFocusProxy(m_kinds);
    takeKind();

    connect(m_kinds, &QListWidget::currentRowChanged, this, &TemplateForm::takeKind);
    connect(m_gpus, &QSpinBox::valueChanged, this, [this] { m_sizeWasChosen = true; });
    for (QSpinBox* box : {m_gpus, m_radix, m_hostsPerRack})
        connect(box, &QSpinBox::valueChanged, this, &TemplateForm::changed);
    for (QComboBox* box : {m_speed, m_oversubscription, m_planes})
        connect(box, &QComboBox::currentTextChanged, this, &TemplateForm::changed);
    connect(m_name, &QLineEdit::textChanged, this, &TemplateForm::changed);
    connect(m_exampleLoad, &QCheckBox::toggled, this, &TemplateForm::changed);
}

Parsed<TemplateRequest> TemplateForm::request() const
{
    const Parsed<Speed> speed = parseSpeed(m_speed->currentText().trimmed().toStdString());
    if (!speed)
        return speed.error();
    const auto ratio = parseOversubscription(m_oversubscription->currentText().toStdString());
    if (!ratio)
        return ratio.error();
    TemplateRequest made{.kind = kind(),
                         .gpus = m_gpus->value(),
                         .radix = m_radix->value(),
                         .speed = *speed,
                         .oversubscription = *ratio,
                         .planes = m_planes->currentText().toInt(),
                         .exampleLoad = m_exampleLoad->isChecked(),
                         .name = m_name->text().simplified().toStdString()};
    if (m_hostsPerRack->value() > 0 && kind() != TemplateKind::Nvl72)
        made.hostsPerRack = m_hostsPerRack->value();
    return made;
}

void TemplateForm::setGpus(int gpus)
{
    m_gpus->setValue(gpus);
    m_gpus->setFocus();
}

void TemplateForm::setRadix(int radix)
{
    m_radix->setValue(radix);
    m_radix->setFocus();
}

TemplateKind TemplateForm::kind() const
{
    return allTemplates[std::max(0, m_kinds->currentRow())];
}

void TemplateForm::takeKind()
{
    if (!m_sizeWasChosen) {
        const QSignalBlocker notTheUser(m_gpus);
        m_gpus->setValue(usualRequest(kind()).gpus);
    }
    m_fields->setRowVisible(m_planes, kind() == TemplateKind::MultiPlane);
    m_fields->setRowVisible(m_hostsPerRack, kind() != TemplateKind::Nvl72);
    emit changed();
}

NearestSizes TemplateForm::neighbouringSizes() const
{
    const Parsed<TemplateRequest> asked = request();
    return asked ? nearestSizes(*asked) : NearestSizes();
}

} // namespace faultmap
