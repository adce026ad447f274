#include "content/name_hints.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cresset {

std::string hintAmong(std::span<const NameAndTitle> known, std::string_view word) {
    std::vector<std::string_view> names;
    for (const auto& [name, title] : known) {
        if (!word.empty() && sameWord(title, word)) return fmt::format("; did you mean {}?", inQuotes(name));
        names.push_back(name);
    }
    if (std::string nearest = didYouMean(word, names); !nearest.empty()) return nearest;

    constexpr std::size_t tellingLength = 4;
    constexpr std::size_t mostGuesses = 3;
    if (word.size() < tellingLength) return {};
    const std::string wanted = lowered(word);
    std::vector<std::string> guesses;
    for (const auto& [name, title] : known) {
        const bool isAlike = lowered(name).starts_with(wanted.substr(0, tellingLength)) ||
                             lowered(fmt::format("{} {}", name, title)).find(wanted) != std::string::npos;
        if (isAlike && guesses.size() < mostGuesses) guesses.push_back(inQuotes(name));
    }
    return guesses.empty() ? "" : fmt::format("; did you mean {}?", fmt::join(guesses, " or "));
}

}  // namespace cresset
