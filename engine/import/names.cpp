#include "import/names.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace cresset::foreign {

namespace {

constexpr std::size_t nameLimit = 60;  ///< Bytes.

enum class Letter : std::uint8_t { None, Small, Capital, Digit };

Letter letterOf(char byte) {
    if (byte >= 'A' && byte <= 'Z') return Letter::Capital;
    if (byte >= '0' && byte <= '9') return Letter::Digit;
    return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0 ? Letter::Small : Letter::None;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    Letter last = Letter::None;
    for (const char byte : name) {
        const Letter letter = letterOf(byte);
        const bool goesOn = letter == last || (last == Letter::Capital && letter == Letter::Small);
        last = letter;
        if (letter == Letter::None) continue;
        if (!goesOn) words.emplace_back();
        words.back() += byte;
    }
    for (std::string& word : words) word = lowered(word);
    return words;
}

std::string slugOf(std::string_view name, std::string_view otherwise) {
    std::string slug;
    for (const std::string& word : wordsOf(shortened(name, nameLimit))) slug += (slug.empty() ? "" : "_") + word;
    return slug.empty() ? std::string(otherwise) : slug;
}

std::string titleOf(std::string_view name) {
    std::string title(shortened(trimmed(name), nameLimit));
    // With a space or a capital, somebody has written it for people already.
    if (title.find(' ') == std::string::npos && title == lowered(title)) {
        title = slugOf(title, title);
        std::ranges::replace(title, '_', ' ');
    }
    if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') title.front() += 'A' - 'a';
    return title;
}

std::string_view shortened(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return text;
    while (limit > 0 && (text[limit] & 0xc0) == 0x80) --limit;
    return text.substr(0, limit);
}

std::string UniqueNames::claim(std::string_view wanted, std::string_view separator) {
    int& count = counts_[lowered(wanted)];
    if (++count == 1) return std::string(wanted);
    for (;; ++count) {
        std::string name = fmt::format("{}{}{}", wanted, separator, count);
        if (counts_.try_emplace(lowered(name), 1).second) return name;
    }
}

}  // namespace cresset::foreign
