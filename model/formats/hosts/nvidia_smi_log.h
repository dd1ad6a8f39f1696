#pragma once

#include "model/formats/input_text.h"

#include <map>

/// What `nvidia-smi -q -x` prints, as plain values.
namespace faultmap::hosts {

struct SmiValue {
    std::string text; ///< Trimmed; with its unit, or `N/A`, `GPU is lost` and the like.
    int line = 0;
};

/// The elements without children below one element, by path, as in `temperature/gpu_temp`. Of repeats, the first.
struct SmiValues {
    std::map<std::string, SmiValue, std::less<>> byPath;

    /// Empty if there is no such element.
    std::string_view text(std::string_view path) const;
};

struct SmiGpu {
    std::string pci; ///< `0000:1b:00.0`; empty if the file gives none.
    SmiValues values;
    int line = 0;

    bool isLost() const;
};

struct SmiLog {
    std::vector<std::string> hostNames; ///< Whose it may be, the most trustworthy first.
    SmiValues values;                   ///< Those outside the GPUs, such as `timestamp`.
    std::vector<SmiGpu> gpus;           ///< In the order of the file, which is that of nvidia-smi's indices.
    int line = 0;
};

bool looksLikeSmiLog(std::string_view text);

/// One for each host in the file. One that is broken is left out, with an error. `host` is the user's word, if any.
std::vector<SmiLog> readSmiLogs(const InputText& input, const std::string& host, std::vector<Diagnostic>& diagnostics);
/// Also a host's later ones. The `hostNames` of each are all the hosts that the file itself says it is from.
std::vector<SmiLog> readEverySmiLog(const InputText& input, std::vector<Diagnostic>& diagnostics);

} // namespace faultmap::hosts
