#pragma once

#include "model/wording/part_facts.h"
#include "widgets/diagrams/drawing/look.h"

#include <QLabel>

namespace faultmap {

/// Builds rich text in which users' text stays text, and the names of parts are links.
class Markup {
public:
    Markup& plain(const QString& text);
    Markup& strong(const QString& text);
    Markup& tinted(const QString& text, Look look);
    Markup& sentence(const Sentence& sentence);
    /// A link that leads to no part.
    Markup& command(const QString& text, std::function<void()> action);
    Markup& lineBreak();
    /// What follows is a paragraph of its own.
    Markup& paragraph();

    Markup& heading(const QString& title);
    /// One paragraph each; nothing if there are none.
    Markup& section(const QString& title, const std::vector<Sentence>& sentences);
    Markup& paragraphs(const std::vector<Sentence>& sentences);
    /// A chain in which each step follows from the one before.
    Markup& steps(const std::vector<Sentence>& chain);
    Markup& table(const Facts& facts);

    const QString& html() const { return m_html; }

private:
    friend class LinkedText;
    Markup& link(const QString& text, std::variant<std::vector<Part>, std::function<void()>> destination);

    QString m_html;
    std::vector<std::variant<std::vector<Part>, std::function<void()>>> m_links;
};

/// A wrapping label for Markup, whose links work by mouse and keyboard.
class LinkedText : public QLabel {
    Q_OBJECT

public:
    explicit LinkedText(QWidget* parent = nullptr);

    /// Hides itself while there is nothing to say.
    void setMarkup(Markup markup);

    // QLabel lays its text out anew for each of these questions, which takes longer than the impact model does.
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

protected:
    void changeEvent(QEvent* event) override;

private:
    Markup m_markup;
    mutable QHash<int, int> m_heights; ///< By width.
};

} // namespace faultmap
