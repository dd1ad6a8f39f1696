#pragma once

#include <QDialog>

class QLineEdit;

namespace faultmap {

/// Asks why a violation is acceptable, and takes no empty answer.
class WaiverDialog : public QDialog {
    Q_OBJECT

public:
    /// `scope` is what the waiver is on; empty for the whole cluster.
    WaiverDialog(const QString& rule, const QString& scope, const QString& violation, QWidget* parent);

    QString reason() const;

private:
    QLineEdit* m_reason;
};

} // namespace faultmap
