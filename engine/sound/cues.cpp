#include "sound/cues.hpp"

#include <algorithm>

namespace cresset::sound {
namespace {

using Kind = Event::Kind;

struct PlainCue {
    Kind kind;
    Cue cue;
};

/// What the party itself does or suffers, and so hears wherever the event's cell is.
constexpr std::array partyCues{
    PlainCue{Kind::PartyTurned, Cue::Turn},
    PlainCue{Kind::PartyBumped, Cue::Bump},
    PlainCue{Kind::PartyFell, Cue::Fall},
    PlainCue{Kind::PartyClimbed, Cue::Stairs},
    PlainCue{Kind::PartyTeleported, Cue::Teleport},
    PlainCue{Kind::RestBegan, Cue::Rest},
    PlainCue{Kind::PartyDied, Cue::Defeat},
    PlainCue{Kind::GameWon, Cue::Victory},
    PlainCue{Kind::TorchHooded, Cue::Hood},
    PlainCue{Kind::TorchUnhooded, Cue::Unhood},
    PlainCue{Kind::TorchWentOut, Cue::TorchOut},
    PlainCue{Kind::TorchRenewed, Cue::TorchRenewed},
    PlainCue{Kind::ChampionAttacked, Cue::Attack},
    PlainCue{Kind::ChampionDodged, Cue::Miss},
    PlainCue{Kind::ChampionDied, Cue::ChampionDeath},
    PlainCue{Kind::ChampionRevived, Cue::Revive},
    PlainCue{Kind::SkillRose, Cue::Skill},
    PlainCue{Kind::SpellCast, Cue::Cast},
    PlainCue{Kind::SpellFizzled, Cue::Fizzle},
    PlainCue{Kind::SpellLearnt, Cue::Learn},
    PlainCue{Kind::ItemTaken, Cue::Take},
    PlainCue{Kind::ItemMoved, Cue::Equip},
    PlainCue{Kind::ItemStolen, Cue::Take},
    PlainCue{Kind::SecretFound, Cue::Secret},
};

/// What is heard from the event's cell. A kind may have several.
constexpr std::array placedCues{
    PlainCue{Kind::GroupCalled, Cue::Alert},      PlainCue{Kind::MonsterWoundUp, Cue::WindUp},
    PlainCue{Kind::MonsterStruck, Cue::Strike},   PlainCue{Kind::MonsterParted, Cue::Strike},
    PlainCue{Kind::MonsterHurt, Cue::Hit},        PlainCue{Kind::MonsterHurt, Cue::Hurt},
    PlainCue{Kind::MonsterDodged, Cue::Miss},     PlainCue{Kind::MonsterDied, Cue::Death},
    PlainCue{Kind::MissileLaunched, Cue::Launch}, PlainCue{Kind::MissileLanded, Cue::Land},
    PlainCue{Kind::ItemDropped, Cue::Drop},       PlainCue{Kind::DoorHit, Cue::DoorHit},
    PlainCue{Kind::DoorBroke, Cue::DoorBreak},    PlainCue{Kind::Unlocked, Cue::Unlock},
};

/// What a mechanism sounds like as it turns on, and off.
struct SwitchCues {
    std::optional<Cue> on;
    std::optional<Cue> off;
};

SwitchCues switchCuesOf(const Level& level, const Mechanism& part) {
    if (const auto* door = part.as<mechanism::Door>()) {
        if (door->isSecret) return {Cue::SecretDoor, Cue::SecretDoor};
        if (stopsSight(level.edges[level.tiles[part.cell].edges[*part.side]].stops)) {
            return {Cue::DoorOpen, Cue::DoorClose};
        }
        return {Cue::PortcullisOpen, Cue::PortcullisClose};
    }
    if (part.isAny<mechanism::Lever>()) return {Cue::Lever, Cue::Lever};
    if (part.isAny<mechanism::Button>()) return {Cue::Button};
    if (part.isAny<mechanism::Plate>()) return {Cue::PlateDown, Cue::PlateUp};
    if (part.isAny<mechanism::Chest>()) return {Cue::Chest, Cue::Chest};
    if (part.isAny<mechanism::Cresset>()) return {Cue::Kindle, Cue::Douse};
    if (part.isAny<mechanism::Launcher>()) return {Cue::Launcher};
    if (part.isAny<mechanism::Pit>()) return {Cue::Pit, Cue::Pit};
    return {};
}

/// For the kinds whose cue depends on more than the kind.
std::optional<Cue> partyCueOf(const World& world, const Event& event) {
    if (event.kind == Kind::PartyStepped) return world.party.torch.isHooded ? Cue::HoodedStep : Cue::PartyStep;
    if (event.kind == Kind::ChampionHurt) return event.from ? Cue::ChampionHurt : Cue::ChampionSuffers;
    // A key is spent too, but its lock is what is heard.
    if (event.kind == Kind::ItemSpent && !world.content->items[event.item].onUse.empty()) return Cue::Use;
    return std::nullopt;
}

std::optional<Cue> placedCueOf(const World& world, const Event& event) {
    // Rest hurries time, which would make a drum roll of every patrol.
    if (event.kind == Kind::GroupStepped && !world.party.isResting) return Cue::Step;
    if (event.monster && event.spell) return Cue::Cast;
    if (event.kind == Kind::GroupAlerted && event.alertness == Alertness::Hunting) return Cue::Alert;
    if (event.kind != Kind::MechanismOn && event.kind != Kind::MechanismOff) return std::nullopt;
    const SwitchCues cues = switchCuesOf(*world.level, world.level->mechanisms[event.mechanism]);
    return event.kind == Kind::MechanismOn ? cues.on : cues.off;
}

/// The say of whatever the event concerns, and else the game's.
Id<Sound> soundFor(Cue cue, const World& world, const Event& event) {
    const Content& content = *world.content;
    const Id<FixtureKind> fixture =
        event.mechanism ? world.level->mechanisms[event.mechanism].fixture : Id<FixtureKind>{};
    const auto soundsOf = [](const auto& catalogue, auto id) { return id ? &catalogue[id].sounds : nullptr; };
    const Sounds* ofAttack =
        event.attack ? &attacksOf(content.monsters[event.monster])[event.attack.index].sounds : nullptr;
    for (const Sounds* sounds :
         {ofAttack, soundsOf(content.monsters, event.monster), soundsOf(content.items, event.item),
          soundsOf(content.missiles, event.missile), soundsOf(content.spells, event.spell),
          soundsOf(content.fixtures, fixture), &content.rules.sounds}) {
        if (sounds != nullptr && sounds->contains(cue)) return sounds->at(cue);
    }
    return {};
}

Origin originOf(const Level& level, const Event& event) {
    if (!event.mechanism) return {event.cell, event.slot};
    const Mechanism& part = level.mechanisms[event.mechanism];
    return {part.cell, Slot::Centre, part.side};
}

}  // namespace

std::vector<Emission> emissionsOf(const World& world, const Event& event) {
    std::vector<Emission> emissions;
    const auto emit = [&](std::optional<Cue> cue, const std::optional<Origin>& origin) {
        const Id<Sound> sound = cue ? soundFor(*cue, world, event) : Id<Sound>{};
        if (sound) emissions.push_back({sound, origin, event.seat});
    };
    const Origin origin = originOf(*world.level, event);
    for (const auto [kind, cue] : partyCues) {
        if (kind == event.kind) emit(cue, std::nullopt);
    }
    for (const auto [kind, cue] : placedCues) {
        if (kind == event.kind) emit(cue, origin);
    }
    emit(partyCueOf(world, event), std::nullopt);
    emit(placedCueOf(world, event), origin);
    const Id<Sound> ofDeed =
        event.rule ? world.content->monsters[event.monster].rules[event.rule.index].sound : Id<Sound>{};
    if (ofDeed) emissions.push_back({ofDeed, origin});
    return emissions;
}

}  // namespace cresset::sound
