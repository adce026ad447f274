#include "ui/hud/volunteers.hpp"

#include <algorithm>

namespace cresset::ui {
namespace {

/// The first who can strike now, or else the next to be ready. It never drinks a potion that is in a hand.
command::Attack readiestAttack(const World& world) {
    std::optional<command::Attack> soonest;
    for (const Seat seat : allSeats) {
        if (!world.party.has(seat)) break;
        const Champion& champion = world.party[seat];
        const Item item = champion.pockets[Pocket::MainHand];
        if (item && !world.content->items[item.kind].weapon && !world.content->items[item.kind].onUse.empty()) continue;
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
