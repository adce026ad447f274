// The conditions that a champion or a monster is in, and what they add up to.
#pragma once

#include "content/content.hpp"
#include "sim/interval.hpp"

namespace cresset {

struct Condition {
    Id<ConditionKind> kind;
    Interval time;
};

using Conditions = std::vector<Condition>;

Boons boonsOf(const Content& content, const Conditions& conditions);
bool isBlind(const Content& content, const Conditions& conditions);

/// The time that something takes for one who is `speed` percent faster.
Ticks hastened(Ticks time, int speed);

}  // namespace cresset
