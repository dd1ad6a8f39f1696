#include "model/wording/sentence.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "model/wording/language/language.h"
#include "model/wording/language/typography.h"
#include "model/wording/words.h"
#include <QRegularExpression>

namespace faultmap {
namespace {

constexpr std::size_t longestHostlist = 72;
/// Folding takes time for every name, and a story is told on every click.
constexpr std::size_t mostPartsFolded = 4096;
constexpr std::size_t firstSample = 16;
constexpr std::size_t mostNamesListed = 6;

Sentence linkTo(const std::string& text, std::vector<Part> parts)
{
    return Sentence::linking(QString::fromStdString(text), std::move(parts));
}

Sentence theOthers(std::span<const Part> parts)
{
    return Sentence::linking(Words::tr("%1 more").arg(figures::count(parts.size())), {parts.begin(), parts.end()});
}

/// Workloads and tenants read better as words than as a hostlist.
bool isSpokenOf(Part part)
{
    return part.kind() == PartKind::Job || part.kind() == PartKind::Service || part.kind() == PartKind::Tenant;
}

Sentence namedOneByOne(const Cluster& cluster, std::span<const Part> parts)
{
    const std::size_t shown = parts.size() <= mostNamesListed ? parts.size() : mostNamesListed - 1;
    std::vector<Sentence> names;
    names.reserve(shown + 1);
    for (const Part part : parts.first(shown))
        names.push_back(linkTo(referenceTo(cluster, part), {part}));
    if (shown < parts.size())
        names.push_back(theOthers(parts.subspan(shown)));
    return Sentence::listing(names);
}

QString levelWord(Diagnostic::Level level)
{
    switch (level) {
    case Diagnostic::Level::Note:
        return Words::tr("note");
    case Diagnostic::Level::Warning:
        return Words::tr("warning");
    case Diagnostic::Level::Error:
        break;
    }
    return Words::tr("error");
}

QChar firstCharacterOf(const Sentence& sentence)
{
    if (sentence.empty() || sentence.runs.front().text.isEmpty())
        return {};
    return sentence.runs.front().text.front();
}

QChar lastCharacterOf(const Sentence& sentence)
{
    return sentence.empty() ? QChar() : sentence.runs.back().text.back();
}

constexpr char16_t argumentEdge = u'\u2063';

std::string patternWithEdges(const char* pattern)
{
    static const QRegularExpression placeholder("(%[1-9])");
    const QChar edge(argumentEdge);
    return QCoreApplication::translate("Message", pattern)
        .replace(placeholder, edge + QStringLiteral("\\1") + edge)
        .toStdString();
}

} // namespace

Sentence Sentence::fill(const QString& pattern, const std::vector<Sentence>& arguments)
{
    Sentence sentence;
    // A translator cannot know whether an argument will begin or end in Chinese.
    const bool fitsSpaces = currentLanguage() == Language::Chinese;
    const auto addWords = [&](const QString& words, const Sentence& next) {
        sentence +=
            fitsSpaces ? typography::fittedBetween(lastCharacterOf(sentence), words, firstCharacterOf(next)) : words;
    };
    qsizetype copied = 0;
    for (qsizetype at = 0; at + 1 < pattern.size(); ++at) {
        const int place = pattern[at] == '%' ? pattern[at + 1].digitValue() : 0;
        if (place < 1 || place > std::ssize(arguments))
            continue;
        addWords(pattern.mid(copied, at - copied), arguments[place - 1]);
        sentence += arguments[place - 1];
        copied = at + 2;
    }
    addWords(pattern.mid(copied), {});
    return sentence;
}

Sentence Sentence::linking(QString words, std::vector<Part> parts)
{
    Sentence sentence;
    sentence.runs.push_back({std::move(words), std::move(parts)});
    return sentence;
}

Sentence Sentence::naming(const Cluster& cluster, std::vector<Part> parts)
{
    if (parts.empty())
        return {};
    if (std::ranges::all_of(parts, isSpokenOf))
        return namedOneByOne(cluster, parts);

    sortUnique(parts);
    // The sample grows only while it folds well, so a scattered list costs no more than its first few names.
    const std::size_t most = std::min(parts.size(), mostPartsFolded);
    std::span<const Part> shown = std::span(parts).first(std::min(most, firstSample));
    std::string text = foldedReference(cluster, shown);
    while (text.size() <= longestHostlist && shown.size() < most) {
        shown = std::span(parts).first(std::min(most, shown.size() * 4));
        text = foldedReference(cluster, shown);
    }
    while (text.size() > longestHostlist && shown.size() > 1) {
        shown = shown.first(std::max<std::size_t>(1, shown.size() * longestHostlist / text.size() * 7 / 8));
        text = foldedReference(cluster, shown);
    }
    if (shown.size() == parts.size())
        return linkTo(text, std::move(parts));
    return listing({linkTo(text, {shown.begin(), shown.end()}), theOthers(std::span(parts).subspan(shown.size()))});
}

Sentence Sentence::listing(const std::vector<Sentence>& items)
{
    if (items.empty())
        return {};
    Sentence list = items.front();
    for (std::size_t next = 1; next < items.size(); ++next)
        list = fill(next + 1 == items.size() ? Words::tr("%1 and %2") : Words::tr("%1, %2"), {list, items[next]});
    return list;
}

Sentence& Sentence::operator+=(const Sentence& more)
{
    for (const Run& run : more.runs) {
        if (run.text.isEmpty())
            continue;
        if (run.parts.empty() && !runs.empty() && runs.back().parts.empty())
            runs.back().text += run.text;
        else
            runs.push_back(run);
    }
    return *this;
}

QString Sentence::plain() const
{
    QString text;
    for (const Run& run : runs)
        text += run.text;
    return text;
}

std::vector<Part> Sentence::parts() const
{
    std::vector<Part> named;
    for (const Run& run : runs)
        named.insert(named.end(), run.parts.begin(), run.parts.end());
    sortUnique(named);
    return named;
}

QString filled(const QString& pattern, const std::vector<Sentence>& arguments)
{
    return Sentence::fill(pattern, arguments).plain();
}

QString translated(const Message& message)
{
    if (currentLanguage() == Language::English)
        return QString::fromStdString(message.text());
    // Spaces are added where an argument needs them, but none is taken from what may be the user's own text.
    QString text;
    for (const QString& piece :
         QString::fromStdString(message.text(patternWithEdges)).split(QChar(argumentEdge), Qt::SkipEmptyParts))
        text += text.isEmpty() ? piece : typography::gapBetween(text.back(), piece.front(), false) + piece;
    return text;
}

QString describe(const Diagnostic& diagnostic)
{
    const SourceLocation& where = diagnostic.where;
    QStringList place;
    if (!where.file.empty())
        place << QString::fromStdString(where.file);
    if (where.line > 0)
        place << QString::number(where.line);
    if (where.line > 0 && where.column > 0)
        place << QString::number(where.column);
    const QString said = typography::withLabel(levelWord(diagnostic.level), translated(diagnostic.message));
    return place.isEmpty() ? said : place.join(':') + ": " + said;
}

} // namespace faultmap
