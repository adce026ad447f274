#include "sim/deeds.hpp"

#include "sim/alertness.hpp"
#include "sim/broods.hpp"
#include "sim/circumstances.hpp"
#include "sim/effects.hpp"
#include "sim/loot.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/pursuit.hpp"
#include "sim/quarry.hpp"

namespace cresset {

namespace {

std::optional<Occasion> occasionOf(const Event& event) {
    switch (event.kind) {
        case Event::Kind::GroupAlerted:
            return event.alertness == Alertness::Hunting ? std::optional(Occasion::Alert) : std::nullopt;
        case Event::Kind::MonsterHurt: return event.amount > 0 ? std::optional(Occasion::Wounded) : std::nullopt;
        case Event::Kind::ChampionHurt: return Occasion::BlowLands;
        case Event::Kind::ItemStolen: return Occasion::Theft;
        case Event::Kind::MonsterDied: return Occasion::Death;
        default: return std::nullopt;
    }
}

bool isDue(const World& world, const Group& group, Id<BehaviourRule> id, const BehaviourRule& rule) {
    const Usage* use = findUse(group.ruleUses, id.index);
    if (use == nullptr) return true;
    const Ticks pause = rule.every.value_or(Ticks{rule.occasion == Occasion::Death ? 0 : 1});
    return world.now >= use->latest + pause && use->count < rule.mostTimes().value_or(use->count + 1);
}

/// The dead cast their last spell wherever the party is.
bool canCast(const World& world, const Group& group, const BehaviourRule& rule) {
    const auto reach = reachOf(*world.content, {.range = MonsterAttack::Range::Spell, .spell = rule.spell});
    if (!reach || rule.occasion == Occasion::Death) return true;
    const auto line = lineOfAttack(world, group);
    return line && line->steps <= *reach;
}

/// A deed that can't be done yet is kept for when it can.
bool isPossible(const World& world, const Group& group, const BehaviourRule& rule) {
    if (rule.breeds()) return roomForBrood(world, group, rule).has_value();
    switch (rule.conduct) {
        case Conduct::Flee:
            return group.mind.alertness != Alertness::Fleeing && wayFromQuarry(world, group, Gait::Walk);
        case Conduct::Heal: return group.isWounded();
        case Conduct::Cast: return canCast(world, group, rule);
        case Conduct::Steal: return canSteal(world, group);
        default: return true;
    }
}

void castAtOnce(World& world, Id<Group> id, Slot slot, Id<Spell> spell, Events& events) {
    const Group& group = world.here().groups[id];
    const auto line = lineOfAttack(world, group);
    const Direction towards = line ? line->direction : bearingOf(world, group, quarryOf(world, group).cell);
    castSpell(world, {id, slot}, spell, towards, events);
}

void perform(World& world, Member doer, const BehaviourRule& rule, Events& events) {
    const Id<Group> id = doer.group;
    if (rule.breeds()) return breed(world, id, rule, events);
    switch (rule.conduct) {
        case Conduct::Flee: return setAlertness(world, id, Alertness::Fleeing, events);
        case Conduct::Cast: return castAtOnce(world, id, doer.slot, rule.spell, events);
        case Conduct::Steal: return steal(world, id, events);
        case Conduct::Become: return become(world, id, rule.monster, events);
        case Conduct::Heal:
            for (const Target member : groupTargets(world, id)) {
                applyEffects(world, {{effect::Restore{Pool::Health, rule.amount}}}, member, {}, events);
            }
            return;
        default: return;  // what it says is in the event
    }
}

void doDeeds(World& world, Member doer, std::optional<Occasion> occasion, Events& events) {
    const Id<MonsterKind> kind = world.here().groups[doer.group].kind;
    const std::vector<BehaviourRule>& rules = world.content->monsters[kind].rules;
    for (Id<BehaviourRule> id{0}; id.index < std::ssize(rules); ++id.index) {
        const BehaviourRule& rule = rules[id.index];
        if (rule.occasion != occasion || isManner(rule.conduct)) continue;
        // Looked up afresh, as a deed may have added groups, or have changed or killed this one.
        Group& group = world.here().groups[doer.group];
        if (group.kind != kind || (!group.isAlive() && occasion != Occasion::Death)) return;
        if (!isDue(world, group, id, rule) || !holds(world, group, group.cell, rule)) continue;
        if (!isPossible(world, group, rule)) continue;
        const bool happens = rule.chance == 100 || world.random.between(1, 100) <= rule.chance;
        // With no event to wait for, it would only try its luck again on the next tick.
        if (happens || !occasion) noteUse(group.ruleUses, id.index, world.now, happens || !rule.every ? 1 : 0);
        if (!happens) continue;
        Event acted = eventAbout(world, Event::Kind::MonsterActed, doer);
        acted.rule = id;
        acted.spell = rule.spell;
        events.push_back(acted);
        perform(world, doer, rule, events);
    }
}

}  // namespace

void considerDeeds(World& world, Id<Group> id, Events& events) {
    doDeeds(world, {id, world.here().groups[id].members.front().slot}, std::nullopt, events);
}

void answerWithDeeds(World& world, Event event, Events& events) {
    const std::optional<Occasion> occasion = occasionOf(event);
    if (!occasion || !event.group || world.outcome != Outcome::Playing) return;
    const Group& group = world.here().groups[event.group];
    const bool isByTheLiving = occasion != Occasion::Death && group.isAlive();
    doDeeds(world, {event.group, isByTheLiving ? group.members.front().slot : event.slot}, occasion, events);
}

}  // namespace cresset
