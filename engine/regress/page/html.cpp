#include "regress/page/html.hpp"

#include <cstdint>

#include <utf8.h>

namespace cresset::regress {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : utf8::replace_invalid(std::string(text))) {
        switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            case '\'': result += "&#39;"; break;
            default: result += c;
        }
    }
    return result;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string result;
    result.reserve((bytes.size() + 2) / 3 * 4);
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < group.size(); ++i) bits |= static_cast<std::uint8_t>(group[i]) << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) result += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return result;
}

}  // namespace cresset::regress
