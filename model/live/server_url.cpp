#include "model/live/server_url.h"

namespace faultmap {

Parsed<QUrl> parseServerUrl(const QString& text)
{
    const QString given = text.trimmed();
    const QUrl url(given.contains("://") ? given : "http://" + given);
    // An unescaped / ? or # in a password makes the rest of it look like a path.
    const QString afterHost = url.adjusted(QUrl::RemoveUserInfo).toString(QUrl::FullyEncoded);
    if (afterHost.contains('@') || (!url.isValid() && given.contains('@')))
        return Message("this is not a URL; write / ? # and @ in a password or a query as escapes, such as %1", "%40");
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Message("expected a URL such as http://HOST:PORT or https://HOST/PATH");
    return url;
}

std::string shownUrl(const QUrl& url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment).toStdString();
}

bool isSameOrigin(const QUrl& a, const QUrl& b)
{
    const auto portOf = [](const QUrl& url) { return url.port(url.scheme() == u"https" ? 443 : 80); };
    return a.scheme() == b.scheme() && a.host() == b.host() && portOf(a) == portOf(b);
}

} // namespace faultmap
