// For the commands that the program suggests typing next.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>

namespace cresset::cli {

/// As a shell must be given it: in single quotes, unless it needs none.
inline std::string shellWord(const std::string& text) {
    const auto isPlain = [](unsigned char c) {
        return c >= 0x80 || std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.' || c == '/';
    };
    if (std::ranges::all_of(text, isPlain)) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + "'";
}

}  // namespace cresset::cli
