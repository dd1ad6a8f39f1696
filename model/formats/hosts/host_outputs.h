#pragma once

#include "model/formats/discovery/discovery.h"
#include "model/formats/input_text.h"

/// Commands that are run on a host, and whose output does not name it.
namespace faultmap::hosts {

/// The most GPUs, or NICs, that one host can have.
inline constexpr std::size_t maxDevices = 1024;

struct OutputLine {
    int number = 0;
    std::string_view text; ///< Trimmed, and without the `HOST:` of pdsh or clush.
};

/// One run of the command, with whatever follows it up to the next. It points into the file's text.
struct HostOutput {
    std::vector<std::string> hostNames; ///< Whose it may be, the most trustworthy first.
    std::vector<OutputLine> lines;      ///< Never empty.
};

using OpensOutput = bool (*)(std::string_view line);

/// Whether a line that holds `clue` opens such an output.
bool holdsOutput(std::string_view text, std::string_view clue, OpensOutput opens);

/// The first output of each host in the file; later ones are counted in a warning. `host` is the user's word.
std::vector<HostOutput> hostOutputsIn(const InputText& input, const std::string& host, OpensOutput opens,
                                      std::vector<Diagnostic>& diagnostics);

/// Every output, in the file's order. Its `hostNames` are all the hosts that the file itself says it is from.
std::vector<HostOutput> everyOutputIn(std::string_view text, OpensOutput opens);

/// `0000:1b:00.0` for any spelling of it; empty if the text is no PCI address.
std::string spellBusId(std::string_view address);

/// One host's broken output costs only that host, if the file has others.
void excuseBrokenOutputs(Discovery& found);

} // namespace faultmap::hosts
