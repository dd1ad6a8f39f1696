#pragma once

#include "app/window/opening.h"

#include <QUndoStack>

namespace faultmap {

/// A cluster file's text, with undo. A step keeps only what it changed.
class SourceText : public QObject {
    Q_OBJECT

public:
    /// Never null.
    const SharedText& text() const { return m_text; }
    /// Null if it was never saved.
    const SharedText& saved() const { return m_saved; }
    bool isModified() const { return !m_saved || *m_saved != *m_text; }
    QUndoStack& undoStack() { return m_stack; }

    /// Forgets the past, and says nothing.
    void reset(SharedText text);
    void setSaved(SharedText saved);
    void replace(const std::string& text, const QString& label);
    /// Joins the last step if that was typed on the same line a moment ago.
    void type(const std::string& text);

signals:
    void changed(bool wasTyped);

private:
    class Step;

    SharedText m_text = std::make_shared<const std::string>();
    SharedText m_saved = m_text;
    QUndoStack m_stack;
};

} // namespace faultmap
