// One number for the whole state of a world, to tell whether two runs went the same way.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// Raise it with any release whose rules play the same commands differently.
inline constexpr int rulesVersion = 1;

/// It takes definitions by name, so a mod that only adds some changes no hash.
std::uint64_t worldHash(const World& world);

/// Cheap enough for every tick: it leaves out the other levels, and the cells on the party's map.
std::uint64_t tickHash(const World& world);

/// Of a state that one of the world's levels has, or might have.
std::uint64_t levelHash(const World& world, const Level& level, const LevelState& state);

/// Folds the bytes of `text`, and its length, into `hash`.
std::uint64_t mixText(std::uint64_t hash, std::string_view text);

/// As 16 hexadecimal digits.
std::string hashText(std::uint64_t hash);

}  // namespace cresset
