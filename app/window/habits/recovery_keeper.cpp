#include "app/window/habits/recovery_keeper.h"

#include <QUuid>

namespace faultmap {

RecoveryKeeper::RecoveryKeeper(Document& document, QString folder) : m_document(document), m_folder(std::move(folder))
{
    m_writing.emplace([this](const Outcome& problem) { takeOutcome(problem); });
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] {
        if (m_writing)
            m_writing->request([step = nextStep()](const auto&) { return step(); });
    });
    connect(&document, &Document::sourceStateChanged, this, &RecoveryKeeper::follow);
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_writing.reset(); // Waits for a write that is under way.
    nextStep()();
}

void RecoveryKeeper::giveUp()
{
    m_isGivenUp = true;
    m_writing.reset();
    nextStep()();
}

void RecoveryKeeper::supersede(std::shared_ptr<RecoveryCopy> copy)
{
    m_superseded.push_back(std::move(copy));
    m_soon.start(0);
}

void RecoveryKeeper::follow()
{
    constexpr int longestWait = 400;
    // Not put off by further edits, so that steady typing is copied too.
    if (m_document.isModified() && !m_soon.isActive())
        m_soon.start(longestWait);
    else if (!m_document.isModified() && m_own)
        m_soon.start(0);
}

std::function<RecoveryKeeper::Outcome()> RecoveryKeeper::nextStep()
{
    const std::optional<UnsavedEdits> edits = m_isGivenUp ? std::nullopt : m_document.unsavedEdits();
    if (edits && !m_own)
        m_own = RecoveryCopy::claim(m_folder, QUuid::createUuid().toString(QUuid::WithoutBraces));
    return [edits, own = m_own, superseded = m_superseded, folder = m_folder]() -> Outcome {
        if (edits && !own)
            return Diagnostic{
                Diagnostic::Level::Error, {folder.toStdString()}, Message("the folder cannot be written")};
        if (Outcome problem = edits ? own->write(*edits) : std::nullopt)
            return problem;
        if (!edits && own)
            own->remove();
        for (const std::shared_ptr<RecoveryCopy>& copy : superseded)
            copy->remove();
        return std::nullopt;
    };
}

void RecoveryKeeper::takeOutcome(const Outcome& problem)
{
    if (!std::exchange(m_hasWarned, problem.has_value()) && problem)
        emit notice(tr("Your edits would not survive a crash, so save them soon. %1").arg(describe(*problem)));
}

} // namespace faultmap
