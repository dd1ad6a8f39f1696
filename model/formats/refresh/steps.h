#pragma once

#include "model/formats/refresh/refreshed_hardware.h"

// Each step edits the file and reads it again, so that the next one sees the user's text on the new hardware.
// It returns false after an error.

namespace faultmap::refresh {

bool refreshHardware(EditedFile& file, const Survey& survey, const Discoveries& files, Report& report);
bool refreshWorkloads(EditedFile& file, const Discoveries& files, Report& report);
bool refreshQos(EditedFile& file, const Discoveries& files, Report& report);

/// Adds a sentence to the report for each kind of change.
void tellHardwareChanges(const Cluster& base, const RefreshedHardware& now, Report& report);

} // namespace faultmap::refresh
