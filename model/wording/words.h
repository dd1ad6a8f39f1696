#pragma once

#include <QCoreApplication>

namespace faultmap {

/// The translation context of this folder.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace faultmap
