#include "app/window/design/compare/design_comparer.h"

#include "app/commands/compare/design_text.h"
#include "app/window/design/compare/design_examining.h"
#include "app/window/document.h"
#include "model/formats/csv_writer.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPointer>

namespace faultmap {

struct DesignComparer::State {
    using Other = DesignComparisonDialog::Other;
    struct Result {
        ExaminedDesign other;
        ExaminedDesign open;
        ComparedDesigns compared;
    };

    explicit State(DesignComparer& owner)
        : task([this, &owner](Result made) {
              result = std::move(made);
              owner.present();
          })
    {
    }

    int document = 0;
    SharedCluster asOpened;
    Other other = Other::AsOpened;
    QString otherFile;
    bool swapped = false;
    Result result; ///< The latest.
    QPointer<DesignComparisonDialog> dialog;
    std::shared_ptr<std::atomic<int>> percent = std::make_shared<std::atomic<int>>(0);
    QTimer ticker;
    LatestTask<Result> task;
};

DesignComparer::DesignComparer(const DesignSite& site) : m_site(site), m_state(std::make_unique<State>(*this))
{
    connect(&site.document, &Document::presentChanged, this, &DesignComparer::followDocument);
    connect(&site.document, &Document::saved, this, [this] {
        if (m_state->other == State::Other::AsSaved)
            m_state->result.other = {};
        compare();
    });
    connect(&site.document, &Document::sourceStateChanged, this, &DesignComparer::followSource);
    m_state->ticker.setInterval(100);
    connect(&m_state->ticker, &QTimer::timeout, this, [this] { m_state->dialog->showProgress(*m_state->percent); });
}

DesignComparer::~DesignComparer()
{
    delete m_state->dialog;
}

QList<QAction*> DesignComparer::makeActions()
{
    auto* action = new QAction(tr("&Compare Designs…"), this);
    action->setShortcut(tr("Ctrl+Shift+M"));
    action->setEnabled(false);
    connect(&m_site.document, &Document::presentChanged, action,
            [this, action] { action->setEnabled(m_site.document.present().study != nullptr); });
    connect(action, &QAction::triggered, this, &DesignComparer::open);
    return {action};
}

std::optional<ActivityIndicator::Activity> DesignComparer::activity() const
{
    if (!m_state->task.isPending())
        return std::nullopt;
    return ActivityIndicator::Activity{tr("Comparing designs…"), m_state->percent->load(),
                                       [dialog = m_state->dialog] { emit dialog->cancelRequested(); }};
}

void DesignComparer::open()
{
    State& state = *m_state;
    const OpenFiles& files = m_site.document.present();
    if (!state.dialog)
        makeDialog();
    if (!state.dialog->isVisible()) {
        state.dialog->setAssumesJob(files.assumesJob());
        // Unsaved edits are what the user has just been trying.
        if (state.other == State::Other::AsOpened && m_site.document.isModified())
            state.other = State::Other::AsSaved;
    }
    followSource();
    state.dialog->show();
    state.dialog->activateWindow();
    state.result.other = {};
    state.dialog->showProgress(0);
    compare();
    if (state.other == State::Other::AsOpened && state.asOpened == files.asWritten)
        askForFile();
}

void DesignComparer::makeDialog()
{
    using Dialog = DesignComparisonDialog;
    auto* dialog = new Dialog(m_site.window);
    m_state->dialog = dialog;
    connect(dialog, &Dialog::otherChosen, this, [this](State::Other other) {
        m_state->other = other;
        m_state->result.other = {};
        compare();
    });
    connect(dialog, &Dialog::swapRequested, this, [this] {
        m_state->swapped = !m_state->swapped;
        compare();
    });
    connect(dialog, &Dialog::fileRequested, this, &DesignComparer::askForFile);
    connect(dialog, &Dialog::recomparisonRequested, this, &DesignComparer::compare);
    connect(dialog, &Dialog::cancelRequested, this, &DesignComparer::cancel);
    connect(dialog, &Dialog::finished, this, [this] {
        cancel();
        m_state->result = {};
    });
    connect(dialog, &Dialog::copyTextRequested, this, [this] {
        const ComparedDesigns& compared = m_state->result.compared;
        QGuiApplication::clipboard()->setText(comparedDesignsText(compared.names, compared.story));
        emit done(tr("Copied the comparison as text"));
    });
    connect(dialog, &Dialog::copyCsvRequested, this, [this] {
        const ComparedDesigns& compared = m_state->result.compared;
        const QString csv = QString::fromUtf8(writeCsv(comparisonSheet(compared.names, compared.story)));
        QGuiApplication::clipboard()->setText(csv.startsWith(QChar::ByteOrderMark) ? csv.mid(1) : csv);
        emit done(tr("Copied the comparison as CSV"));
    });
}

void DesignComparer::askForFile()
{
    const QString near = m_state->otherFile.isEmpty() ? m_site.document.present().path : m_state->otherFile;
    auto* chooser = new QFileDialog(m_state->dialog, tr("Compare with Another Design"), QFileInfo(near).path());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_state->otherFile = path;
        emit m_state->dialog->otherChosen(State::Other::File);
    });
    chooser->open();
}

