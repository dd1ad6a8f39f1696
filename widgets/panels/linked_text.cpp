#include "widgets/panels/linked_text.h"

#include "widgets/canvas/appearance.h"

#include <QEvent>
#include <QRegularExpression>

namespace faultmap {
namespace {

/// Lets a long hostlist break after its commas, instead of widening the panel. A number such as 2,048 stays whole.
QString breakableHtml(const QString& text)
{
    static const QRegularExpression joints(R"((,(?=\S)(?!(?<=\d,)\d{3}(?:\s|$))|--|\S{32}))");
    return QString(text).replace(joints, QStringLiteral("\\1\u200b")).toHtmlEscaped();
}

/// Markup holds the colours of the theme that it was made in.
QString inPresentTheme(QString html)
{
    const Theme other = desktopTheme() == Theme::Dark ? Theme::Light : Theme::Dark;
    for (const Tint tint : {Tint::Ink, Tint::Muted, Tint::Accent, Tint::Slowed, Tint::Stopped, Tint::Odd})
        html.replace(swatchOf(other, {tint}).text.name() + "'>", textColourOf({tint}) + "'>");
    return html;
}

} // namespace

Markup& Markup::plain(const QString& text)
{
    m_html += breakableHtml(text);
    return *this;
}

Markup& Markup::strong(const QString& text)
{
    m_html += "<span style='font-weight: 600'>" + breakableHtml(text) + "</span>";
    return *this;
}

Markup& Markup::tinted(const QString& text, Look look)
{
    m_html += "<span style='color: " + textColourOf(look) + "'>" + breakableHtml(text) + "</span>";
    return *this;
}

Markup& Markup::link(const QString& text, std::variant<std::vector<Part>, std::function<void()>> destination)
{
    m_html += QStringLiteral("<a href='%1' style='text-decoration: none; color: %2'>")
                  .arg(m_links.size())
                  .arg(textColourOf({Tint::Accent})) +
              breakableHtml(text) + "</a>";
    m_links.push_back(std::move(destination));
    return *this;
}

Markup& Markup::sentence(const Sentence& sentence)
{
    for (const Sentence::Run& run : sentence.runs)
        run.parts.empty() ? plain(run.text) : link(run.text, run.parts);
    return *this;
}

Markup& Markup::command(const QString& text, std::function<void()> action)
{
    return link(text, std::move(action));
}

Markup& Markup::lineBreak()
{
    m_html += "<br>";
    return *this;
}

Markup& Markup::paragraph()
{
    m_html += "<p style='margin: 0 0 6px 0'>";
    return *this;
}

Markup& Markup::heading(const QString& title)
{
    m_html += QStringLiteral("<p style='margin: %1px 0 3px 0; font-size: small; font-weight: 600'>")
                  .arg(m_html.isEmpty() ? 0 : 12);
    tinted(title.toUpper(), {Tint::Muted}).m_html += "</p>";
    return *this;
}

Markup& Markup::section(const QString& title, const std::vector<Sentence>& sentences)
{
    return sentences.empty() ? *this : heading(title).paragraphs(sentences);
}

Markup& Markup::paragraphs(const std::vector<Sentence>& sentences)
{
    for (const Sentence& each : sentences) {
        m_html += "<p style='margin: 0 0 3px 0'>";
        sentence(each).m_html += "</p>";
    }
    return *this;
}

Markup& Markup::steps(const std::vector<Sentence>& chain)
{
    m_html += "<table cellspacing='0' cellpadding='1'>";
    for (const Sentence& step : chain) {
        m_html += "<tr><td width='14'>";
        tinted(&step == &chain.front() ? QStringLiteral("•") : QStringLiteral("↓"), {Tint::Muted}).m_html +=
            "</td><td>";
        sentence(step).m_html += "</td></tr>";
    }
    m_html += "</table>";
    return *this;
}

Markup& Markup::table(const Facts& facts)
{
    m_html += "<table cellspacing='0' cellpadding='2'>";
    for (const Fact& fact : facts) {
        m_html += "<tr><td width='108'>";
        tinted(fact.label, {Tint::Muted}).m_html += "</td><td>";
        sentence(fact.value).m_html += "</td></tr>";
    }
    m_html += "</table>";
    return *this;
}

LinkedText::LinkedText(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    QFont unshaped;
    unshaped.setStyleStrategy(QFont::PreferNoShaping);
    setFont(unshaped);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setFocusPolicy(Qt::ClickFocus); // Tab stops here only once there are links.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    // Queued, because following a link may replace the text that is still handling the click.
    connect(this, &QLabel::linkActivated, this, [this](const QString& href) {
        QMetaObject::invokeMethod(
            this,
            [this, href, clicked = text()] {
                // A link that has gone meanwhile may name the parts of a cluster that has been replaced.
                if (!isVisible() || text() != clicked)
                    return;
                const auto destination = m_markup.m_links.at(href.toULong());
                if (const auto* parts = std::get_if<0>(&destination))
                    emit partsChosen(*parts);
                else
                    std::get<1>(destination)();
            },
            Qt::QueuedConnection);
    });
}

void LinkedText::setMarkup(Markup markup)
{
    m_markup = std::move(markup);
    if (m_markup.html() != text()) {
        m_heights.clear();
        setText(m_markup.html());
    }
    setFocusPolicy(m_markup.m_links.empty() ? Qt::ClickFocus : Qt::StrongFocus);
    setVisible(!m_markup.html().isEmpty());
}

int LinkedText::heightForWidth(int width) const
{
    int& height = m_heights[width];
    if (height == 0)
        height = QLabel::heightForWidth(width);
    return height;
}

void LinkedText::changeEvent(QEvent* event)
{
    m_heights.clear();
    if (event->type() == QEvent::PaletteChange && !m_markup.m_html.isEmpty()) {
        m_markup.m_html = inPresentTheme(m_markup.m_html);
        setText(m_markup.m_html);
    }
    QLabel::changeEvent(event);
}

} // namespace faultmap
