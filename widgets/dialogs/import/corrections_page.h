#pragma once

#include "widgets/dialogs/import/import_parts.h"
#include "widgets/dialogs/import/import_session.h"

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace faultmap {

/// The devices in groups of like ones, with a form that corrects a group or some of it.
class CorrectionsPage : public QWidget {
    Q_OBJECT

public:
    explicit CorrectionsPage(ImportSession& session, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGroups();
    void showChosen();
    void showFieldsOfKind();
    /// Null if there is none.
    const DeviceGroup* chosen() const;
    Parsed<Correction> typedCorrection() const;
    void apply();

    ImportSession& m_session;
    QTreeWidget* m_list;
    QFormLayout* m_form;
    QLineEdit* m_names;
    QComboBox* m_kind;
    QLineEdit* m_type;
    QSpinBox* m_gpus;
    QComboBox* m_tier;
    LinkedText* m_problem;
    QPushButton* m_apply;
    QPushButton* m_undo;
    std::string m_followed; ///< The device whose group stays chosen when the groups change.
};

} // namespace faultmap
