#pragma once

#include "app/export/export.h"

#include <QTextDocument>

namespace faultmap {

/// The impact table, with the findings, what to do and what was assumed, as text that breaks across pages.
std::unique_ptr<QTextDocument> layOutImpact(const Export& drawn, QPaintDevice& device, QSizeF body);

} // namespace faultmap
