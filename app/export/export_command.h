#pragma once

#include "app/commands/command.h"
#include "model/cluster/diagnostic.h"

namespace faultmap {

enum class Paper : std::uint8_t;

Command exportCommand();

/// --paper
Options paperOptions();
Parsed<Paper> paperFrom(const Invocation& invocation);

} // namespace faultmap
