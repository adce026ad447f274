#include "sim/circumstances.hpp"

#include <algorithm>

#include "sim/exploration.hpp"
#include "sim/light.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

bool hasLifeFor(const Group& group, const Circumstances& when) {
    const std::int64_t life = group.life();
    const std::int64_t whole = std::int64_t{group.stats.life} * group.startingSize;
    return life * 100 < when.lifeBelow * whole && life * 100 > when.lifeAbove * whole;
}

bool hasParamFor(const Group& group, const Circumstances& when) {
    if (!when.param) return true;
    const auto given = std::ranges::find(group.params, when.param, &ParamValue::param);
    const int value = given == group.params.end() ? 0 : given->value;
    return value >= when.paramLeast && value <= when.paramMost;
}

}  // namespace

// The dearest questions come last.
bool holds(const World& world, const Group& group, Cell cell, const Circumstances& when) {
    if (!hasLifeFor(group, when) || !hasParamFor(group, when)) return false;
    if (when.hurt && *when.hurt != group.mind.wasHurt) return false;
    const int steps = stepsToQuarry(world, group, cell);
    if (steps > when.partyWithin || (when.partyBeyond > 0 && steps <= when.partyBeyond)) return false;
    if (when.seen && *when.seen != isInPartysView(world, cell)) return false;
    if (when.inLight && *when.inLight != isInLight(world, cell)) return false;
    if (when.inFirelight && *when.inFirelight != isInFirelight(world, cell)) return false;
    return !when.alone || *when.alone == alliesNear(world, group, cell).empty();
}

bool holds(const World& world, const Group& group, Cell cell, const BehaviourRule& rule) {
    const bool isHunting = group.mind.alertness == Alertness::Hunting || group.mind.alertness == Alertness::Fleeing;
    return rule.needsHunt().value_or(isHunting) == isHunting && holds(world, group, cell, rule.when);
}

Conduct mannerOf(const World& world, const Group& group, Cell cell) {
    for (const BehaviourRule& rule : world.content->monsters[group.kind].rules) {
        if (!isManner(rule.conduct) || (rule.conduct == Conduct::Douse && !group.mind.errand)) continue;
        if (holds(world, group, cell, rule)) return rule.conduct;
    }
    return Conduct::Fight;
}

bool isHardened(const World& world, const Group& group) {
    const std::vector<BehaviourRule>& rules = world.content->monsters[group.kind].rules;
    return std::ranges::count(rules, Conduct::Harden, &BehaviourRule::conduct) > 0 &&
           mannerOf(world, group, group.cell) == Conduct::Harden;
}

bool isShyOfTheTorch(const World& world, const Group& group) {
    const auto shunsLight = [&](const BehaviourRule& rule) {
        return rule.conduct == Conduct::BackAway && rule.when.inLight == true &&
               holds(world, group, world.party.at.cell, rule);
    };
    return group.mind.alertness == Alertness::Hunting && isTorchShining(world) &&
           std::ranges::any_of(world.content->monsters[group.kind].rules, shunsLight);
}

}  // namespace cresset
