#pragma once

#include "platform/call_limit.h"

#include <QString>
#include <curl/curl.h>

#include <memory>
#include <set>

namespace wp {

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

CurlList curlListOf(const std::vector<std::string>& lines);

/// One transfer at a time, over connections that stay open in between.
class CurlTransfer {
public:
    CurlTransfer();
    ~CurlTransfer() { stopListening(); }
    CurlTransfer(const CurlTransfer&) = delete;
    CurlTransfer& operator=(const CurlTransfer&) = delete;

    /// The handle on which to set further options. `caFile`, unless empty, takes the place of the system's authorities.
    CURL* prepare(const std::string& url, const char* protocols, const std::string& caFile);
    /// Fails as CallLimit::check() does.
    Result<CURLcode> perform(const CallLimit& limit);

    template <class Value>
    Value info(CURLINFO what) const
    {
        Value value{};
        curl_easy_getinfo(request_.get(), what, &value);
        return value;
    }

private:
    Result<CURLcode> waitForEnd(const CallLimit& limit);
    /// When curl closes a connection to a mail server, it waits for the answer to QUIT, and no cancellation ends that.
    void stopListening() const;

    std::set<curl_socket_t> sockets_; ///< those that are open
    /// The multi handle keeps the connections, and lets a wait include the cancellation.
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> connections_{nullptr, curl_multi_cleanup};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> request_{nullptr, curl_easy_cleanup};
};

} // namespace wp
