#include "delivery/actions/curl_transfer.h"

#include "base/text.h"
#include "platform/tcp_socket.h"

#include <QRegularExpression>
#include <QUrl>

namespace wp {
namespace {

int noteSocket(void* sockets, curl_socket_t socket, curlsocktype /*purpose*/)
{
    static_cast<std::set<curl_socket_t>*>(sockets)->insert(socket);
    return CURL_SOCKOPT_OK;
}

int closeSocket(void* sockets, curl_socket_t socket)
{
    static_cast<std::set<curl_socket_t>*>(sockets)->erase(socket);
    const Fd closing(socket);
    return 0;
}

} // namespace

CurlList curlListOf(const std::vector<std::string>& lines)
{
    curl_slist* list = nullptr;
    for (const std::string& line : lines)
        list = curl_slist_append(list, line.c_str());
    return {list, curl_slist_free_all};
}

CurlTransfer::CurlTransfer()
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    connections_.reset(curl_multi_init());
    request_.reset(curl_easy_init());
}

CURL* CurlTransfer::prepare(const std::string& url, const char* protocols, const std::string& caFile)
{
    static const QRegularExpression loopback(R"(\A((.+\.)?localhost|127(\.\d+){3}|::1)\z)");
    CURL* request = request_.get();
    curl_easy_reset(request);
    curl_easy_setopt(request, CURLOPT_URL, url.c_str());
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, protocols);
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_QUICK_EXIT, 1L); // A stop does not wait for a hung name look-up.
    curl_easy_setopt(request, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(request, CURLOPT_SOCKOPTFUNCTION, noteSocket);
    curl_easy_setopt(request, CURLOPT_SOCKOPTDATA, &sockets_);
    curl_easy_setopt(request, CURLOPT_CLOSESOCKETFUNCTION, closeSocket);
    curl_easy_setopt(request, CURLOPT_CLOSESOCKETDATA, &sockets_);
    if (!caFile.empty()) {
        curl_easy_setopt(request, CURLOPT_CAINFO, caFile.c_str());
        curl_easy_setopt(request, CURLOPT_CAPATH, nullptr);
    }
    if (QUrl(toText(url)).host().contains(loopback))
        curl_easy_setopt(request, CURLOPT_PROXY, "");
    return request;
}

Result<CURLcode> CurlTransfer::perform(const CallLimit& limit)
{
    curl_multi_add_handle(connections_.get(), request_.get());
    Result<CURLcode> code = waitForEnd(limit);
    if (!code)
        stopListening();
    curl_multi_remove_handle(connections_.get(), request_.get());
    return code;
}

void CurlTransfer::stopListening() const
{
    for (const curl_socket_t socket : sockets_)
        stopReceiving(socket);
}

Result<CURLcode> CurlTransfer::waitForEnd(const CallLimit& limit)
{
    while (true) {
        WP_TRY(limit.check());
        int count = 0;
        if (curl_multi_perform(connections_.get(), &count) != CURLM_OK)
            return CURLE_FAILED_INIT;
        if (const CURLMsg* ended = curl_multi_info_read(connections_.get(), &count))
            return ended->data.result;
        curl_waitfd cancelled{limit.cancellation.fd(), CURL_WAIT_POLLIN, 0};
        curl_multi_poll(connections_.get(), &cancelled, 1, static_cast<int>(limit.remaining().count()), nullptr);
    }
}

} // namespace wp
