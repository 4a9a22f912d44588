#pragma once

#include "platform/storage.h"

#include <vector>

namespace wp {

/// A file as one of RapidJSON's input streams. It skips a byte-order mark, and ends early, as if cut off, where the
/// parser goes on for megabytes without finishing a token.
class JsonInput {
public:
    using Ch = char;

    explicit JsonInput(FileReader& file) : file_(file), buffer_(pieceBytes + 1)
    {
        refill();
        for (int skipped = std::string_view(next_, end_).starts_with("\xEF\xBB\xBF") ? 0 : 3; skipped < 3; ++skipped)
            Take();
    }

    char Peek() const { return *next_; }
    char Take()
    {
        const char byte = *next_;
        if (++next_ >= end_)
            refill();
        return byte;
    }
    size_t Tell() const { return before_ + static_cast<size_t>(next_ - buffer_.data()); }

    // RapidJSON wants these to exist, and calls them only when parsing in place.
    static char* PutBegin() { return nullptr; }
    static void Put(char /*byte*/) {}
    static size_t PutEnd(char* /*begin*/) { return 0; }

    void tokenFinished() { piecesInToken_ = 0; }
    bool isAtEnd() const { return next_ == end_ && piecesInToken_ <= maximumPiecesInToken; }
    const std::optional<Error>& readError() const { return error_; }

private:
    static constexpr size_t pieceBytes = size_t{128} * 1024;
    static constexpr int maximumPiecesInToken = 64;

    void refill()
    {
        before_ += end_ ? static_cast<size_t>(end_ - buffer_.data()) : 0;
        size_t count = 0;
        if (!error_ && ++piecesInToken_ <= maximumPiecesInToken) {
            const Result<size_t> read = file_.read({buffer_.data(), pieceBytes});
            count = read.value_or(0);
            if (!read)
                error_ = read.error();
        }
        buffer_[count] = '\0';
        next_ = buffer_.data();
        end_ = next_ + count;
    }

    FileReader& file_;
    std::vector<char> buffer_;
    const char* next_ = nullptr;
    const char* end_ = nullptr;
    size_t before_ = 0;
    int piecesInToken_ = 0;
    std::optional<Error> error_;
};

} // namespace wp
