#include "tests/support/mock_server.h"

#include <QEventLoop>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

#include <future>

namespace faultmap::test {
namespace {

std::unique_ptr<QTcpServer> makeMockListener(const QByteArray& certificate, const QByteArray& key)
{
    if (certificate.isEmpty())
        return std::make_unique<QTcpServer>();
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(certificate));
    tls.setPrivateKey(QSslKey(key, QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto server = std::make_unique<QSslServer>();
    server->setSslConfiguration(tls);
    return server;
}

void serveMockRequest(QTcpSocket* socket, const MockServer::Answer& answer)
{
    if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
        return;
    if (const QByteArray bytes = answer(socket->readAll()); !bytes.isEmpty()) {
        socket->write(bytes);
        socket->disconnectFromHost();
    }
}

} // namespace

MockServer::MockServer(const QByteArray& certificate, const QByteArray& key)
{
    std::promise<void> listening;
    const std::future<void> listens = listening.get_future();
    m_thread = std::thread([this, certificate, key, listening = std::move(listening)]() mutable {
        QEventLoop loop; // First, since it gives the thread the event dispatcher that sockets need.
        const Answer answer = [this](const QByteArray& request) { return answerTo(request); };
        const std::unique_ptr<QTcpServer> server = makeMockListener(certificate, key);
        if (!server->listen(QHostAddress::LocalHost))
            qFatal("The mock server cannot listen.");
        QObject::connect(server.get(), &QTcpServer::pendingConnectionAvailable, server.get(), [&] {
            while (QTcpSocket* socket = server->nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, socket,
                                 [socket, &answer] { serveMockRequest(socket, answer); });
                serveMockRequest(socket, answer);
            }
        });
        m_url =
            QString(certificate.isEmpty() ? "http://127.0.0.1:%1" : "https://127.0.0.1:%1").arg(server->serverPort());
        m_loop = &loop;
        listening.set_value();
        loop.exec();
    });
    listens.wait();
}

MockServer::~MockServer()
{
    QMetaObject::invokeMethod(m_loop, "quit", Qt::QueuedConnection);
    m_thread.join();
}

void MockServer::answerWith(Answer answer)
{
    const std::scoped_lock lock(m_mutex);
    m_answer = std::move(answer);
}

void MockServer::alwaysSend(const QByteArray& bytes)
{
    answerWith([bytes](const QByteArray&) { return bytes; });
}

QByteArray MockServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArray MockServer::answerTo(const QByteArray& request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests += request;
    return m_answer ? m_answer(request) : QByteArray();
}

QByteArray httpReply(const QByteArray& body, int status, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " Mock\r\nConnection: close\r\nContent-Type: text/plain\r\n" +
           headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray temperatureLine(const char* host, int celsius)
{
    return QString("DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"%1\"} %2\n").arg(host).arg(celsius).toUtf8();
}

} // namespace faultmap::test
