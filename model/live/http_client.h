#pragma once

#include "model/live/live_source.h"

#include <QNetworkAccessManager>

namespace faultmap {

struct HttpReply {
    int status = 0;
    QByteArray body;
    QUrl redirect;

    /// Why this is not the answer that was asked for, if so.
    std::optional<Message> refusal() const;
};

/// Blocks until the reply is whole, on whichever thread made it. It sends the URL's user and password, or else the
/// token in FAULTMAP_TOKEN, and follows redirects only within the URL's own origin.
class HttpClient {
public:
    HttpClient(LiveSettings settings, StopFlag stop) : m_settings(std::move(settings)), m_stop(stop) {}

    Parsed<HttpReply> get(const QUrl& url);

private:
    Parsed<HttpReply> exchange(const QNetworkRequest& request);

    LiveSettings m_settings;
    StopFlag m_stop;
    QNetworkAccessManager m_network;
};

} // namespace faultmap
