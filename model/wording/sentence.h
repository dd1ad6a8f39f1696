#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/diagnostic.h"

#include <QString>

namespace faultmap {

/// Plain text in which some stretches name parts, so that a panel can make links of them.
struct Sentence {
    struct Run {
        QString text;
        std::vector<Part> parts; ///< Empty for ordinary words.
    };
    std::vector<Run> runs;

    Sentence() = default;
    Sentence(QString words) : runs{{std::move(words), {}}} {}

    /// Puts the arguments in the places of %1..%9, in one pass, so that a name holding "%1" stays as it is.
    static Sentence fill(const QString& pattern, const std::vector<Sentence>& arguments);
    /// Words that lead to these parts.
    static Sentence linking(QString words, std::vector<Part> parts);
    /// The parts as a folded hostlist; a very long one is cut short and ends with how many more there are.
    static Sentence naming(const Cluster& cluster, std::vector<Part> parts);
    /// "a", "a and b", "a, b and c"
    static Sentence listing(const std::vector<Sentence>& items);

    Sentence& operator+=(const Sentence& more);
    QString plain() const;
    /// Every part that it names, those left out of a list that was cut short included.
    std::vector<Part> parts() const;
    bool empty() const { return runs.empty(); }
};

/// Sentence::fill for plain text.
QString filled(const QString& pattern, const std::vector<Sentence>& arguments);

/// In the interface's language.
QString translated(const Message& message);
/// `file:line:column: error: message`
QString describe(const Diagnostic& diagnostic);

} // namespace faultmap
