#pragma once

#include "model/formats/format.h"

namespace faultmap {

/// Every format, in the order in which they are tried: firm signatures first, weak guesses last.
std::span<const Format> allFormats();
/// It has no readers here: readClusterFile makes a whole cluster of it.
const Format& clusterFileFormat();

/// Null if the text is in none of them.
const Format* formatOf(std::string_view text);

// Each is defined in its reader's file.
Format ibnetdiscoverFormat();
Format iblinkinfoFormat();
Format nvidiaSmiXmlFormat();
Format nvidiaSmiCsvFormat();
Format ncclTopologyFormat();
Format lldpJsonFormat();
Format sonicConfigFormat();
Format slurmJsonFormat();
Format kubernetesFormat();
Format containerlabFormat();
Format slurmTopologyYamlFormat();
Format dotFormat();
Format lldpKeyValueFormat();
Format sonicLldpTableFormat();
Format nvidiaSmiTopoFormat();
Format slurmTopologyFormat();
Format scontrolFormat();
Format squeueFormat();
Format sinfoFormat();
Format ncclLogFormat();
Format kernelLogFormat();
Format ncclTestsFormat();
Format ncclTestsWithLogFormat();
Format plainCsvFormat();
Format rankCsvFormat();
Format netboxCablesFormat();
Format netboxDevicesFormat();
Format netboxRacksFormat();
Format cablingSheetFormat();

} // namespace faultmap
