#include "sim/words.hpp"

#include <algorithm>
#include <limits>

#include <fmt/ranges.h>

#include "base/text.hpp"

namespace cresset {

namespace {

using Arguments = std::span<const std::string_view>;
using Parsed = std::optional<Command>;

constexpr std::array<std::string_view, 4> stepWords{"forward", "right", "back", "left"};

/// Counted from 1 in the text, and from 0 in the result.
std::optional<int> ordinalIn(std::string_view text, int most = std::numeric_limits<int>::max()) {
    const auto number = parseNumber<int>(text);
    return number && *number >= 1 && *number <= most ? std::optional(*number - 1) : std::nullopt;
}

template <class Enum>
std::optional<Enum> choiceIn(std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find_if(names, [&](std::string_view name) { return sameWord(name, text); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<Seat> seatIn(Arguments arguments, std::size_t index = 0) {
    const auto number = index < arguments.size() ? ordinalIn(arguments[index], partySizeLimit) : std::nullopt;
    return number ? std::optional(static_cast<Seat>(*number)) : std::nullopt;
}

std::optional<Pocket> pocketIn(std::string_view text) {
    if (const auto index = ordinalIn(text, packSize)) return packPocket(*index);
    return choiceIn<Pocket>(text, wornPocketNames);
}

template <class Plain>
Parsed parsePlain(Arguments arguments) {
    return arguments.empty() ? Parsed(Plain{}) : std::nullopt;
}

template <class Motion, Side Way>
Parsed parseMotion(Arguments arguments) {
    return arguments.empty() ? Parsed(Motion{Way}) : std::nullopt;
}

template <class Handling>
Parsed parsePocketed(Arguments arguments) {
    const auto seat = seatIn(arguments);
    const auto pocket = arguments.size() == 2 ? pocketIn(arguments[1]) : std::nullopt;
    return seat && pocket ? Parsed(Handling{*seat, *pocket}) : std::nullopt;
}

Parsed parseUse(Arguments arguments) {
    const auto index = arguments.size() == 1 ? ordinalIn(arguments[0]) : std::nullopt;
    return index ? command::Use{{*index}} : parsePlain<command::Use>(arguments);
}

Parsed parseTake(Arguments arguments) {
    const auto index = arguments.size() == 1 ? ordinalIn(arguments[0]) : std::nullopt;
    return index ? command::Take{index} : parsePlain<command::Take>(arguments);
}

Parsed parseDrop(Arguments arguments) {
    const bool isJustOne = arguments.size() == 1 && sameWord(arguments[0], "one");
    return isJustOne ? command::Drop{true} : parsePlain<command::Drop>(arguments);
}

Parsed parseAttack(Arguments arguments) {
    const auto seat = seatIn(arguments);
    return seat && arguments.size() == 1 ? command::Attack{*seat} : parsePocketed<command::Attack>(arguments);
}

Parsed parseCast(Arguments arguments) {
    const auto seat = seatIn(arguments);
    if (!seat || arguments.size() > 2) return std::nullopt;
    command::Cast cast{*seat};
    for (const char digit : arguments.size() == 2 ? arguments[1] : "") {
        if (digit < '1' || digit > '9') return std::nullopt;
        cast.runes.push_back({digit - '1'});
    }
    return cast;
}

Parsed parseStow(Arguments arguments) {
    const auto seat = seatIn(arguments);
    return seat && arguments.size() == 1 ? Parsed(command::Stow{*seat}) : std::nullopt;
}

Parsed parseReorder(Arguments arguments) {
    const auto first = seatIn(arguments);
    const auto second = seatIn(arguments, 1);
    return first && second && arguments.size() == 2 ? Parsed(command::Reorder{*first, *second}) : std::nullopt;
}

Parsed parseDifficulty(Arguments arguments) {
    const auto choice = arguments.size() == 1 ? choiceIn<Difficulty>(arguments[0], difficultyNames) : std::nullopt;
    return choice ? Parsed(command::SetDifficulty{*choice}) : std::nullopt;
}

/// As in a URL.
std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isPlain = byte > ' ' && byte <= '~' && letter != '%' && letter != ':';
        encoded += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

Parsed parseNote(Arguments arguments) {
    if (arguments.empty() || arguments.size() > 2) return std::nullopt;
    const std::vector<std::string_view> place = split(arguments[0], "@");
    const auto cell = place.empty() || place.size() > 2 ? std::nullopt : parsePair(place[0], ",");
    const auto level = place.size() == 2 ? ordinalIn(place[1]) : -1;
    if (!cell || !level) return std::nullopt;
    return command::Note{
        {*level}, {cell->first, cell->second}, arguments.size() == 2 ? percentDecoded(arguments[1]) : ""};
}

struct Verb {
    std::string_view name;
    std::string_view arguments;  ///< For a message.
    Parsed (*parse)(Arguments);
};

constexpr std::array verbs{
    Verb{"forward", "", parseMotion<command::Step, Side::Ahead>},
    Verb{"back", "", parseMotion<command::Step, Side::Behind>},
    Verb{"left", "", parseMotion<command::Step, Side::Left>},
    Verb{"right", "", parseMotion<command::Step, Side::Right>},
    Verb{"turn-left", "", parseMotion<command::Turn, Side::Left>},
    Verb{"turn-right", "", parseMotion<command::Turn, Side::Right>},
    Verb{"use", "[:MECHANISM]", parseUse},
    Verb{"hood", "", parsePlain<command::Hood>},
    Verb{"rest", "", parsePlain<command::Rest>},
    Verb{"settle", "", parsePlain<command::Settle>},
    Verb{"attack", ":CHAMPION[:off]", parseAttack},
    Verb{"cast", ":CHAMPION[:RUNES]", parseCast},
    Verb{"take", "[:ITEM]", parseTake},
    Verb{"drop", "[:one]", parseDrop},
    Verb{"throw", "", parsePlain<command::Throw>},
    Verb{"swap", ":CHAMPION:POCKET", parsePocketed<command::Swap>},
    Verb{"stow", ":CHAMPION", parseStow},
    Verb{"apply", ":CHAMPION:POCKET", parsePocketed<command::Apply>},
    Verb{"reorder", ":CHAMPION:CHAMPION", parseReorder},
    Verb{"note", ":X,Y[@LEVEL][:TEXT]", parseNote},
    Verb{"difficulty", ":easy|normal|hard", parseDifficulty},
};

struct Wording {
    static std::string of(Seat seat) { return fmt::format(":{}", indexOf(seat) + 1); }

    static std::string of(Pocket pocket) {
        const int index = static_cast<int>(pocket);
        const int inPack = index - static_cast<int>(Pocket::FirstOfPack);
        return inPack < 0 ? fmt::format(":{}", wornPocketNames[index]) : fmt::format(":{}", inPack + 1);
    }

    std::string operator()(command::Step step) const {
        return std::string(stepWords[static_cast<std::size_t>(step.side)]);
    }
    std::string operator()(command::Turn turn) const { return turn.side == Side::Left ? "turn-left" : "turn-right"; }
    std::string operator()(command::Hood /*hood*/) const { return "hood"; }
    std::string operator()(command::Rest /*rest*/) const { return "rest"; }
    std::string operator()(command::Settle /*settle*/) const { return "settle"; }
    std::string operator()(command::Drop drop) const { return drop.isJustOne ? "drop:one" : "drop"; }
    std::string operator()(command::Throw /*throw*/) const { return "throw"; }
    std::string operator()(command::Swap swap) const { return "swap" + of(swap.seat) + of(swap.pocket); }
    std::string operator()(command::Stow stow) const { return "stow" + of(stow.seat); }
    std::string operator()(command::Apply apply) const { return "apply" + of(apply.seat) + of(apply.pocket); }
    std::string operator()(command::Reorder order) const { return "reorder" + of(order.first) + of(order.second); }

    std::string operator()(command::Use use) const {
        return use.mechanism ? fmt::format("use:{}", use.mechanism.index + 1) : "use";
    }

    std::string operator()(command::Take take) const {
        return take.index ? fmt::format("take:{}", *take.index + 1) : "take";
    }

    std::string operator()(command::Attack attack) const {
        return "attack" + of(attack.seat) + (attack.hand == Pocket::MainHand ? "" : of(attack.hand));
    }

    std::string operator()(const command::Cast& cast) const {
        std::string word = "cast" + of(cast.seat) + (cast.runes.empty() ? "" : ":");
        for (const Id<Rune> rune : cast.runes) word += std::to_string(rune.index + 1);
        return word;
    }

    std::string operator()(const command::Note& note) const {
        return fmt::format("note:{},{}{}{}{}", note.cell.x, note.cell.y,
                           note.level ? fmt::format("@{}", note.level.index + 1) : "", note.text.empty() ? "" : ":",
                           percentEncoded(note.text));
    }

    std::string operator()(command::SetDifficulty set) const {
        return fmt::format("difficulty:{}", difficultyNames[static_cast<std::size_t>(set.difficulty)]);
    }
};

}  // namespace

Result<Command> parseCommand(std::string_view word) {
    const std::string_view name = word.substr(0, word.find(':'));
    std::vector<std::string_view> names{"wait"};
    for (const Verb& verb : verbs) {
        names.push_back(verb.name);
        if (!sameWord(verb.name, name)) continue;
        if (Parsed command = verb.parse(split(word.substr(name.size()), ":"))) return std::move(*command);
        return failure("{} is not of the form {}{}", inQuotes(word), verb.name, verb.arguments);
    }
    const std::string hint = didYouMean(name, names);
    if (!hint.empty()) return failure("unknown word {}{}", inQuotes(word), hint);
    return failure("unknown word {}; the words are {}", inQuotes(word), fmt::join(names, ", "));
}

std::string wordOf(const Command& command) { return std::visit(Wording{}, command); }

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at];
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned char code = 0;
        if (byte == '%' && std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.begin() + 2) {
            byte = code;
            at += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

}  // namespace cresset
