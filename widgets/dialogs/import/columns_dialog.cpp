#include "widgets/dialogs/import/columns_dialog.h"

#include "model/cluster/names.h"
#include "model/formats/sheets/cabling_sheet.h"
#include "widgets/dialogs/import/import_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include <set>

namespace faultmap {
namespace {

QString labelOfSheetColumn(SheetColumn column)
{
    return std::array{ColumnsDialog::tr("&From device:"), ColumnsDialog::tr("From &port:"),
                      ColumnsDialog::tr("&To device:"),   ColumnsDialog::tr("To po&rt:"),
                      ColumnsDialog::tr("&Speed:"),       ColumnsDialog::tr("From r&ack:"),
                      ColumnsDialog::tr("To rac&k:")}[static_cast<std::size_t>(column)];
}

/// From 1; 0 if it is not there.
int numberOfSheetColumn(const SheetOutline& outline, const ColumnsDialog::Columns& columns, SheetColumn column)
{
    const auto named = columns.find(column);
    if (named == columns.end())
        return 0;
    const int number = QString::fromStdString(named->second).toInt();
    if (number > 0 && number <= std::ssize(outline.headings))
        return number;
    const auto heading = std::ranges::find(outline.headings, lowered(named->second), lowered);
    return heading == outline.headings.end() ? 0 : static_cast<int>(heading - outline.headings.begin()) + 1;
}

QStringList cellsOfSheetRow(const std::vector<std::string>& row)
{
    QStringList cells;
    for (const std::string& cell : row)
        cells.append(QString::fromStdString(cell).simplified());
    return cells;
}

} // namespace

ColumnsDialog::ColumnsDialog(const QString& path, const Columns& chosen, QWidget* parent) : QDialog(parent)
{
    setObjectName("columns");
    setWindowTitle(tr("The Columns of %1").arg(QFileInfo(path).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    auto* layout = new QVBoxLayout(this);
    auto* remark = new LinkedText;
    remark->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const Loaded<InputText> start = peekInputText(path);
    const std::optional<SheetOutline> outline = start.value ? outlineOfSheet(*start.value) : std::nullopt;
    if (!outline) {
        setMinimumWidth(380);
        remark->setMarkup(Markup().plain(tr("This file is not a table of two or more columns.")));
        buttons->setStandardButtons(QDialogButtonBox::Close);
        layout->addWidget(remark);
        layout->addWidget(buttons);
        return;
    }

    QStringList headings = cellsOfSheetRow(outline->headings);
    for (qsizetype index = 0; index < headings.size(); ++index)
        if (headings[index].isEmpty())
            headings[index] = tr("column %1").arg(index + 1);
    QTreeWidget* rows = makeImportList("sheetRows", headings);
    rows->setAccessibleName(tr("The first rows"));
    for (const std::vector<std::string>& row : outline->firstRows)
        rows->addTopLevelItem(new QTreeWidgetItem(cellsOfSheetRow(row)));
    rows->header()->resizeSections(QHeaderView::ResizeToContents);

    const auto check = [this, remark, buttons] {
        const QString wrong = problem();
        remark->setMarkup(Markup().tinted(wrong.isEmpty() ? tr("Each row is one cable.") : wrong, {Tint::Muted}));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(wrong.isEmpty());
    };
    auto* form = new QFormLayout;
    for (const SheetColumn column :
         {SheetColumn::FromDevice, SheetColumn::FromPort, SheetColumn::FromRack, SheetColumn::ToDevice,
          SheetColumn::ToPort, SheetColumn::ToRack, SheetColumn::Speed}) {
        auto* choice = m_choices[column] = new QComboBox;
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(14);
        choice->addItems(QStringList(tr("(none)")) + headings);
        choice->setCurrentIndex(numberOfSheetColumn(*outline, chosen.empty() ? outline->guessed : chosen, column));
        form->addRow(labelOfSheetColumn(column), choice);
        connect(choice, &QComboBox::currentIndexChanged, this, check);
    }
    auto* body = new QHBoxLayout;
    body->setSpacing(16);
    body->addLayout(form);
    body->addWidget(rows, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(remark, 1);
    foot->addWidget(buttons);
    layout->addLayout(body, 1);
    layout->addLayout(foot);
    resize(860, 320);
    check();
}

ColumnsDialog::Columns ColumnsDialog::columns() const
{
    Columns columns;
    for (const auto& [column, choice] : m_choices)
        if (choice->currentIndex() > 0)
            columns[column] = std::to_string(choice->currentIndex());
    return columns;
}

QString ColumnsDialog::problem() const
{
    const Columns chosen = columns();
    if (!chosen.contains(SheetColumn::FromDevice) || !chosen.contains(SheetColumn::ToDevice))
        return tr("Choose the columns of the devices at both ends. The others can be left out.");
    std::set<std::string> taken;
    for (const auto& [column, number] : chosen)
        if (!taken.insert(number).second)
            return tr("\"%1\" is chosen twice.").arg(m_choices.at(column)->currentText());
    return {};
}

} // namespace faultmap
