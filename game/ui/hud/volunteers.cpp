#include "ui/hud/volunteers.hpp"

#include <algorithm>

#include "sim/combat.hpp"
#include "sim/inventory.hpp"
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

/// It never drinks a potion that is in a hand, spends a missile on nothing, or swings at what is far off.
bool isWorthUsing(const World& world, const Champion& champion, std::optional<int> range) {
    const Item item = champion.pockets[Pocket::MainHand];
    if (item && !world.content->items[item.kind].weapon && !world.content->items[item.kind].onUse.empty()) return false;
    const bool isByHand = weaponIn(*world.content, champion, Pocket::MainHand).range < Weapon::Range::Thrown;
    return isByHand ? range.value_or(1) == 1 : range.has_value();
}

/// An archer who has run out strikes with the other hand, if that is bare and can reach.
command::Attack mainAttackOf(const World& world, Seat seat) {
    const command::Attack usual{seat, Pocket::MainHand};
    const command::Attack other{seat, Pocket::OffHand};
    const bool hasRunOut = judge(world, usual) == Verdict::NoAmmunition;
    return hasRunOut && !world.party[seat].pockets[Pocket::OffHand] && !isRefusal(judge(world, other)) ? other : usual;
}

/// Whether the champion shoots or throws such things, and has room for it.
bool wouldGather(const Content& content, Champion champion, Item item) {
    const bool isTheirs =
        weaponIn(content, champion, Pocket::MainHand).ammunition == item.kind ||
        (content.items[item.kind].weapon && stacksOn(content, item, champion.pockets[Pocket::MainHand]));
    return champion.isAlive() && isTheirs && pack(content, champion, item);
}

/// The first who can strike now, or else the next to be ready.
command::Attack readiestAttack(const World& world) {
    const std::optional<int> range = rangeToFoe(world);
    std::optional<command::Attack> soonest;
    std::optional<command::Attack> refused;
    for (const Seat seat : allSeats) {
        if (!world.party.has(seat)) break;
        const Champion& champion = world.party[seat];
        if (!isWorthUsing(world, champion, range)) continue;
        const command::Attack attack = mainAttackOf(world, seat);
        const Verdict verdict = judge(world, attack);
        if (range && isRefusal(verdict) && champion.isAlive()) refused = attack;
        if (verdict == Verdict::Allowed) return attack;
        if (verdict == Verdict::NotYet &&
            (!soonest || champion.cooldown.end() < world.party[soonest->seat].cooldown.end())) {
            soonest = attack;
        }
    }
    if (soonest) return *soonest;
    // Nobody can, and the refusal says why.
    return refused.value_or(command::Attack{static_cast<Seat>(partySizeLimit)});
}

}  // namespace

Command commandForMove(Action move) {
    const std::array<Command, 6> moves{command::forward, command::back,     command::left,
                                       command::right,   command::turnLeft, command::turnRight};
    return moves.at(static_cast<std::size_t>(move));
}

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

std::optional<command::Take> missileUnderfoot(const World& world) {
    const Cell cell = world.party.at.cell;
    const auto isPlate = [&](const MechanismAt& at) {
        return world.level->mechanisms[at.id].isAny<mechanism::Plate>();
    };
    if (std::ranges::any_of(thingsAt(world.level->mechanismCells, cell), isPlate)) return std::nullopt;
    for (const FloorItem& lying : thingsAt(world.here().items, cell)) {
        const auto wantsIt = [&](const Champion& each) { return wouldGather(*world.content, each, lying.item); };
        if (!lying.holder && std::ranges::any_of(world.party.champions, wantsIt))
            return command::Take{static_cast<int>(&lying - world.here().items.data())};
    }
    return std::nullopt;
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
