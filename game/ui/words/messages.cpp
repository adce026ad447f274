#include "ui/words/messages.hpp"

#include <fmt/format.h>

#include "sim/exploration.hpp"
#include "sim/passage.hpp"
#include "ui/words/secrets.hpp"

namespace cresset::ui {
namespace {

using Happened = Event::Kind;

/// The names in one event.
struct Names {
    const World& world;
    const Event& event;

    const Content& content() const { return *world.content; }
    std::string champion() const {
        return event.seat && world.party.has(*event.seat) ? nameAt(world, *event.seat) : "The party";
    }
    std::string monster() const { return event.monster ? content().monsters[event.monster].title : "Something"; }
    std::string sufferer() const { return event.monster ? monster() : champion(); }
    std::string item() const { return titleOf(content(), {event.item, std::max(event.amount, 1)}); }
    const std::string& condition() const { return content().conditions[event.condition].title; }
    const std::string& spell() const { return content().spells[event.spell].title; }
    std::string_view bearing() const { return sideText(bearingOf(world, event.cell)); }
    /// " (Bone Archer)", if a monster of this level did it.
    std::string attacker() const {
        const Table<Group>& groups = world.here().groups;
        if (!event.group || event.group.index >= groups.size()) return {};
        return fmt::format(" ({})", content().monsters[groups[event.group].kind].title);
    }
    std::string damage() const {
        const std::string type = event.damageType ? lowered(content().damageTypes[event.damageType].title) + " " : "";
        return fmt::format("{} {}damage", event.amount, type);
    }
};

Message quietly(std::string text, Tone tone = Tone::Plain) { return {std::move(text), tone, true}; }

std::optional<Message> partyNews(const Names& names) {
    switch (names.event.kind) {
        case Happened::PartyFell: return Message{"The party falls.", Tone::Bad};
        case Happened::PartyTeleported: return Message{"The air twists, and the party is elsewhere.", Tone::Notable};
        case Happened::LevelEntered: return quietly(fmt::format("Entered: {}", names.world.level->name), Tone::Notable);
        case Happened::RestBegan: return quietly("The party lies down to rest.");
        case Happened::RestEnded:
            return names.event.amount > 0 ? Message{"The party is rested.", Tone::Good} : Message{"Rest is cut short."};
        case Happened::PartyDied: return Message{"The whole party has fallen.", Tone::Bad};
        case Happened::TorchLow: return Message{"The torch burns low.", Tone::Notable};
        case Happened::TorchWentOut: return Message{"The torch has gone out.", Tone::Bad};
        case Happened::TorchRenewed: return Message{"The torch burns bright again.", Tone::Good};
        case Happened::GoalChanged:
            if (names.world.goal.empty()) return std::nullopt;
            return Message{fmt::format("New goal: {}", names.world.goal), Tone::Notable};
        default: return std::nullopt;
    }
}

std::optional<Message> championNews(const Names& names) {
    const Event& event = names.event;
    switch (event.kind) {
        case Happened::ChampionHurt: {
            const std::string from =
                event.from ? fmt::format(" from {}", sideText(sideOf(*event.from, names.world.party.at.facing))) : "";
            return quietly(fmt::format("{} takes {}{}{}.", names.champion(), names.damage(), from, names.attacker()),
                           Tone::Bad);
        }
        case Happened::ChampionDodged: return quietly(fmt::format("{} dodges.", names.champion()));
        case Happened::ChampionRestored:
            return quietly(fmt::format("{} regains {} {}.", names.champion(), event.amount, nameOf(event.pool)),
                           Tone::Good);
        case Happened::ChampionDied: return Message{fmt::format("{} has fallen.", names.champion()), Tone::Bad};
        case Happened::ChampionRevived: return Message{fmt::format("{} lives again.", names.champion()), Tone::Good};
        case Happened::SkillRose:
            return Message{fmt::format("{} reaches level {} in {}.", names.champion(), event.amount,
                                       names.content().skills[event.skill].title),
                           Tone::Good};
        case Happened::ConditionBegan:
            return Message{fmt::format("{}: {}.", names.sufferer(), names.condition()), Tone::Notable};
        case Happened::ConditionEnded:
            return quietly(fmt::format("{}: no longer {}.", names.sufferer(), lowered(names.condition())));
        default: return std::nullopt;
    }
}

std::optional<Message> alertNews(const Names& names) {
    switch (names.event.alertness) {
        case Alertness::Hunting:
            if (bearingOf(names.world, names.event.cell) == Side::Ahead)
                return Message{names.monster() + " notices you.", Tone::Bad};
            return Message{fmt::format("{} notices you from {}.", names.monster(), names.bearing()), Tone::Bad};
        case Alertness::Fleeing: return Message{fmt::format("{} flees.", names.monster()), Tone::Good};
        default: return std::nullopt;
    }
}

std::optional<Message> deedNews(const Names& names) {
    const Catalogue<MonsterKind>& monsters = names.content().monsters;
    const BehaviourRule& rule = monsters[names.event.monster].rules[names.event.rule.index];
    const auto tell = [&](std::string_view deed) {
        return Message{fmt::format("{} {}.", names.monster(), deed), Tone::Bad};
    };
    switch (rule.conduct) {
        case Conduct::Say: return Message{fmt::format("{}: “{}”", names.monster(), rule.text), Tone::Notable};
        case Conduct::Heal: return tell("heals");
        case Conduct::Cast: return tell("casts " + names.spell());
        case Conduct::Summon: return tell("summons " + monsters[rule.monster].title);
        case Conduct::Become: return tell("becomes " + monsters[rule.monster].title);
        case Conduct::Split: return tell("splits");
        default: return std::nullopt;
    }
}

std::optional<Message> monsterNews(const Names& names) {
    constexpr std::array<std::string_view, 4> exposures{"", " in the flank", " from behind", ", caught unaware"};
    const Event& event = names.event;
    switch (event.kind) {
        case Happened::GroupAlerted: return alertNews(names);
        case Happened::GroupCalled: return Message{fmt::format("{} calls for help.", names.monster()), Tone::Bad};
        case Happened::MonsterActed: return deedNews(names);
        case Happened::MonsterStruck:
            if (!event.spell) return std::nullopt;
            return Message{fmt::format("{} casts {}.", names.monster(), names.spell()), Tone::Bad};
        case Happened::MonsterParted:
            return Message{fmt::format("{} strikes a parting blow.", names.monster()), Tone::Bad};
        case Happened::MonsterHurt:
            return quietly(fmt::format("{} takes {}{}{}.", names.monster(), names.damage(),
                                       exposures[static_cast<std::size_t>(event.exposure)],
                                       event.seat ? fmt::format(" ({})", names.champion()) : ""));
        case Happened::MonsterDodged: return quietly(fmt::format("{} misses {}.", names.champion(), names.monster()));
        case Happened::MonsterDied: return Message{fmt::format("{} is slain.", names.monster()), Tone::Good};
        case Happened::MonsterSighted:
            return Message{fmt::format("New in the bestiary: {}", names.monster()), Tone::Notable};
        default: return std::nullopt;
    }
}

/// What is secret moves so little that it is easily missed.
std::optional<Message> secretNews(const Names& names) {
    const Table<Mechanism>& mechanisms = names.world.level->mechanisms;
    // The party may have left the level later in the same tick.
    if (names.event.mechanism.index >= mechanisms.size()) return std::nullopt;
    const Mechanism& it = mechanisms[names.event.mechanism];
    if (!isSecret(names.content(), it)) return std::nullopt;
    if (it.isAny<mechanism::Button, mechanism::Lever>())
        return Message{fmt::format("{}: it gives, with a click.", names.content().fixtures[it.fixture].title),
                       Tone::Good};
    const bool isNear = stepsIn(names.world.level->offsetBetween(names.world.party.at.cell, it.cell)) <= mappedSight;
    if (it.isAny<mechanism::Door>() && isNear) return Message{"A wall grinds open, close by.", Tone::Notable};
    return std::nullopt;
}

std::optional<Message> thingNews(const Names& names) {
    const Event& event = names.event;
    switch (event.kind) {
        case Happened::SpellCast: return quietly(fmt::format("{} casts {}.", names.champion(), names.spell()));
        case Happened::SpellFizzled:
            if (!event.spell) return Message{"The runes fizzle: they make no spell."};
            return Message{fmt::format("The runes stir, but are past {}'s skill.", names.champion()), Tone::Notable};
        case Happened::SpellLearnt: return Message{fmt::format("New spell: {}", names.spell()), Tone::Good};
        case Happened::ItemTaken: return Message{fmt::format("{} takes: {}", names.champion(), names.item())};
        case Happened::ItemDropped:
            if (event.group) return Message{fmt::format("Left behind: {}", names.item()), Tone::Notable};
            return Message{fmt::format("Put down: {}", names.item())};
        case Happened::ItemStolen:
            return Message{fmt::format("{} steals from {}: {}", names.monster(), names.champion(), names.item()),
                           Tone::Bad};
        case Happened::ItemMade:
            return event.mechanism
                       ? std::optional(Message{fmt::format("Something appears: {}", names.item()), Tone::Notable})
                       : std::nullopt;
        case Happened::ItemSpent:
            return quietly(fmt::format("{}: {}", event.mechanism ? "Gone" : "Used", names.item()));
        case Happened::MechanismOn: return secretNews(names);
        case Happened::DoorHit: return Message{"The door shudders."};
        case Happened::DoorBroke:
            return Message{names.world.level->tiles[event.cell].obstacle == event.mechanism ? "It breaks apart."
                                                                                            : "The door breaks.",
                           Tone::Good};
        case Happened::Unlocked:
            return Message{event.item ? fmt::format("Unlocked with: {}", names.item()) : "Unlocked.", Tone::Good};
        case Happened::SecretFound: return Message{"A secret is found.", Tone::Good};
        default: return std::nullopt;
    }
}

/// Who was told to do it, if any one champion was.
std::optional<Seat> doerOf(const Command& command) {
    return std::visit(
        [](const auto& each) -> std::optional<Seat> {
            if constexpr (requires { each.seat; }) return each.seat;
            return std::nullopt;
        },
        command);
}

/// What there was none of.
std::string_view lackFor(const Command& command) {
    if (std::holds_alternative<command::Use>(command)) return "There is nothing here to use.";
    if (std::holds_alternative<command::Take>(command)) return "There is nothing here to take.";
    if (std::holds_alternative<command::Attack>(command)) return "Nothing is within reach.";
    if (std::holds_alternative<command::Rest>(command)) return "The party needs no rest.";
    if (std::holds_alternative<command::Cast>(command)) return "No spell to repeat: cast one from the spellbook first.";
    if (std::holds_alternative<command::Drop>(command) || std::holds_alternative<command::Throw>(command)) {
        return "Nothing is held: pick an item from a pack first.";
    }
    return {};
}

/// Whether one step forward brings something to hand that the player can see.
bool isSomethingAStepAway(const World& world) {
    const auto [cell, facing] = world.party.at;
    const std::optional<Cell> next = stepFrom(world, cell, facing);
    if (!next || !canSeeAcross(world, cell, facing)) return false;
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, *next)) {
        using namespace mechanism;
        const Mechanism& thing = world.level->mechanisms[at.id];
        const bool isForHands = thing.isAny<Lever, Button, Lock, Chest, Cresset, Alcove, Inscription>();
        if (isForHands && thing.side == facing && isPlainToSee(*world.content, thing)) return true;
    }
    return false;
}

}  // namespace

