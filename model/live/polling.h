#pragma once

#include "model/live/exporter_scrape.h"

#include <deque>

namespace faultmap {

/// What one poll leaves for the next. Its size is bounded.
struct PollMemory {
    std::deque<ExporterScrape> scrapes; ///< An exporter knows only the present, and a counter needs two readings.
    std::size_t folderState = 0;        ///< A hash of the files that were last read.
};

struct Poll {
    std::shared_ptr<const Readings> readings; ///< Null after a failure, and if nothing has changed.
    std::vector<Diagnostic> notes;
    std::optional<Timestamp> asOf;  ///< When the source last had news. None after a failure.
    std::optional<Message> problem; ///< A failure, or why the readings are not to be taken for the present.
    PollMemory memory;
};

/// Slow, and safe on any thread.
Poll pollSource(const LiveSource& source, const LiveSettings& settings, PollMemory memory, StopFlag stop = nullptr);

/// Its folder, or its URL without secrets.
QString shownSource(const LiveSource& source);

} // namespace faultmap
