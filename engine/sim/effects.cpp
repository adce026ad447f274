#include "sim/effects.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/light.hpp"
#include "sim/magic.hpp"
#include "sim/mechanisms.hpp"
#include "sim/missiles.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// The target is alive.
Conditions& conditionsOf(World& world, Target target) {
    if (const Seat* seat = std::get_if<Seat>(&target)) return world.party[*seat].conditions;
    return monsterAt(world, std::get<Member>(target))->conditions;
}

void kindleCressets(World& world, Cell cell, bool lights, Events& events) {
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, cell)) {
        const bool isCresset = world.level->mechanisms[at.id].as<mechanism::Cresset>() != nullptr;
        if (isCresset && world.here()[at.id].isOn != lights) switchMechanism(world, at.id, lights, events);
    }
}

bool happens(World& world, const Effect& effect) {
    return effect.chance == 100 || world.random.between(1, 100) <= effect.chance;
}

/// One effect on one living target.
struct Application {
    World& world;
    Target target;
    const Delivery& delivery;
    Events& events;

    void operator()(const effect::Harm& does) const { harm(world, does, target, delivery, events); }
    void operator()(const effect::Fuel& does) const { addFuel(world, does.time, events); }
    void operator()(const effect::Teach& does) const { learn(world, does.spell, events); }

    void operator()(const effect::Kindle& does) const {
        kindleCressets(world, eventAbout(world, {}, target).cell, does.lights, events);
    }

    void operator()(const effect::Restore& does) const {
        const int amount = rolled(does.amount, delivery.power, world.random);
        if (const Member* member = std::get_if<Member>(&target)) {
            int& life = monsterAt(world, *member)->life;
            if (does.pool == Pool::Health)
                life = std::min(life + amount, world.here().groups[member->group].stats.life);
            return;
        }
        Champion& champion = world.party[std::get<Seat>(target)];
        Event event = eventAbout(world, Event::Kind::ChampionRestored, target);
        event.pool = does.pool;
        event.amount = std::min(amount, mostOf(*world.content, champion, does.pool) - champion.pools[does.pool]);
        champion.pools[does.pool] += event.amount;
        if (event.amount > 0) events.push_back(event);
    }

    /// A second dose doesn't add to the first: the longer one counts.
    void operator()(const effect::Afflict& does) const {
        Conditions& conditions = conditionsOf(world, target);
        const auto old = std::ranges::find(conditions, does.condition, &Condition::kind);
        if (old != conditions.end()) {
            old->time.length = std::max(old->time.length, world.now + does.duration - old->time.start);
            return;
        }
        conditions.push_back({does.condition, {world.now, does.duration}});
        report(Event::Kind::ConditionBegan, does.condition);
    }

    void operator()(const effect::Cure& does) const {
        const auto isCured = [&](const Condition& condition) { return condition.kind == does.condition; };
        if (std::erase_if(conditionsOf(world, target), isCured) > 0)
            report(Event::Kind::ConditionEnded, does.condition);
    }

    void operator()(const effect::Launch& does) const {
        const Seat* seat = std::get_if<Seat>(&target);
        if (seat != nullptr) launchFromParty(world, *seat, {.kind = does.missile}, delivery, events);
    }

    void report(Event::Kind kind, Id<ConditionKind> condition) const {
        if (const Seat* seat = std::get_if<Seat>(&target)) capPools(*world.content, world.party[*seat]);
        events.push_back(eventAbout(world, kind, target));
        events.back().condition = condition;
    }
};

Target weakestOf(const World& world, Seat user) {
    const auto share = [&](Target target) {
        const Champion& champion = world.party[std::get<Seat>(target)];
        return std::int64_t{champion.pools[Pool::Health]} * 1000 / mostOf(*world.content, champion, Pool::Health);
    };
    const std::vector<Target> living = partyTargets(world);
    return living.empty() ? user : std::ranges::min(living, {}, share);
}

void useAhead(World& world, const Effect& effect, Delivery delivery, Events& events) {
    const Placement at = world.party.at;
    const std::optional<Cell> cell = reachFrom(world, at.cell, at.facing);
    if (!cell) return;
    if (std::holds_alternative<effect::Kindle>(effect.does)) return applyToCell(world, {effect}, *cell, events);
    delivery.from = opposite(at.facing);
    for (const Target target : groupTargets(world, groupAt(world, *cell))) {
        applyEffects(world, {effect}, target, delivery, events);
    }
}

}  // namespace

void applyEffects(World& world, const Effects& effects, Target target, const Delivery& delivery, Events& events) {
    for (const Effect& effect : effects) {
        if (isAlive(world, target) && happens(world, effect)) {
            std::visit(Application{world, target, delivery, events}, effect.does);
        }
    }
}

void useEffects(World& world, const Effects& effects, Seat user, const Delivery& delivery, Events& events) {
    // Chosen first, so that a spell's healing and its cure go to the same champion.
    const Target weakest = weakestOf(world, user);
    for (const Effect& effect : effects) {
        switch (effect.aim) {
            case Aim::Self: applyEffects(world, {effect}, user, delivery, events); break;
            case Aim::Weakest: applyEffects(world, {effect}, weakest, delivery, events); break;
            case Aim::Ahead: useAhead(world, effect, delivery, events); break;
            case Aim::Party:
                for (const Target target : partyTargets(world)) applyEffects(world, {effect}, target, delivery, events);
                break;
        }
    }
}

void applyToCell(World& world, const Effects& effects, Cell cell, Events& events) {
    for (const Effect& effect : effects) {
        const auto* kindle = std::get_if<effect::Kindle>(&effect.does);
        if (kindle != nullptr && happens(world, effect)) kindleCressets(world, cell, kindle->lights, events);
    }
}

void advanceConditions(World& world, Target target, Events& events) {
    if (!isAlive(world, target)) return;
    const Delivery inward;
    // A copy, as a condition may end or begin others, or kill.
    for (const Condition condition : Conditions(conditionsOf(world, target))) {
        const ConditionKind& kind = world.content->conditions[condition.kind];
        const Ticks age = world.now - condition.time.start;
        if (age > Ticks{} && age <= condition.time.length && age % kind.period == Ticks{}) {
            applyEffects(world, kind.eachPeriod, target, inward, events);
        }
        if (condition.time.isOverAt(world.now)) {
            applyEffects(world, {{effect::Cure{condition.kind}}}, target, inward, events);
        }
    }
}

}  // namespace cresset
