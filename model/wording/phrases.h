#pragma once

#include "model/impact/causes.h"
#include "model/wording/sentence.h"

#include <QStringList>

/// Pieces that several kinds of sentence are made of.
namespace faultmap::phrases {

Sentence name(const Cluster& cluster, Part part);

/// Fills the pattern that agrees with the number of parts: they go in %1, and `more` in %2 onwards.
Sentence about(const Cluster& cluster, std::vector<Part> parts, const QString& one, const QString& many,
               std::vector<Sentence> more = {});

/// "leaf1-0 → spine2", which leads to the cables between the two.
Sentence link(const Cluster& cluster, const Link& link);

/// "nic0" for several parts that all have that name within their hosts; else empty.
Sentence sharedShortName(const Cluster& cluster, const std::vector<Part>& parts);

/// "nic0 on gpu[17-22]" where the NICs share one name, else their references.
Sentence nicsOnHosts(const Cluster& cluster, const std::vector<Part>& nics);

/// The number alone, leading to that priority.
Sentence priority(int number);

/// "25% slower", "3.0× slower"
QString slower(double slowdown);

/// "1 request/s", "120 requests/s"
QString requestRate(double rps);

/// Whole sentences one after another, leaving out the empty ones.
QString paragraph(QStringList sentences);

} // namespace faultmap::phrases
