#pragma once

#include "widgets/dialogs/import/import_parts.h"
#include "widgets/dialogs/import/import_session.h"

namespace faultmap {

/// What the user can supply where the files are silent: a speed for cables, and a pattern for racks.
class AssumptionsPage : public QWidget {
    Q_OBJECT

public:
    explicit AssumptionsPage(ImportSession& session, QWidget* parent = nullptr);

    /// False while a field holds something that cannot be used.
    bool isValid() const { return m_valid; }

private:
    void takeFields();

    ImportSession& m_session;
    QLineEdit* m_speed;
    QLineEdit* m_rackPattern;
    LinkedText* m_speedHelp;
    LinkedText* m_rackHelp;
    bool m_valid = true;
};

} // namespace faultmap
