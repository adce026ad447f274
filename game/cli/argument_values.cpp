#include "cli/argument_values.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace cresset::cli {

Result<Cell> parseCell(std::string_view text) {
    if (const auto xy = parsePair(text, ",")) return Cell{xy->first, xy->second};
    return failure("{} is not of the form X,Y, such as 4,2", inQuotes(text));
}

Result<Direction> parseFacing(std::string_view text) {
    if (const auto direction = parseDirection(trimmed(text))) return *direction;
    return failure("{} is not north, east, south or west", inQuotes(text));
}

Result<PainterKind> parsePainter(std::string_view text) {
    const auto* found = std::ranges::find(painterNames, lowered(text));
    if (found == painterNames.end()) return failure("{} is not tuned or reference", inQuotes(text));
    return static_cast<PainterKind>(found - painterNames.begin());
}

Result<std::uint64_t> parseSeed(std::string_view text) {
    if (const auto seed = parseNumber<std::uint64_t>(trimmed(text))) return *seed;
    return failure("{} is not a whole number from 0 up", inQuotes(text));
}

Result<Difficulty> parseDifficulty(std::string_view text) {
    const auto* found = std::ranges::find(difficultyNames, lowered(trimmed(text)));
    if (found == difficultyNames.end()) return failure("{} is not easy, normal or hard", inQuotes(text));
    return static_cast<Difficulty>(found - difficultyNames.begin());
}

Result<std::vector<std::string>> parseParty(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ",")) {
        const auto isSame = [&](const std::string& other) { return sameWord(name, other); };
        if (std::ranges::any_of(names, isSame)) return failure("{} is named twice", inQuotes(name));
        names.emplace_back(name);
    }
    if (!names.empty() && std::ssize(names) <= partySizeLimit) return names;
    return failure("a party has 1 to {} champions, not {}", partySizeLimit, names.size());
}

}  // namespace cresset::cli
