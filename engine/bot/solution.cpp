#include "bot/solution.hpp"

#include "base/text.hpp"

namespace cresset::bot {

namespace {

using Does = decltype(SolutionWord::does);

template <class T>
Result<Id<T>> findIn(const Catalogue<T>& catalogue, std::string_view noun, std::string_view name) {
    if (const Id<T> id = catalogue.find(name)) return id;
    return failure("no {} {}{}", noun, inQuotes(name), didYouMean(name, catalogue.names()));
}

Result<Does> parseAwait(const Level& level, std::string_view name, bool isOn) {
    std::vector<std::string_view> names;
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        const std::string& each = level.mechanisms[id].name;
        if (each.empty()) continue;
        if (sameWord(each, name)) return cue::Await{id, isOn};
        names.emplace_back(each);
    }
    return failure("no mechanism {}{}", inQuotes(name), didYouMean(name, names));
}

Result<Does> parseGoto(const Level& level, std::string_view text) {
    const auto pair = parsePair(text, ",");
    const Cell cell = pair ? Cell{pair->first, pair->second} : Cell{-1, -1};
    if (level.tiles.contains(cell) && level.tiles[cell].hasRoom()) return cue::Goto{cell};
    return failure("{} is not the X,Y of a cell that the party can stand in", inQuotes(text));
}

Result<Does> parseSolutionWord(const Content& content, const Level& level, std::string_view text) {
    const std::string verb = lowered(text.substr(0, text.find(':')));
    const std::string_view rest = text.substr(std::min(verb.size() + 1, text.size()));
    if (sameWord(text, "fight")) return cue::Fight{};
    if (sameWord(text, "hold:any")) return cue::Hold{};
    if (verb == "hold") return findIn(content.items, "item", rest).map([](auto id) { return Does(cue::Hold{id}); });
    if (verb == "spell") return findIn(content.spells, "spell", rest).map([](auto id) { return Does(cue::Cast{id}); });
    if (verb == "await" || verb == "await-off") return parseAwait(level, rest, verb == "await");
    if (verb == "goto") return parseGoto(level, rest);
    if (verb != "face")
        return parseScript(text).map([](const std::vector<Word>& words) { return Does(words.front()); });
    if (const auto way = parseDirection(rest)) return cue::Face{*way};
    return failure("{} is not north, east, south or west", inQuotes(rest));
}

}  // namespace

Result<std::vector<SolutionWord>> parseSolution(const Content& content, const Level& level, const Solution& solution) {
    std::vector<SolutionWord> words;
    for (const std::string_view text : split(solution.words)) {
        Result<Does> does = parseSolutionWord(content, level, text);
        if (!does) return failure("word {} of the solution: {}", words.size() + 1, does.error());
        words.push_back({std::move(*does), std::string(text)});
    }
    return words;
}

void checkSolutions(const Content& content, const Level& level, Problems& problems) {
    for (const Solution& solution : level.solutions) {
        if (const auto words = parseSolution(content, level, solution); !words)
            problems.error(solution.location, words.error());
    }
}

}  // namespace cresset::bot
