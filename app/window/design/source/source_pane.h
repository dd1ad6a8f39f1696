#pragma once

#include "model/cluster/diagnostic.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace faultmap {

class Document;
class SourceView;

/// The document's text, what is wrong with it, and a search in it. It does no work while it is hidden.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(Document& document);

    void goTo(const SourceLocation& where);
    void goToFirstProblem();
    QSize sizeHint() const override { return {440, 400}; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Seek : std::uint8_t { Here, Next, Previous };

    QWidget* makeFindBar();
    void showText();
    void showState();
    void showMessage();
    void takeTyping();
    void startFinding();
    void seek(Seek where);
    void goToNextProblem();

    Document& m_document;
    SourceView* m_view;
    QLineEdit* m_sought;
    QLabel* m_notFound;
    QWidget* m_findBar;
    QLabel* m_state;
    QLabel* m_message;
    QToolButton* m_next;
    int m_shownDocument = 0;
    bool m_isCopying = false; ///< From the view to the document or back, which must not echo.
};

} // namespace faultmap
