#pragma once

#include "model/cluster/units.h"

#include <QString>

/// Numbers as people read them, rounded to what matters and never so far that harm reads as none.
namespace faultmap::figures {

QString count(std::size_t number);   ///< 3,664
QString number(double value);        ///< 53.3, 1,008, 0.25
QString large(double value);         ///< 49.1k, 4M
QString percent(double share);       ///< 25%, 1.3%, 0.01%
QString factor(double times);        ///< 2.0×, 1.33×
QString ratio(double downToUp);      ///< 1.33 : 1
QString duration(Duration duration); ///< 100 ms, 2.5 s, 10 min
QString speed(Speed speed);          ///< 400G, 12.8T

/// "2 s → 2.5 s", with as many digits as it takes to tell the two apart.
QString change(Duration before, Duration after);

} // namespace faultmap::figures
