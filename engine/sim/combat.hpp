// The party's attacks.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// The weapon in that hand, or else the fist.
const Weapon& weaponIn(const Content& content, const Champion& champion, Pocket hand);

/// What a weapon comes to in a champion's hands as things stand, before the target has its say.
struct Prowess {
    int power = 100;  ///< Percent of its damage.
    int accuracy = 0;
    Ticks cooldown{};
};

Prowess prowessWith(const World& world, const Champion& champion, const Weapon& weapon);

Verdict judgeAttack(const World& world, command::Attack attack);
void attackWith(World& world, command::Attack attack, Events& events);

Verdict judgeThrow(const World& world);
void throwHeld(World& world, Events& events);

}  // namespace cresset
