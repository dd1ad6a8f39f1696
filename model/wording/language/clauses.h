#pragma once

#include "model/wording/language/language.h"
#include "model/wording/sentence.h"
#include "model/wording/words.h"

namespace faultmap {

/// Like Sentence::listing, for whole clauses: Chinese keeps its 、 and 和 for nouns.
inline Sentence clauseListing(const std::vector<Sentence>& clauses)
{
    if (currentLanguage() == Language::English)
        return Sentence::listing(clauses);
    Sentence list;
    for (const Sentence& clause : clauses)
        list = list.empty() ? clause : Sentence::fill(Words::tr("%1, %2", "clauses"), {list, clause});
    return list;
}

} // namespace faultmap
