#pragma once

#include "model/live/live_source.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace faultmap {

/// Asks which server to poll, and how. It deletes itself when closed.
class PollDialog : public QDialog {
    Q_OBJECT

public:
    PollDialog(const LiveSource& last, QWidget* parent);

    void accept() override;

signals:
    void chosen(const faultmap::LiveSource& source, faultmap::Duration interval);

private:
    bool isPrometheus() const;
    void showKind();

    QComboBox* m_kind;
    QLineEdit* m_url;
    QComboBox* m_span;
    QSpinBox* m_interval;
    QLabel* m_problem;
};

} // namespace faultmap
