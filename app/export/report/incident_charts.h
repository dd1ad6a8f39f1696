#pragma once

#include "app/export/report/report.h"

namespace faultmap {

struct Diagnosis;

/// The chapter of an incident report that charts the ranks, the steps and the most telling reading of each cause.
void writeReadingCharts(Manuscript& text, const ReportRequest& request, const Diagnosis& diagnosis);

} // namespace faultmap
