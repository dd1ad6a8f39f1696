#pragma once

#include <QByteArray>
#include <QEventLoop>
#include <QStringList>

#include <functional>
#include <mutex>
#include <thread>

namespace faultmap::test {

/// An HTTP server on loopback. It has its own thread, so it answers while the test waits for a program.
class MockServer {
public:
    /// The bytes to send for a request, after which the connection is closed. With none, it is left open.
    using Answer = std::function<QByteArray(const QByteArray& request)>;

    /// With a certificate and its RSA key, as PEM, it speaks TLS.
    explicit MockServer(const QByteArray& certificate = {}, const QByteArray& key = {});
    ~MockServer();

    void answerWith(Answer answer);
    void alwaysSend(const QByteArray& bytes);
    QString url() const { return m_url; }
    /// All the requests so far, one after another.
    QByteArray requests() const;

private:
    QByteArray answerTo(const QByteArray& request);

    mutable std::mutex m_mutex;
    Answer m_answer;
    QByteArray m_requests;
    QString m_url;
    QEventLoop* m_loop = nullptr;
    std::thread m_thread;
};

/// `headers` are whole lines.
QByteArray httpReply(const QByteArray& body, int status = 200, const QByteArray& headers = {});

/// An invented line of dcgm-exporter's, for the first GPU of a host.
QByteArray temperatureLine(const char* host, int celsius);

} // namespace faultmap::test
