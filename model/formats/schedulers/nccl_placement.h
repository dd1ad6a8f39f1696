#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace faultmap {

inline constexpr int mostNcclRanks = 1 << 20;

/// One message of NCCL's: `host:pid:tid [dev] NCCL INFO text`. Its views point into the line.
struct NcclMessage {
    std::string_view host; ///< It may begin with the end of another process's unfinished output.
    int process = 0;
    std::string_view text;
};

/// Takes the next INFO message off a line, which may have any prefix and hold several spliced together.
std::optional<NcclMessage> takeNcclMessage(std::string_view& line);

/// The same for `host:pid:tid [dev] file:line NCCL WARN text`, which has a line of its own.
std::optional<NcclMessage> ncclWarningIn(std::string_view line);

/// Where one rank of a communicator runs.
struct NcclPlacement {
    int rank = 0;
    int size = 0;
    std::string_view commId;  ///< Empty in old versions.
    std::string split;        ///< Tells apart the communicators that were split off one parent; else empty.
    std::string pci;          ///< `0000:a0:1d.0`; empty in old versions.
    std::optional<int> index; ///< As nvidia-smi counts, not as the process does.
};

/// Whether the text is about a communicator's start, even if it is too damaged to read.
bool isAboutNcclInit(std::string_view text);
/// Reads `comm 0x1 rank 3 nranks 8 ... - Init START` or `COMPLETE`. None for other text, and if it is cut short.
std::optional<NcclPlacement> parseNcclPlacement(std::string_view text);

} // namespace faultmap
