// The hints' words, and when each matters.
#include <algorithm>

#include "sim/inventory.hpp"
#include "sim/light.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "ui/hud/hints.hpp"
#include "ui/words/prompts.hpp"
#include "ui/words/secrets.hpp"

namespace cresset::ui {
namespace {

/// The first group in a straight line ahead, within so many cells.
const Group* groupAhead(const World& world, int cells) {
    Cell cell = world.party.at.cell;
    for (int step = 0; step < cells && canSeeAcross(world, cell, world.party.at.facing); ++step) {
        cell = world.level->beside(cell, world.party.at.facing).value_or(cell);
        if (const Id<Group> id = world.here().occupants[cell]) return &world.here().groups[id];
    }
    return nullptr;
}

template <class Test>
bool anyChampion(const World& world, const Test& test) {
    return std::ranges::any_of(world.party.champions, test);
}

bool hasKilled(const World& world) {
    return std::ranges::any_of(world.bestiary, [](const Lore& lore) { return lore.kills > 0; });
}

bool nearsMonster(const World& world) { return groupAhead(world, 2) != nullptr; }

bool hasRoomAside(const World& world) {
    const auto [cell, facing] = world.party.at;
    return stepFrom(world, cell, turned(facing, Side::Left)) || stepFrom(world, cell, turned(facing, Side::Right));
}

/// A wind-up is over too soon to read about it. So after the first fight, this comes as soon as a monster is met.
bool shouldDodge(const World& world) {
    const Group* group = groupAhead(world, 1);
    const auto windsUp = [](const Monster& each) { return each.attack.has_value(); };
    return (group != nullptr && std::ranges::any_of(group->members, windsUp)) ||
           (hasKilled(world) && (isHunted(world) || groupAhead(world, 3) != nullptr));
}

bool couldFlank(const World& world) {
    const Group* group = groupAhead(world, 1);
    return group != nullptr && group->mind.wasHurt && hasRoomAside(world);
}

bool seesUnawareMonster(const World& world) {
    const Group* group = groupAhead(world, 5);
    return group != nullptr && group->mind.alertness == Alertness::Unaware && !world.party.torch.isHooded;
}

bool always(const World& /*world*/) { return true; }
bool isByItem(const World& world) { return itemFor(world, {}).has_value(); }

/// Whether a pack holds more than it started with.
bool hasLoot(const World& world) {
    return anyChampion(world, [&](const Champion& champion) {
        const auto carried =
            std::ranges::count_if(champion.pockets.values, [](Item item) { return static_cast<bool>(item); });
        return carried > std::ssize(world.content->champions[champion.kind].kit);
    });
}

bool couldCast(const World& world) { return !world.party.spells.empty() && !world.bestiary.empty(); }

bool isWounded(const World& world) {
    return anyChampion(world, [&](const Champion& champion) {
        return champion.isAlive() &&
               champion.pools[Pool::Health] * 3 < mostOf(*world.content, champion, Pool::Health) * 2;
    });
}

/// Whether someone is down to a third, and a pack holds something that gives health.
bool couldDrink(const World& world) {
    const Content& content = *world.content;
    const auto isDying = [&](const Champion& champion) {
        return champion.isAlive() && champion.pools[Pool::Health] * 3 < mostOf(content, champion, Pool::Health);
    };
    const auto heals = [](const Effect& each) {
        const auto* restore = std::get_if<effect::Restore>(&each.does);
        return restore != nullptr && restore->pool == Pool::Health;
    };
    const auto isRemedy = [&](Item item) { return item && std::ranges::any_of(content.items[item.kind].onUse, heals); };
    return isHunted(world) && anyChampion(world, isDying) &&
           anyChampion(world, [&](const Champion& each) { return std::ranges::any_of(each.pockets.values, isRemedy); });
}

bool hasFallen(const World& world) {
    return anyChampion(world, [](const Champion& champion) { return !champion.isAlive(); });
}

bool facesLitCresset(const World& world) {
    const Id<Mechanism> id = evidentMechanismAhead(world);
    return id && world.level->mechanisms[id].isAny<mechanism::Cresset>() && world.here()[id].isOn;
}

bool nearsColdCresset(const World& world) {
    if (!isTorchShining(world)) return false;
    std::optional<Cell> cell = world.party.at.cell;
    for (int step = 0; cell && step <= 2; ++step, cell = stepFrom(world, *cell, world.party.at.facing)) {
        const Id<Mechanism> cold = cressetIn(world, *cell, false);
        if (cold && !isSecret(*world.content, world.level->mechanisms[cold])) return true;
    }
    return false;
}

// These two part where the prompt does.
bool couldRenew(const World& world) { return facesLitCresset(world) && needsFire(world); }
bool couldDouse(const World& world) { return facesLitCresset(world) && !needsFire(world); }

bool facesLock(const World& world) {
    return evidentMechanismAhead(world) && judge(world, command::Use{}) == Verdict::Locked;
}
bool hasWandered(const World& world) { return world.now > std::chrono::seconds(90); }

constexpr auto hintList = std::to_array<Hint>({
    {"attack", "Attack",
     "{attack} strikes with whoever is ready, and {attack-1} to {attack-4} with one champion. Or click a hand.",
     nearsMonster, Event::Kind::ChampionAttacked, true},
    {"potion",
     "Heal, or run",
     "{sheet} stops time, even in a fight. Give a potion or food to whoever is hurt, and use it.",
     couldDrink,
     {},
     true},
    {"wind-up",
     "Dodge the wind-up",
     "A ring fills over a monster as it winds up. Step aside or back then, and the blow misses. Leave sooner, and "
     "you take a parting blow.",
     shouldDodge,
     {},
     true},
    {"flank",
     "Flank it",
     "Blows from the side hurt more, and from behind more still. A monster can't turn while it winds up or recovers.",
     couldFlank,
     {},
     true},
    {"move", "Walk",
     "{forward} {left} {back} {right} to step, {turn-left} {turn-right} to turn, or click the arrows. {use} works "
     "what is ahead. {help} lists every key.",
     always, Event::Kind::PartyTurned},
    {"noticed",
     "You are hunted",
     "Monsters see what is ahead of them, and hear steps and fights. Get out of sight and keep still, and they give "
     "up.",
     isHunted,
     {},
     true},
    {"hood", "It hasn't seen you",
     "{hood} hoods the torch, so that you creep unseen and unheard. A blow on an unaware monster hurts most of all.",
     seesUnawareMonster, Event::Kind::TorchHooded},
    {"take", "Pick it up", "{take} takes what lies here. Or click it.", isByItem, Event::Kind::ItemTaken},
    {"sheet", "Your packs",
     "{sheet} or a click on a portrait shows what you carry, and how it compares with what you wear.", hasLoot,
     Action::Sheet},
    {"lock", "Locked", "Come back with its key in any pack. The map marks every lock that you have seen.", facesLock,
     Event::Kind::Unlocked},
    {"fallen", "A champion has fallen", "Face a lit cresset and press {use} to bring the fallen back.", hasFallen,
     Event::Kind::ChampionRevived},
    {"cresset", "A cold cresset", "Stand by it, face it and press {use} to light it from your torch.",
     nearsColdCresset},
    {"renew", "A lit cresset", "{use} renews your torch here, and revives the fallen.", couldRenew,
     Event::Kind::TorchRenewed},
    {"douse", "A lit cresset",
     "You need no fire now, so {use} would douse it. Come back when the torch burns down, or a champion falls.",
     couldDouse},
    {"torch", "The torch is failing",
     "Find a lit cresset, or use a spare from a pack. Hooded with {hood} it doesn't burn down.", isTorchLow,
     Event::Kind::TorchRenewed},
    {"rest", "Rest", "{rest} rests until the party is whole. You can't rest while you are hunted.", isWounded,
     Event::Kind::RestBegan},
    {"spells", "Spells",
     "{spellbook} opens the spellbook, and time waits. Cast a known spell, or try runes to find more.", couldCast,
     Action::Spellbook},
    {"recast", "Cast it again", "{recast} repeats the last spell. Or click its runes, beside the caster's hands.",
     always, Action::Recast, false, Event::Kind::SpellCast},
    {"map", "The map", "{map} shows all that you have seen, and your goal. You can write notes on it.", hasWandered,
     Action::Map},
});

}  // namespace

std::span<const Hint> allHints() { return hintList; }

}  // namespace cresset::ui
