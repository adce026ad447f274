// Words as users type them: padded, in any letter case, and sometimes misspelt.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cresset {

inline constexpr std::string_view whiteSpace = " \t\r\n";

constexpr bool isWhiteSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isWhiteSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isWhiteSpace(text.back())) text.remove_suffix(1);
    return text;
}

constexpr char loweredLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Only ASCII letters change.
std::string lowered(std::string_view text);

/// Equal but for the case of ASCII letters.
constexpr bool sameWord(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i] != b[i] && loweredLetter(a[i]) != loweredLetter(b[i])) return false;
    }
    return true;
}

/// The trimmed parts between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = whiteSpace);

/// The whole of `text` as a number, which may start with a plus sign.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// Two whole numbers with one of `separators` between them, such as "4, 2".
std::optional<std::pair<int, int>> parsePair(std::string_view text, std::string_view separators);

/// In double quotes for a message, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// "1 scene", "2 scenes".
std::string counted(std::size_t count, std::string_view noun);

/// `; did you mean "rat"?` for the closest of `candidates`, or nothing if none is close.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace cresset
