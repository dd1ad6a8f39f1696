#include "widgets/panels/table_panel.h"

#include "model/cluster/names.h"
#include "model/formats/csv_writer.h"
#include "model/formats/input_text.h"
#include "widgets/canvas/appearance.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeView>

namespace faultmap {

void RowsModel::setRows(TableRows rows)
{
    beginResetModel();
    m_sortColumn = -1;
    m_rows = std::move(rows);
    m_searchable.clear();
    arrange();
    endResetModel();
}

void RowsModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed().toLower();
    arrange();
    endResetModel();
}

void RowsModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void RowsModel::arrange()
{
    for (std::size_t row = m_searchable.size(); row < m_rows.count && !m_filter.isEmpty(); ++row) {
        QString& words = m_searchable.emplace_back();
        for (int column = 0; column < m_rows.heads.size(); ++column)
            words += m_rows.text(row, column).toLower() + '\n';
    }
    m_shown.clear();
    for (std::size_t row = 0; row < m_rows.count; ++row)
        if (m_filter.isEmpty() || m_searchable[row].contains(m_filter))
            m_shown.push_back(row);
    if (m_sortColumn >= 0)
        sortShown();
}

void RowsModel::sortShown()
{
    std::vector<std::pair<std::optional<double>, std::string>> keys(m_rows.count);
    for (const std::size_t row : m_shown) {
        keys[row].first = m_rows.number ? m_rows.number(row, m_sortColumn) : std::nullopt;
        if (!keys[row].first)
            keys[row].second = m_rows.text(row, m_sortColumn).toStdString();
    }
    std::stable_sort(m_shown.begin(), m_shown.end(), [&](std::size_t a, std::size_t b) {
        if (m_sortOrder == Qt::DescendingOrder)
            std::swap(a, b);
        return keys[a].first != keys[b].first ? keys[a].first < keys[b].first
                                              : naturalLess(keys[a].second, keys[b].second);
    });
}

QByteArray RowsModel::asCsv() const
{
    std::vector<QStringList> lines{m_rows.heads};
    for (const std::size_t row : m_shown) {
        QStringList& cells = lines.emplace_back();
        for (int column = 0; column < m_rows.heads.size(); ++column)
            cells.append(m_rows.text(row, column));
    }
    return writeCsv(lines);
}

int RowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.heads.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const std::size_t row = m_shown[index.row()];
    if (role == Qt::DisplayRole)
        return m_rows.text(row, index.column());
    if (role == Qt::ToolTipRole)
        return "<p>" + m_rows.text(row, index.column()).toHtmlEscaped() + "</p>";
    if (role == Qt::DecorationRole && index.column() == 0 && m_rows.look)
        if (const std::optional<Look> look = m_rows.look(row))
            return swatchPixmap(*look, qApp->devicePixelRatio());
    return {};
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_rows.heads.value(section) : QVariant();
}

TablePanel::TablePanel(QWidget* parent)
    : QWidget(parent), m_model(new RowsModel(this)), m_summary(new LinkedText), m_filter(new QLineEdit),
      m_table(new QTreeView), m_head(new QHBoxLayout), m_body(new QHBoxLayout),
      m_saving([this](const std::optional<Diagnostic>& problem) {
          if (problem)
              QMessageBox::warning(this, tr("Export CSV"), "<p>" + describe(*problem).toHtmlEscaped() + "</p>");
      })
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the rows"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(110);
    auto* csv = new QPushButton(tr("Export CSV…"));
    m_table->setModel(m_model);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);

    m_table->setAllColumnsShowFocus(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->header()->setResizeContentsPrecision(50);
    m_table->setSortingEnabled(true);

    m_head->setContentsMargins(10, 4, 8, 4);
    m_head->setSpacing(6);
    m_head->addWidget(m_summary, 1);
    m_head->addWidget(m_filter);
    m_head->addWidget(csv);
    m_body->addWidget(m_table, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_head);
    layout->addLayout(m_body, 1);
    setFocusProxy(m_table);

    const auto choose = [this](const QModelIndex& index) { emit rowChosen(m_model->sourceRow(index.row())); };
    connect(m_table, &QTreeView::clicked, this, choose);
    connect(m_table, &QTreeView::activated, this, choose);
    connect(m_table, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->sourceRow(index.row())); });
    connect(m_filter, &QLineEdit::textChanged, m_model, &RowsModel::setFilter);
    connect(csv, &QPushButton::clicked, this, &TablePanel::exportCsv);
}

void TablePanel::addControl(QWidget* control)
{
    const int place = m_head->indexOf(m_filter);
    m_head->insertWidget(place, control);
    setTabOrder(m_head->itemAt(place - 1)->widget(), control);
}

void TablePanel::setRows(TableRows rows, Markup summary)
{
    m_model->setRows(std::move(rows));
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_summary->setMarkup(std::move(summary));
    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 6, 250));
    }
}

void TablePanel::exportCsv()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Export CSV"), objectName() + ".csv", tr("CSV (*.csv)"));
    if (!path.isEmpty())
        m_saving.append([path, make = csvMaker()](const auto&) { return saveFile(path, make()); });
}

std::function<QByteArray()> TablePanel::csvMaker() const
{
    return [csv = m_model->asCsv()] { return csv; };
}

} // namespace faultmap
