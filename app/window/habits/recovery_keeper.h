#pragma once

#include "app/window/habits/recovery_copy.h"

namespace faultmap {

/// Keeps a copy of the document's unsaved edits for as long as there are any. It never writes the user's own file.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Document& document, QString folder);
    /// Edits that were neither saved nor given up stay for the next start.
    ~RecoveryKeeper() override;

    /// The user has agreed to lose whatever is unsaved, and the window closes.
    void giveUp();
    /// The document now holds this copy's edits. It is removed once they are safe in this window's own.
    void supersede(std::shared_ptr<RecoveryCopy> copy);

signals:
    void notice(const QString& message);

private:
    using Outcome = std::optional<Diagnostic>;

    void follow();
    /// What brings the folder into step with the document as it is now. It may run on any thread.
    std::function<Outcome()> nextStep();
    void takeOutcome(const Outcome& problem);

    Document& m_document;
    QString m_folder;
    std::shared_ptr<RecoveryCopy> m_own;
    std::vector<std::shared_ptr<RecoveryCopy>> m_superseded;
    QTimer m_soon;
    bool m_isGivenUp = false;
    bool m_hasWarned = false;
    std::optional<LatestTask<Outcome>> m_writing;
};

} // namespace faultmap
