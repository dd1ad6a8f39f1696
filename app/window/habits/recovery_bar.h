#pragma once

#include "app/window/habits/recovery_copy.h"
#include "app/window/notice_bar.h"

namespace faultmap {

/// Offers, one after another, the edits that earlier runs left unsaved. It stands in the way of nothing.
class RecoveryBar : public NoticeBar {
    Q_OBJECT

public:
    RecoveryBar(Document& document, const QString& folder, QWidget* parent);

signals:
    /// The document now holds this copy's edits.
    void recovered(const std::shared_ptr<faultmap::RecoveryCopy>& copy);

private:
    void offerNext();
    QString tellOf(const UnsavedEdits& edits, const std::optional<InputText>& onDisk) const;
    void discard();

    Document& m_document;
    std::vector<std::shared_ptr<RecoveryCopy>> m_waiting;
    std::shared_ptr<RecoveryCopy> m_offered;
    std::optional<UnsavedEdits> m_edits; ///< Of the offered copy, if it can be read.
    QToolButton* m_recover;
};

} // namespace faultmap
