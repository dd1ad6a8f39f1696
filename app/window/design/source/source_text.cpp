#include "app/window/design/source/source_text.h"

#include "app/window/design/source/text_difference.h"
#include "app/window/fault_menu.h"

#include <chrono>

namespace faultmap {

class SourceText::Step : public QUndoCommand {
public:
    Step(SourceText& source, const std::string& text, const QString& label, bool isTyped)
        : QUndoCommand(menuText(label)), m_source(source), m_edit(differenceOf(*source.m_text, text)),
          m_isTyped(isTyped), m_endsLine(m_edit.text.find('\n') != std::string::npos)
    {
    }

    int id() const override { return m_isTyped ? 1 : -1; }
    void undo() override { redo(); }
    void redo() override
    {
        const SharedText before = m_source.m_text;
        m_source.m_text = std::make_shared<const std::string>(appliedTo(*before));
        m_edit = {m_edit.begin, m_edit.begin + m_edit.text.size(),
                  before->substr(m_edit.begin, m_edit.end - m_edit.begin)};
        emit m_source.changed(std::exchange(m_isNew, false) && m_isTyped);
    }

    bool mergeWith(const QUndoCommand* command) override
    {
        constexpr std::chrono::seconds longestPause(3);
        const auto& next = *static_cast<const Step*>(command);
        const std::string& now = *m_source.m_text;
        const std::size_t first = std::min(m_edit.begin, next.m_edit.begin);
        const std::size_t last = std::max(m_edit.begin, next.m_edit.begin);
        if (m_endsLine || next.m_time - m_time > longestPause || now.find('\n', first) < last)
            return false;
        m_edit = differenceOf(now, appliedTo(next.appliedTo(now)));
        m_time = next.m_time;
        m_endsLine = next.m_endsLine;
        setObsolete(m_edit.begin == m_edit.end && m_edit.text.empty());
        return true;
    }

private:
    std::string appliedTo(std::string_view text) const { return withEdits(text, {&m_edit, 1}); }

    SourceText& m_source;
    TextEdit m_edit; ///< What the next undo or redo does.
    bool m_isTyped;
    bool m_endsLine;
    bool m_isNew = true;
    std::chrono::steady_clock::time_point m_time = std::chrono::steady_clock::now();
};

void SourceText::reset(SharedText text)
{
    m_stack.clear();
    m_text = std::move(text);
}

void SourceText::setSaved(SharedText saved)
{
    m_saved = std::move(saved);
    m_stack.setClean(); // Typing then starts a new step.
}

void SourceText::replace(const std::string& text, const QString& label)
{
    if (text != *m_text)
        m_stack.push(new Step(*this, text, label, false));
}

void SourceText::type(const std::string& text)
{
    if (text != *m_text)
        m_stack.push(new Step(*this, text, tr("typing"), true));
}

} // namespace faultmap
