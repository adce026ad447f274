#include "sim/effects.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/light.hpp"
#include "sim/magic.hpp"
#include "sim/missiles.hpp"
#include "sim/naps.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// The target is alive.
Conditions& conditionsOf(World& world, Target target) {
    if (const Seat* seat = std::get_if<Seat>(&target)) return world.party[*seat].conditions;
    return monsterAt(world, std::get<Member>(target))->conditions;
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
        if (const Member* member = std::get_if<Member>(&target)) endNap(world.here(), member->group);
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

/// In thousandths.
std::int64_t shareOfLife(const World& world, Target target) {
    if (const Member* member = std::get_if<Member>(&target)) {
        return std::int64_t{monsterAt(world, *member)->life} * 1000 / world.here().groups[member->group].stats.life;
    }
    const Champion& champion = world.party[std::get<Seat>(target)];
    return std::int64_t{champion.pools[Pool::Health]} * 1000 / mostOf(*world.content, champion, Pool::Health);
}

bool isOnlyForChampions(const Effect& effect) {
    return std::holds_alternative<effect::Launch>(effect.does) || std::holds_alternative<effect::Fuel>(effect.does) ||
           std::holds_alternative<effect::Teach>(effect.does);
}

void useAhead(World& world, const Effect& effect, const Audience& audience, Delivery delivery, Events& events) {
    const std::optional<Cell> cell = reachFrom(world, audience.cell, audience.facing);
    if (!cell) return;
    if (std::holds_alternative<effect::Kindle>(effect.does)) return applyToCell(world, {effect}, *cell, events);
    delivery.from = opposite(audience.facing);
    for (const Target target : audience.ahead) applyEffects(world, {effect}, target, delivery, events);
}

}  // namespace

bool happens(World& world, const Effect& effect) {
    return effect.chance == 100 || world.random.between(1, 100) <= effect.chance;
}

void applyEffects(World& world, const Effects& effects, Target target, const Delivery& delivery, Events& events) {
    for (const Effect& effect : effects) {
        if (isAlive(world, target) && happens(world, effect)) {
            std::visit(Application{world, target, delivery, events}, effect.does);
        }
    }
}

void useEffects(World& world, const Effects& effects, const Audience& audience, Delivery delivery, Events& events) {
    delivery.from.reset();
    // Chosen first, so that a spell's healing and its cure go to the same one.
    const auto share = [&](Target target) { return shareOfLife(world, target); };
    const Target weakest = audience.side.empty() ? audience.self : std::ranges::min(audience.side, {}, share);
    for (const Effect& effect : effects) {
        if (std::holds_alternative<Member>(audience.self) && isOnlyForChampions(effect)) continue;
        switch (effect.aim) {
            case Aim::Self: applyEffects(world, {effect}, audience.self, delivery, events); break;
            case Aim::Weakest: applyEffects(world, {effect}, weakest, delivery, events); break;
            case Aim::Ahead: useAhead(world, effect, audience, delivery, events); break;
            case Aim::Party:
                for (const Target target : audience.side) applyEffects(world, {effect}, target, delivery, events);
                break;
        }
    }
}

void useEffects(World& world, const Effects& effects, Seat user, const Delivery& delivery, Events& events) {
    const auto [cell, facing] = world.party.at;
    const std::optional<Cell> next = reachFrom(world, cell, facing);
    const Id<Group> foe = next ? groupAt(world, *next) : Id<Group>{};
    useEffects(world, effects, {user, partyTargets(world), cell, facing, groupTargets(world, foe)}, delivery, events);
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
