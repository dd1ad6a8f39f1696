#pragma once

#include "model/formats/cluster_file/reading.h"

namespace faultmap::cluster_file {

/// Reads how a job trains: its parallelism, its step and its use of storage. `job.gpus` is empty if they were wrong.
void readTraining(Reading& reading, const YamlFields& fields, Job& job);

} // namespace faultmap::cluster_file
