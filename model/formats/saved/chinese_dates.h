#pragma once

#include <QString>

namespace faultmap {

/// Respells what a Chinese locale makes of a date: `2026年12月25日 星期五 下午2时05分09秒` becomes
/// `2026-12-25 2:05:09 PM`, and syslog's `12月 25` becomes `Dec 25`. Other text stays as it is.
QString withWesternDate(QString text);

} // namespace faultmap
