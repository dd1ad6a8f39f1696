#pragma once

#include "model/formats/import_options.h"

#include <QDialog>

class QComboBox;

namespace faultmap {

/// Asks which of a sheet's columns hold what, beside its first rows.
class ColumnsDialog : public QDialog {
    Q_OBJECT

public:
    using Columns = std::map<SheetColumn, std::string>;

    /// It starts from the reader's guess if `chosen` is empty.
    ColumnsDialog(const QString& path, const Columns& chosen, QWidget* parent);

    /// By their numbers, which unlike headings cannot repeat.
    Columns columns() const;

private:
    /// Empty if the choice is one that cables can be read by.
    QString problem() const;

    std::map<SheetColumn, QComboBox*> m_choices;
};

} // namespace faultmap
