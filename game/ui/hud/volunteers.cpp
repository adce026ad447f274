#include "ui/hud/volunteers.hpp"

#include <algorithm>

#include "sim/combat.hpp"
#include "sim/passage.hpp"

namespace cresset::ui {
namespace {

/// Cells to the first monsters in a straight line that a missile could fly down.
std::optional<int> rangeToFoe(const World& world) {
    constexpr int furthest = 12;
    std::optional<Cell> cell = world.party.at.cell;
    for (int range = 1; range <= furthest; ++range) {
        // Not through an illusory wall, or the shot would give away what is behind it.
        if (!canSeeAcross(world, *cell, world.party.at.facing)) break;
        cell = reachFrom(world, *cell, world.party.at.facing);
        if (!cell) break;
        if (groupAt(world, *cell)) return range;
    }
    return std::nullopt;
}

/// It never drinks a potion that is in a hand, nor spends a missile on nothing.
bool isWorthUsing(const World& world, const Champion& champion, std::optional<int> range) {
    const Item item = champion.pockets[Pocket::MainHand];
    if (item && !world.content->items[item.kind].weapon && !world.content->items[item.kind].onUse.empty()) return false;
    return range || weaponIn(*world.content, champion, Pocket::MainHand).range < Weapon::Range::Thrown;
}

/// The first who can strike now, or else the next to be ready. Against what is far off, those who shoot come first.
command::Attack readiestAttack(const World& world) {
    const std::optional<int> range = rangeToFoe(world);
    std::vector<Seat> seats(allSeats.begin(), allSeats.begin() + std::ssize(world.party.champions));
    std::ranges::stable_sort(seats, {}, [&](Seat seat) {
        return range > 1 && weaponIn(*world.content, world.party[seat], Pocket::MainHand).range < Weapon::Range::Thrown;
    });
    std::optional<command::Attack> soonest;
    for (const Seat seat : seats) {
        const Champion& champion = world.party[seat];
        if (!isWorthUsing(world, champion, range)) continue;
        const command::Attack attack{seat};
        const Verdict verdict = judge(world, attack);
        if (verdict == Verdict::Allowed) return attack;
        if (verdict == Verdict::NotYet &&
            (!soonest || champion.cooldown.end() < world.party[soonest->seat].cooldown.end())) {
            soonest = attack;
        }
    }
    if (soonest) return *soonest;
    // Nobody can, and the refusal says why.
    return {static_cast<Seat>(partySizeLimit)};
}

}  // namespace

std::optional<Command> commandFor(const World& world, Action action, Id<ChampionKind> lastCaster) {
    for (const Seat seat : allSeats) {
        if (action == attackBy(indexOf(seat))) return command::Attack{seat, Pocket::MainHand};
        if (action == offHandBy(indexOf(seat))) return command::Attack{seat, Pocket::OffHand};
    }
    switch (action) {
        case Action::Use: return command::Use{};
        case Action::Take: return world.party.held ? Command(command::Drop{}) : command::Take{};
        case Action::Throw: return command::Throw{};
        case Action::Hood: return command::Hood{};
        case Action::Rest: return command::Rest{};
        case Action::Attack: return readiestAttack(world);
        case Action::Recast:
            if (const std::optional<Seat> seat = recasterIn(world, lastCaster)) return command::Cast{*seat};
            return std::nullopt;
        default: return std::nullopt;
    }
}

std::optional<Seat> recasterIn(const World& world, Id<ChampionKind> lastCaster) {
    const Seat seat = casterIn(world, lastCaster);
    return world.party.has(seat) && world.party[seat].lastSpell ? std::optional(seat) : std::nullopt;
}

Seat casterIn(const World& world, Id<ChampionKind> lastCaster) {
    const auto claimOf = [&](Seat seat) {
        if (!world.party.has(seat) || !world.party[seat].isAlive()) return std::pair(false, -1);
        return std::pair(world.party[seat].kind == lastCaster, world.party[seat].pools[Pool::Mana]);
    };
    return std::ranges::max(allSeats, {}, claimOf);
}

}  // namespace cresset::ui
