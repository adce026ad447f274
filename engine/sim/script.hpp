// Play written as words: "forward turn-left wait:60".
#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "sim/words.hpp"

namespace cresset {

/// A command, or a time to wait.
using Word = std::variant<Command, Ticks>;

/// For all the waits of one script together.
inline constexpr Ticks waitLimit{10'000'000};

Result<std::vector<Word>> parseScript(std::string_view text);

/// How a script gets at the world, for a caller that records the game or wants its events.
struct Driver {
    std::function<void()> tick;
    std::function<void(const Command&)> execute;
};

/// Waits until the party can do it, and then until it is done, or the game is over. Gives the verdict that it got: a
/// refusal if it can never be done.
Verdict perform(const World& world, const Word& word, const Driver& driver);

/// The same, for nobody to hear of.
Verdict perform(World& world, const Word& word);

}  // namespace cresset
