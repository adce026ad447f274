// Play written as words: "forward turn-left wait:60".
#pragma once

#include <variant>
#include <vector>

#include "base/result.hpp"
#include "sim/command.hpp"

namespace cresset {

/// A command, or a time to wait.
using Word = std::variant<Command, Ticks>;

/// For all the waits of one script together.
inline constexpr Ticks waitLimit{10'000'000};

Result<std::vector<Word>> parseScript(std::string_view text);

/// Waits until the party can do it, and then until it is done. False if it can never be done.
bool perform(World& world, Word word);

}  // namespace cresset