void DesignComparer::followDocument()
{
    State& state = *m_state;
    const OpenFiles& files = m_site.document.present();
    if (files.document != state.document) {
        state.document = files.document;
        state.asOpened = files.asWritten;
        if (state.other != State::Other::File)
            state.result.other = {};
    }
    if (files.asWritten != state.result.open.asWritten) {
        state.result.open = {.asWritten = files.asWritten};
        compare();
    }
}

void DesignComparer::followSource()
{
    if (m_state->dialog)
        m_state->dialog->setSourceBroken(m_site.document.sourceState() == SourceState::Broken);
}

void DesignComparer::compare()
{
    State& state = *m_state;
    const OpenFiles& files = m_site.document.present();
    if (!state.dialog || !state.dialog->isVisible() || !files.asWritten)
        return;
    const bool isSaved = m_site.document.isEditable();
    if (state.other == State::Other::AsSaved && !isSaved)
        state.other = State::Other::AsOpened;
    state.dialog->setChoices(isSaved, QFileInfo(state.otherFile).fileName(), state.other);

    const QString name = QFileInfo(files.path).fileName();
    ExaminedDesign open = state.result.open;
    open.asWritten = files.asWritten;
    open.name = files.asWritten == state.asOpened ? name : tr("%1 as edited").arg(name);
    ExaminedDesign other = state.result.other;
    if (state.other == State::Other::AsOpened) {
        other.name = tr("%1 as opened").arg(name);
        other.asWritten = state.asOpened;
    } else if (state.other == State::Other::AsSaved) {
        other.name = tr("%1 as saved").arg(name);
        other.path = files.path;
    } else {
        const QString otherName = QFileInfo(state.otherFile).fileName();
        other.name = otherName == name ? state.otherFile : otherName;
        other.path = state.otherFile;
    }

    state.percent = std::make_shared<std::atomic<int>>(0);
    state.task.request([other, open, swapped = state.swapped, assumeJob = state.dialog->assumesJob(),
                        options = m_site.document.settings().import, percent = state.percent](const auto& cancelled) {
        const auto progressFrom = [&](std::size_t start) {
            return [&, start](std::size_t done, std::size_t total) {
                *percent = static_cast<int>(start + done * 50 / std::max<std::size_t>(total, 1));
                return !*cancelled;
            };
        };
        State::Result made{examined(other, assumeJob, options, progressFrom(0)), open};
        if (made.other.profile)
            made.open = examined(open, assumeJob, options, progressFrom(50));
        if (made.other.profile && made.open.profile) {
            const ExaminedDesign& a = swapped ? made.open : made.other;
            const ExaminedDesign& b = swapped ? made.other : made.open;
            made.compared = {
                {a.name, b.name}, {a.study, b.study}, tellComparison(compareDesigns(a.profile, b.profile))};
        }
        return made;
    });
    state.ticker.start();
    emit busyChanged();
}

void DesignComparer::present()
{
    const State::Result& result = m_state->result;
    m_state->ticker.stop();
    if (result.other.profile && result.open.profile) {
        m_state->dialog->showComparison(result.compared);
    } else {
        const ExaminedDesign& failed = result.other.profile ? result.open : result.other;
        m_state->dialog->showProblem(tr("%1 cannot be compared.").arg(failed.name), failed.problems);
    }
    emit busyChanged();
}

void DesignComparer::cancel()
{
    m_state->task.cancel();
    m_state->ticker.stop();
    m_state->dialog->showProblem(tr("The comparison was cancelled."));
    emit busyChanged();
}

} // namespace faultmap
