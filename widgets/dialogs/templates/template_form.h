#pragma once

#include "model/cluster/templates/template_plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace faultmap {

/// The choice of a template, and its sizes.
class TemplateForm : public QWidget {
    Q_OBJECT

public:
    explicit TemplateForm(QWidget* parent = nullptr);

    /// Or what is wrong with a field.
    Parsed<TemplateRequest> request() const;
    void setGpus(int gpus);
    void setRadix(int radix);

signals:
    void changed();

private:
    TemplateKind kind() const;
    void takeKind();
    NearestSizes neighbouringSizes() const;

    QListWidget* m_kinds;
    QFormLayout* m_fields;
    QSpinBox* m_gpus;
    QSpinBox* m_radix;
    QComboBox* m_speed;
    QComboBox* m_oversubscription;
    QSpinBox* m_hostsPerRack;
    QComboBox* m_planes;
    QLineEdit* m_name;
    QCheckBox* m_exampleLoad;
    bool m_sizeWasChosen = false; ///< Then it stays when the template changes.
};

} // namespace faultmap
