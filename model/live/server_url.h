#pragma once

#include "model/cluster/diagnostic.h"

#include <QUrl>

namespace faultmap {

/// `http://` may be left out. The error never repeats the text, which may hold a password.
Parsed<QUrl> parseServerUrl(const QString& text);

/// Without what may be secret: its user, password and query.
std::string shownUrl(const QUrl& url);

bool isSameOrigin(const QUrl& a, const QUrl& b);

} // namespace faultmap
