#include "base/text.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace cresset {
namespace {

constexpr std::size_t longestQuote = 120;  // bytes

/// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), loweredLetter);
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::optional<std::pair<int, int>> parsePair(std::string_view text, std::string_view separators) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = parseNumber<int>(trimmed(text.substr(0, middle)));
    const auto second = parseNumber<int>(trimmed(text.substr(middle + 1)));
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

std::string inQuotes(std::string_view text) {
    if (text.size() <= longestQuote) return fmt::format("\"{}\"", text);
    std::size_t end = longestQuote;
    while (end > 0 && (text[end] & 0xc0) == 0x80) --end;  // not inside a UTF-8 character
    return fmt::format("\"{}...\"", text.substr(0, end));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    if (word.size() > longestQuote) return {};
    // Any one letter is one edit from any other.
    std::size_t tooFar = std::min(std::clamp<std::size_t>(word.size() / 3, 1, 3) + 1, word.size());
    std::optional<std::string_view> best;
    for (const std::string_view candidate : candidates) {
        if (candidate.size() >= word.size() + tooFar || word.size() >= candidate.size() + tooFar) continue;
        if (const std::size_t distance = editDistance(lowered(word), lowered(candidate)); distance < tooFar) {
            tooFar = distance;
            best = candidate;
        }
    }
    return best ? fmt::format("; did you mean {}?", inQuotes(*best)) : "";
}

}  // namespace cresset
