#pragma once

#include "model/live/live_source.h"

namespace faultmap {

/// An exporter's text, dated by when it came.
using ExporterScrape = std::shared_ptr<const InputText>;

/// A URL without a path stands for its /metrics.
Parsed<ExporterScrape> scrapeExporter(QUrl url, const LiveSettings& settings, StopFlag stop = nullptr);

/// Samples that name no host are the URL's host's. It is an error if the scrape holds no readings.
std::vector<Diagnostic> addScrape(const InputText& scrape, const QUrl& url, ReadingOptions options, Readings& readings);

} // namespace faultmap