std::optional<Message> messageFor(const World& world, const Event& event) {
    if (const std::string* words = wordsRead(world, event)) return quietly(fmt::format("“{}”", *words), Tone::Notable);
    for (const auto news : {partyNews, championNews, monsterNews, thingNews}) {
        if (std::optional<Message> message = news({world, event})) return message;
    }
    return std::nullopt;
}

std::optional<Message> vainBlowIn(std::span<const Event> events) {
    const auto has = [&](Happened kind) { return std::ranges::find(events, kind, &Event::kind) != events.end(); };
    constexpr std::array results{Happened::MonsterHurt, Happened::MonsterDodged, Happened::DoorHit,
                                 Happened::MissileLaunched};
    if (!has(Happened::ChampionAttacked) || std::ranges::any_of(results, has)) return std::nullopt;
    return Message{"The blow finds nothing to hurt."};
}

const std::string* wordsRead(const World& world, const Event& event) {
    // The party may have left the level later in the same tick.
    if (event.kind != Happened::Read || event.mechanism.index >= world.level->mechanisms.size()) return nullptr;
    const auto* inscription = world.level->mechanisms[event.mechanism].as<mechanism::Inscription>();
    return inscription == nullptr ? nullptr : &inscription->text;
}

std::string refusalFor(const World& world, const Command& command, Verdict verdict) {
    const bool findsNothing = verdict == Verdict::Pointless || verdict == Verdict::Stuck;
    if (std::holds_alternative<command::Use>(command) && findsNothing && isSomethingAStepAway(world))
        return "Step closer.";
    if (verdict == Verdict::Pointless && !lackFor(command).empty()) return std::string(lackFor(command));
    const std::optional<Seat> doer = doerOf(command);
    if (doer && world.party.has(*doer)) return fmt::format("{}: {}.", nameAt(world, *doer), reasonFor(verdict));
    return capitalised(reasonFor(verdict)) + ".";
}

}  // namespace cresset::ui
