// What the player hears of a game. It never changes the world, and needs no audio device.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/event.hpp"
#include "sound/heard.hpp"

namespace cresset::sound {

/// The most that start together.
inline constexpr std::size_t heardAtOnceLimit = 8;

/// The loudest first, and a sound only once from each direction. `world` is as the events left it.
std::vector<Heard> hear(const World& world, std::span<const Event> events);

/// The game's sound for a cue that has no place, such as a menu's. None if it is silent.
std::optional<Heard> hear(const Content& content, Cue cue);

/// The loop that is to be playing, if any.
Id<Sound> ambienceOf(const World& world);

}  // namespace cresset::sound
