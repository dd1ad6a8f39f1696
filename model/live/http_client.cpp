#include "model/live/http_client.h"

#include "model/live/server_url.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace faultmap {
namespace {

Parsed<QSslConfiguration> tlsTrusting(const QString& caFile)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (caFile.isEmpty())
        return tls;
    QFile file(caFile);
    const QList<QSslCertificate> authorities =
        file.open(QIODevice::ReadOnly) ? QSslCertificate::fromDevice(&file) : QList<QSslCertificate>();
    if (authorities.isEmpty())
        return Message("cannot read a PEM certificate from %1", caFile.toStdString());
    tls.setCaCertificates(authorities);
    return tls;
}

Message whyNoReply(const QNetworkReply& reply)
{
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return Message("the connection was refused; nothing listens there");
    case QNetworkReply::HostNotFoundError:
        return Message("the host's name is not known");
    case QNetworkReply::RemoteHostClosedError:
        return Message("the server closed the connection before its reply was complete");
    case QNetworkReply::SslHandshakeFailedError:
        return Message("no trusted TLS connection: %1; name a private authority with --ca-file or SSL_CERT_FILE",
                       reply.errorString().toStdString());
    default:
        return Message("the request failed: %1", reply.errorString().remove(reply.url().toString()).toStdString());
    }
}

} // namespace

std::optional<Message> HttpReply::refusal() const
{
    constexpr qsizetype longestReason = 300;
    if (status == 200)
        return std::nullopt;
    if (status == 401 || status == 403)
        return Message("the server refuses access (HTTP %1); check the token in FAULTMAP_TOKEN, or the URL's password",
                       status);
    const QString reason = QJsonDocument::fromJson(body).object().value("error").toString().left(longestReason);
    return reason.isEmpty() ? Message("the server answered HTTP %1", status)
                            : Message("the server answered HTTP %1: %2", status, reason.toStdString());
}

Parsed<HttpReply> HttpClient::get(const QUrl& url)
{
    QNetworkRequest request(url.adjusted(QUrl::RemoveUserInfo));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Faultmap");
    // Counters zip so well that Qt would take them for an attack. Their size is limited here instead.
    request.setDecompressedSafetyCheckThreshold(-1);

    const bool hasPassword = !url.userInfo().isEmpty();
    const QByteArray secret = hasPassword ? QString(url.userName() + ':' + url.password()).toUtf8().toBase64()
                                          : qgetenv("FAULTMAP_TOKEN").trimmed();
    if (std::ranges::any_of(secret, [](char c) { return c < ' ' || c > '~'; }))
        return Message("FAULTMAP_TOKEN holds a line break or another character that no token has");
    if (!secret.isEmpty())
        request.setRawHeader("Authorization", (hasPassword ? "Basic " : "Bearer ") + secret);
    if (url.scheme() == u"https") {
        const Parsed<QSslConfiguration> tls =
            tlsTrusting(m_settings.caFile.isEmpty() ? qEnvironmentVariable("SSL_CERT_FILE") : m_settings.caFile);
        if (!tls)
            return tls.error();
        request.setSslConfiguration(*tls);
    }

    constexpr int mostRedirects = 5;
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        Parsed<HttpReply> reply = exchange(request);
        if (!reply)
            return reply;
        if (reply->redirect.isEmpty()) {
            // A server may quote the request in its complaint. A very short secret could be part of any number.
            constexpr qsizetype shortestDistinctSecret = 8;
            if (!secret.isEmpty() && (reply->status != 200 || secret.size() >= shortestDistinctSecret))
                (*reply).body.replace(secret, "...");
            return reply;
        }
        const QUrl target = request.url().resolved(reply->redirect).adjusted(QUrl::RemoveUserInfo);
        if (!isSameOrigin(url, target))
            return Message("the server redirects to %1, which is another origin; give that URL if you trust it",
                           shownUrl(target.adjusted(QUrl::RemovePath)));
        request.setUrl(target);
    }
    return Message("the server redirects more than %1 times", mostRedirects);
}

Parsed<HttpReply> HttpClient::exchange(const QNetworkRequest& request)
{
    const std::unique_ptr<QNetworkReply> reply(m_network.get(request));
    // Otherwise Qt takes in, and unzips, all that a fast server sends before any of it is counted here.
    reply->setReadBufferSize(64 << 10);
    HttpReply answer;
    std::optional<Message> gaveUp;
    QEventLoop loop;
    const auto giveUp = [&](const Message& why) {
        gaveUp = why;
        loop.quit();
    };
    const auto receive = [&] {
        constexpr qint64 pieceBytes = 1 << 20;
        const auto most = static_cast<qint64>(m_settings.mostBytes);
        while (reply->bytesAvailable() > 0 && answer.body.size() <= most) {
            const QByteArray piece = reply->read(pieceBytes);
            if (piece.isEmpty())
                break;
            answer.body += piece;
        }
        if (answer.body.size() > most || reply->header(QNetworkRequest::ContentLengthHeader).toLongLong() > most)
            giveUp(Message("the reply is over %1 MiB, which is the most that is read", m_settings.mostBytes >> 20));
    };
    QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &loop, receive);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, receive);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);

    const QDeadlineTimer deadline(static_cast<qint64>(m_settings.timeout.milliseconds()));
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (deadline.hasExpired() || (m_stop && *m_stop))
            giveUp(Message("no complete reply came within %1", spell(m_settings.timeout)));
    });
    watch.start(std::chrono::milliseconds(50));
    if (!reply->isFinished())
        loop.exec();
    reply->disconnect(&loop);
    if (!gaveUp)
        receive();
    if (gaveUp) {
        reply->abort();
        return *gaveUp;
    }

    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    answer.redirect = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
    if (reply->error() != QNetworkReply::NoError && answer.status < 400)
        return whyNoReply(*reply);
    return answer;
}

} // namespace faultmap
