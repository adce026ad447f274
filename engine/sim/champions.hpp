// What a champion's numbers come to, and how they change by themselves.
#pragma once

#include "sim/event.hpp"

namespace cresset {

/// With skills, what is worn, and conditions.
Boons boonsOf(const Content& content, const Champion& champion);
int mostOf(const Content& content, const Champion& champion, Pool pool);
/// Must follow any change of gear, conditions or skill, which may have lowered the most.
void capPools(const Content& content, Champion& champion);

/// The experience that a level of a skill starts at.
int experienceFor(const Rules& rules, int level);
/// 0 for no skill.
int levelOf(const Content& content, const Champion& champion, Id<Skill> skill);
void gainExperience(World& world, Seat seat, Id<Skill> skill, int amount, Events& events);

/// In grams. One champion who carries more than the most slows the whole party.
int loadOf(const Content& content, const Champion& champion);
int mostLoadOf(const Content& content, const Champion& champion);

/// None if that champion is not in the party.
std::optional<Seat> seatOf(const Party& party, Id<ChampionKind> kind);

/// Brings the fallen back, with half of their health.
void reviveParty(World& world, Events& events);

bool isHunted(const World& world);
bool needsRest(const World& world);
void endRest(World& world, Events& events);

/// One tick of recovery and rest.
void advanceChampions(World& world, Events& events);

}  // namespace cresset
