#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/templates/template_request.h"

namespace faultmap {

/// The cluster file of a template's cluster. Its first line is a comment with the command that makes it, in which
/// `--name` comes last.
std::string writeTemplateFile(const TemplateRequest& request, const Cluster& cluster);

} // namespace faultmap
