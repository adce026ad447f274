#include "bot/act.hpp"

#include <algorithm>

#include "sim/combat.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

bool walkOn(const Hands& hands, const Act& act) {
    const World& world = hands.world();
    const Direction way = act.way.value();
    hands.face(facingFor(act, world.party.at.facing));
    const Id<Mechanism> door = doorAt(*world.level, world.party.at.cell, way);
    if (door && !world.here()[door].isOn && !hands.begin(command::Use{door})) return false;
    const command::Step step{sideOf(way, world.party.at.facing)};
    if (!hands.begin(step)) return false;
    // A pit or a spinner starts a move of its own as the step ends.
    constexpr Ticks longestMove = std::chrono::seconds(20);
    return hands.waitWhile(longestMove, [&] { return !world.party.move.time.isOverAt(world.now); });
}

bool workByHand(const Hands& hands, Id<Mechanism> id) {
    const World& world = hands.world();
    // A lit cresset first renews the torch, and is doused only by a second touch.
    const bool takesTwo =
        world.level->mechanisms[id].isAny<mechanism::Cresset>() && world.here()[id].isOn && needsFire(world);
    return (!takesTwo || hands.begin(command::Use{id})) && hands.begin(command::Use{id});
}

bool takeUp(const Hands& hands, const Act& act) {
    const World& world = hands.world();
    const bool isShutAway = act.mechanism && world.level->mechanisms[act.mechanism].isAny<mechanism::Chest>() &&
                            !world.here()[act.mechanism].isOn;
    if (isShutAway && hands.perform(command::Use{act.mechanism}) != Verdict::Allowed) return false;
    const std::vector<FloorItem>& items = world.here().items;
    const auto found = std::ranges::find_if(items, [&](const FloorItem& lying) {
        return lying.item.kind == act.item && lying.holder == act.mechanism && isWithinReach(world, lying);
    });
    if (found == items.end() || !hands.begin(command::Take{static_cast<int>(found - items.begin())})) return false;
    constexpr Ticks stoopTime{20};
    hands.wait(stoopTime);
    return true;
}

bool breakDown(const Hands& hands) {
    constexpr Ticks patience = std::chrono::minutes(3);
    constexpr Ticks betweenLooks{10};
    const World& world = hands.world();
    const Placement at = world.party.at;
    const Level* level = world.level;
    const Id<Mechanism> barrier = barrierAt(world, at.cell, at.facing);
    if (!barrier) return true;
    for (const Ticks end = world.now + patience; hands.isPlaying() && world.now < end; hands.wait(betweenLooks)) {
        if (world.level != level || world.party.at != at) return false;
        for (const Seat seat : livingOf(world.party)) {
            if (world.here()[barrier].isOn) return true;
            const Weapon& weapon = weaponIn(*world.content, world.party[seat], Pocket::MainHand);
            if (weapon.range < Weapon::Range::Thrown) hands.order(command::Attack{seat});
        }
    }
    return false;
}

bool awaitLanding(const Hands& hands) {
    constexpr Ticks longestFlight = std::chrono::seconds(30);
    const auto isOurs = [](const Missile& missile) { return static_cast<bool>(missile.culprit.champion); };
    return hands.waitWhile(longestFlight, [&] { return std::ranges::any_of(hands.world().here().missiles, isOurs); });
}

bool letGo(const Hands& hands, Id<ItemKind> item, const Command& how) {
    const bool isDone = hands.hold(item) && hands.begin(how);
    hands.putAway();
    return isDone && awaitLanding(hands);
}

}  // namespace

Direction facingFor(const Act& step, Direction facing) {
    const Direction way = step.way.value();
    if (step.kind == Act::Kind::Walk) return way;
    return way == opposite(facing) ? turned(facing, Side::Right) : facing;
}

bool carryOut(const Hands& hands, const Act& act) {
    using enum Act::Kind;
    if (act.way && act.kind != Walk && act.kind != Dash) hands.face(*act.way);
    switch (act.kind) {
        case Walk:
        case Dash: return walkOn(hands, act);
        case Work: return workByHand(hands, act.mechanism);
        case Warm: return needsFire(hands.world()) && hands.begin(command::Use{act.mechanism});
        case Put: return letGo(hands, act.item, command::Drop{});
        case Throw: return letGo(hands, act.item, command::Throw{});
        case Cast: return hands.cast(act.spell) && awaitLanding(hands);
        case Take: return takeUp(hands, act);
        case Break: return breakDown(hands);
        case Wait: hands.wait(act.until - hands.world().now); return true;
    }
    return false;
}

}  // namespace cresset::bot
