// What everything that loads must come through.
#pragma once

#include "saves/playthrough.hpp"

namespace cresset::fuzz {

/// Throws `std::logic_error` unless it holds.
void require(bool holds, std::string_view promise);

/// Plays 100 ticks of random commands, and renders before or after them with both painters, which must agree. A save
/// of the end must load as the same world. `content` is that which the game was opened with.
void putThroughOrdeal(const Content& content, Playthrough game, std::uint64_t seed);

}  // namespace cresset::fuzz
