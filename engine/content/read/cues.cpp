#include "content/read/cues.hpp"

#include <array>

#include "content/read/fields.hpp"

namespace cresset {

namespace {

struct CueAttribute {
    std::string_view owner;  ///< The element in whose <sounds> it means something. The game's may have them all.
    std::string_view name;
    Cue cue;
};

constexpr std::array cueAttributes{
    CueAttribute{"game", "party_step", Cue::PartyStep},
    CueAttribute{"game", "hooded_step", Cue::HoodedStep},
    CueAttribute{"game", "turn", Cue::Turn},
    CueAttribute{"game", "bump", Cue::Bump},
    CueAttribute{"game", "fall", Cue::Fall},
    CueAttribute{"game", "stairs", Cue::Stairs},
    CueAttribute{"game", "teleport", Cue::Teleport},
    CueAttribute{"game", "rest", Cue::Rest},
    CueAttribute{"game", "hood", Cue::Hood},
    CueAttribute{"game", "unhood", Cue::Unhood},
    CueAttribute{"game", "torch_out", Cue::TorchOut},
    CueAttribute{"game", "torch_renewed", Cue::TorchRenewed},
    CueAttribute{"game", "miss", Cue::Miss},
    CueAttribute{"game", "fizzle", Cue::Fizzle},
    CueAttribute{"game", "learn", Cue::Learn},
    CueAttribute{"game", "skill", Cue::Skill},
    CueAttribute{"game", "secret", Cue::Secret},
    CueAttribute{"game", "champion_hurt", Cue::ChampionHurt},
    CueAttribute{"game", "champion_suffers", Cue::ChampionSuffers},
    CueAttribute{"game", "champion_death", Cue::ChampionDeath},
    CueAttribute{"game", "revive", Cue::Revive},
    CueAttribute{"game", "defeat", Cue::Defeat},
    CueAttribute{"game", "victory", Cue::Victory},
    CueAttribute{"monster", "step", Cue::Step},
    CueAttribute{"monster", "alert", Cue::Alert},
    CueAttribute{"monster", "wind_up", Cue::WindUp},
    CueAttribute{"monster", "strike", Cue::Strike},
    CueAttribute{"monster", "hit", Cue::Hit},
    CueAttribute{"monster", "hurt", Cue::Hurt},
    CueAttribute{"monster", "death", Cue::Death},
    CueAttribute{"item", "attack", Cue::Attack},
    CueAttribute{"item", "take", Cue::Take},
    CueAttribute{"item", "drop", Cue::Drop},
    CueAttribute{"item", "equip", Cue::Equip},
    CueAttribute{"item", "use", Cue::Use},
    CueAttribute{"item", "launch", Cue::Launch},
    CueAttribute{"item", "land", Cue::Land},
    CueAttribute{"missile", "launch", Cue::Launch},
    CueAttribute{"missile", "land", Cue::Land},
    CueAttribute{"spell", "cast", Cue::Cast},
    CueAttribute{"fixture", "door_open", Cue::DoorOpen},
    CueAttribute{"fixture", "door_close", Cue::DoorClose},
    CueAttribute{"fixture", "portcullis_open", Cue::PortcullisOpen},
    CueAttribute{"fixture", "portcullis_close", Cue::PortcullisClose},
    CueAttribute{"fixture", "secret_door", Cue::SecretDoor},
    CueAttribute{"fixture", "door_hit", Cue::DoorHit},
    CueAttribute{"fixture", "door_break", Cue::DoorBreak},
    CueAttribute{"fixture", "unlock", Cue::Unlock},
    CueAttribute{"fixture", "lever", Cue::Lever},
    CueAttribute{"fixture", "button", Cue::Button},
    CueAttribute{"fixture", "plate_down", Cue::PlateDown},
    CueAttribute{"fixture", "plate_up", Cue::PlateUp},
    CueAttribute{"fixture", "chest", Cue::Chest},
    CueAttribute{"fixture", "kindle", Cue::Kindle},
    CueAttribute{"fixture", "douse", Cue::Douse},
    CueAttribute{"fixture", "launcher", Cue::Launcher},
    CueAttribute{"fixture", "pit", Cue::Pit},
};

}  // namespace

Id<Sound> lookUpSound(const Catalogue<Sound>& known, const xml::Value& name) {
    return sameWord(name.text(), "none") ? Id<Sound>{} : lookUp(known, name, "sound");
}

void updateSounds(Sounds& sounds, const xml::Element& definition, const Catalogue<Sound>& known) {
    const xml::Element* const element = definition.child("sounds");
    if (element == nullptr) return;
    std::vector<std::string_view> allowed;
    for (const auto& [owner, name, cue] : cueAttributes) {
        if (!definition.is(owner) && !definition.is("game")) continue;
        allowed.push_back(name);
        if (const xml::Value sound = (*element)[name]) sounds[cue] = lookUpSound(known, sound);
    }
    element->allow(allowed);
}

}  // namespace cresset
