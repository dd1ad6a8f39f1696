#include "widgets/dialogs/import/assumptions_page.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace faultmap {
namespace {

/// Empty if there is none.
QString rackPatternProblem(const QString& pattern)
{
    const QRegularExpression expression(pattern);
    if (!expression.isValid())
        return AssumptionsPage::tr("This is not a regular expression: %1.").arg(expression.errorString());
    if (!pattern.isEmpty() && expression.captureCount() == 0)
        return AssumptionsPage::tr("Put brackets round the part of the name that is the rack.");
    return {};
}

} // namespace

AssumptionsPage::AssumptionsPage(ImportSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_speed(makeImportField("importSpeed", "400G")),
      m_rackPattern(makeImportField("importRackPattern", R"(^(r\d+)-)")), m_speedHelp(new LinkedText),
      m_rackHelp(new LinkedText)
{
    const ImportOptions& options = session.request().options;
    m_speed->setText(options.speed ? QString::fromStdString(spell(*options.speed)) : QString());
    m_rackPattern->setText(QString::fromStdString(options.rackPattern));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 14, 0, 0);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("Spee&d of cables that have none:"), m_speed);
    form->addRow(m_speedHelp);
    form->addItem(new QSpacerItem(0, 14));
    form->addRow(tr("&Rack pattern:"), m_rackPattern);
    form->addRow(m_rackHelp);
    for (LinkedText* help : {m_speedHelp, m_rackHelp})
        help->setFocusPolicy(Qt::NoFocus);
    for (QLineEdit* field : {m_speed, m_rackPattern})
        connect(field, &QLineEdit::textEdited, this, &AssumptionsPage::takeFields);
    setFocusProxy(m_speed);
    takeFields();
}

void AssumptionsPage::takeFields()
{
    const std::string typedSpeed = m_speed->text().trimmed().toStdString();
    const Parsed<Speed> speed = parseSpeed(typedSpeed);
    const bool hasSpeed = speed && *speed > Speed();
    const QString speedProblem =
        typedSpeed.empty() || hasSpeed ? QString() : tr("Give a speed above zero with its unit, such as 400G.");
    const QString rackProblem = rackPatternProblem(m_rackPattern->text());
    m_valid = speedProblem.isEmpty() && rackProblem.isEmpty();

    const auto explain = [](LinkedText* label, const QString& problem, const QString& help) {
        label->setMarkup(problem.isEmpty() ? Markup().tinted(help, {Tint::Muted})
                                           : Markup().tinted(problem, looks::critical));
    };
    explain(m_speedHelp, speedProblem, tr("A speed that a file gives is kept."));
    explain(m_rackHelp, rackProblem,
            tr("A regular expression. What its first group matches in a device's name is the rack: "
               "^(r\\d+)- puts r12-gpu03 in rack r12."));
    m_session.edit([&](ImportRequest& request) {
        request.options.speed = hasSpeed ? std::optional(*speed) : std::nullopt;
        request.options.rackPattern = rackProblem.isEmpty() ? m_rackPattern->text().toStdString() : std::string();
    });
}

} // namespace faultmap
