// The occasions for a sound, and which sound a definition gives to each.
#pragma once

#include <cstdint>
#include <map>

#include "base/id.hpp"
#include "content/sound.hpp"

namespace cresset {

enum class Cue : std::uint8_t {
    // The party's
    PartyStep,
    HoodedStep,
    Turn,
    Bump,
    Fall,
    Stairs,
    Teleport,
    Rest,
    Hood,
    Unhood,
    TorchOut,
    TorchRenewed,
    Miss,
    Fizzle,
    Learn,
    Skill,
    Secret,
    ChampionHurt,
    ChampionSuffers,
    ChampionDeath,
    Revive,
    Defeat,
    Victory,
    // The screens'
    Refusal,
    Focus,
    Press,
    Page,
    // A monster's
    Step,
    Alert,
    WindUp,
    Strike,
    Hit,
    Hurt,
    Death,
    // An item's, a missile's or a spell's
    Attack,
    Take,
    Drop,
    Equip,
    Use,
    Launch,
    Land,
    Cast,
    // A mechanism's
    DoorOpen,
    DoorClose,
    PortcullisOpen,
    PortcullisClose,
    SecretDoor,
    DoorHit,
    DoorBreak,
    Unlock,
    Lever,
    Button,
    PlateDown,
    PlateUp,
    Chest,
    Kindle,
    Douse,
    Launcher,
    Pit,
};

/// A cue that isn't here is left to the game's defaults. One with no sound is silent.
using Sounds = std::map<Cue, Id<Sound>>;

}  // namespace cresset
