#include "widgets/panels/problems_panel.h"

#include "model/formats/input_text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace faultmap {

ProblemsPanel::ProblemsPanel(QWidget* parent) : TablePanel(parent), m_source(new QPlainTextEdit)
{
    setObjectName("problems");
    m_source->setReadOnly(true);
    m_source->setAccessibleName(tr("The problem in full, with its lines"));
    m_source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    body()->addWidget(m_source, 1);
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) { showSource(m_diagnostics[row]); });
    setDiagnostics({});
}

void ProblemsPanel::setDiagnostics(std::vector<Diagnostic> diagnostics)
{
    setRows({}, {});
    m_diagnostics = std::move(diagnostics);
    std::stable_sort(m_diagnostics.begin(), m_diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.level > b.level; });
    m_source->hide();
    const auto levelOf = [this](std::size_t row) { return static_cast<std::size_t>(m_diagnostics[row].level); };
    const auto text = [this, levelOf](std::size_t row, int column) {
        const SourceLocation& where = m_diagnostics[row].where;
        if (column == 0)
            return std::array{tr("note"), tr("warning"), tr("error")}[levelOf(row)];
        if (column == 1)
            return QFileInfo(QString::fromStdString(where.file)).fileName() +
                   (where.line > 0 ? QStringLiteral(":%1").arg(where.line) : QString());
        return translated(m_diagnostics[row].message);
    };
    const bool failed = !m_diagnostics.empty() && m_diagnostics.front().level == Diagnostic::Level::Error;
    setRows({{tr("Kind"), tr("Place"), tr("Message")},
             m_diagnostics.size(),
             text,
             [levelOf](std::size_t row) {
                 return std::array{looks::idle, looks::warning, looks::critical}[levelOf(row)];
             }},
            Markup().strong(failed                  ? tr("That did not work, so nothing was changed.")
                            : m_diagnostics.empty() ? tr("The files were read without a problem.")
                                                    : tr("What was guessed or left out in reading the files")));
}

void ProblemsPanel::showSource(const Diagnostic& diagnostic)
{
    if (m_guide && m_guide(diagnostic)) {
        m_source->hide();
        return;
    }
    constexpr int linesAround = 2;
    constexpr qint64 largestReread = 50'000'000;
    QString text = describe(diagnostic) + '\n';
    const QFileInfo file(QString::fromStdString(diagnostic.where.file));
    const bool readable = diagnostic.where.line > 0 && file.isFile() && file.size() < largestReread;
    if (const auto input = readable ? readInputText(file.filePath()).value : std::nullopt) {
        std::string_view rest = input->text;
        for (int number = 1; !rest.empty() && number <= diagnostic.where.line + linesAround; ++number) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            if (number >= diagnostic.where.line - linesAround)
                text += QStringLiteral("\n%1%2  ").arg(number == diagnostic.where.line ? '>' : ' ').arg(number, 5) +
                        QString::fromUtf8(line.data(), std::ssize(line)).left(400);
        }
    }
    m_source->setPlainText(text);
    m_source->show();
}

} // namespace faultmap
