#pragma once

#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/drawing/look.h"
#include "widgets/panels/linked_text.h"

#include <QAbstractTableModel>

class QBoxLayout;
class QLineEdit;
class QTreeView;

namespace faultmap {

/// Rows that are put into words only when they are looked at, so that there can be a great many.
struct TableRows {
    QStringList heads;
    std::size_t count = 0;
    std::function<QString(std::size_t row, int column)> text;
    /// The icon in the first column.
    std::function<std::optional<Look>(std::size_t row)> look;
    /// For a column that sorts by number; none sorts by text.
    std::function<std::optional<double>(std::size_t row, int column)> number;
};

/// Sorts and filters TableRows.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(TableRows rows);
    void setFilter(const QString& text);
    /// The row's place among the rows as they were given.
    std::size_t sourceRow(int shownRow) const { return m_shown[shownRow]; }
    QByteArray asCsv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    void sortShown();

    TableRows m_rows;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<QString> m_searchable; ///< Each row's words, once a filter has needed them.
    std::vector<std::size_t> m_shown;
};

/// A table that sorts, filters and exports, under a line that sums it up.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(QWidget* parent = nullptr);

    void setRows(TableRows rows, Markup summary);
    const RowsModel& model() const { return *m_model; }

signals:
    void rowChosen(std::size_t row);
    /// By a double click or Enter.
    void rowActivated(std::size_t row);

protected:
    /// Puts a control before the filter box.
    void addControl(QWidget* control);
    void setSummary(Markup summary) { m_summary->setMarkup(std::move(summary)); }
    QBoxLayout* body() const { return m_body; }
    /// What is returned runs on a worker.
    virtual std::function<QByteArray()> csvMaker() const;

private:
    void exportCsv();

    RowsModel* m_model;
    LinkedText* m_summary;
    QLineEdit* m_filter;
    QTreeView* m_table;
    QBoxLayout* m_head;
    QBoxLayout* m_body;
    LatestTask<std::optional<Diagnostic>> m_saving;
};

} // namespace faultmap
