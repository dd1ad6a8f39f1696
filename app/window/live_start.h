#pragma once

#include "app/commands/command.h"
#include "model/live/live_source.h"

namespace faultmap {

/// liveOptions(), with --watch and --every.
Options windowLiveOptions();

/// What the window's command line asks to be kept up with.
struct LiveStart {
    std::optional<LiveSource> source;
    LiveSettings settings;
    std::optional<Duration> interval;
};
Parsed<LiveStart> liveStartFrom(const Invocation& invocation);

} // namespace faultmap
