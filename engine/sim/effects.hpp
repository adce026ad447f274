// Carries out the effects that databases compose, and the conditions that they leave.
#pragma once

#include "sim/wounds.hpp"

namespace cresset {

/// What a blow, a missile or a condition brings to whoever it is on.
void applyEffects(World& world, const Effects& effects, Target target, const Delivery& delivery, Events& events);

/// Rolls its chance.
bool happens(World& world, const Effect& effect);

/// Whom each `Aim` of a spell or an item stands for.
struct Audience {
    Target self;
    std::vector<Target> side;  ///< The user, and all who are with it.
    Cell cell;
    Direction facing = Direction::North;
    std::vector<Target> ahead;
};

/// What a spell or an item does, each effect to whom it is aimed at. A monster's launches nothing this way, and
/// neither teaches the party nor feeds its torch.
void useEffects(World& world, const Effects& effects, const Audience& audience, Delivery delivery, Events& events);
void useEffects(World& world, const Effects& effects, Seat user, const Delivery& delivery, Events& events);

/// Those that need no target, for a missile that has hit nobody.
void applyToCell(World& world, const Effects& effects, Cell cell, Events& events);

/// One tick of a champion's or a monster's conditions.
void advanceConditions(World& world, Target target, Events& events);

}  // namespace cresset
