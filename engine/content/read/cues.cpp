#include "content/read/cues.hpp"

#include <array>

#include "content/read/fields.hpp"

namespace cresset {

namespace {

struct CueAttribute {
    std::string_view name;
    Cue cue;
};

constexpr std::array cueAttributes{
    CueAttribute{"party_step", Cue::PartyStep},
    CueAttribute{"hooded_step", Cue::HoodedStep},
    CueAttribute{"turn", Cue::Turn},
    CueAttribute{"bump", Cue::Bump},
    CueAttribute{"fall", Cue::Fall},
    CueAttribute{"stairs", Cue::Stairs},
    CueAttribute{"teleport", Cue::Teleport},
    CueAttribute{"rest", Cue::Rest},
    CueAttribute{"hood", Cue::Hood},
    CueAttribute{"unhood", Cue::Unhood},
    CueAttribute{"torch_out", Cue::TorchOut},
    CueAttribute{"torch_renewed", Cue::TorchRenewed},
    CueAttribute{"miss", Cue::Miss},
    CueAttribute{"fizzle", Cue::Fizzle},
    CueAttribute{"learn", Cue::Learn},
    CueAttribute{"skill", Cue::Skill},
    CueAttribute{"secret", Cue::Secret},
    CueAttribute{"champion_hurt", Cue::ChampionHurt},
    CueAttribute{"champion_suffers", Cue::ChampionSuffers},
    CueAttribute{"champion_death", Cue::ChampionDeath},
    CueAttribute{"revive", Cue::Revive},
    CueAttribute{"defeat", Cue::Defeat},
    CueAttribute{"victory", Cue::Victory},
    CueAttribute{"refusal", Cue::Refusal},
    CueAttribute{"focus", Cue::Focus},
    CueAttribute{"press", Cue::Press},
    CueAttribute{"page", Cue::Page},

    CueAttribute{"step", Cue::Step},
    CueAttribute{"alert", Cue::Alert},
    CueAttribute{"wind_up", Cue::WindUp},
    CueAttribute{"strike", Cue::Strike},
    CueAttribute{"hit", Cue::Hit},
    CueAttribute{"hurt", Cue::Hurt},
    CueAttribute{"death", Cue::Death},
    CueAttribute{"attack", Cue::Attack},
    CueAttribute{"take", Cue::Take},
    CueAttribute{"drop", Cue::Drop},
    CueAttribute{"equip", Cue::Equip},
    CueAttribute{"use", Cue::Use},
    CueAttribute{"launch", Cue::Launch},
    CueAttribute{"land", Cue::Land},
    CueAttribute{"cast", Cue::Cast},
    CueAttribute{"door_open", Cue::DoorOpen},
    CueAttribute{"door_close", Cue::DoorClose},
    CueAttribute{"portcullis_open", Cue::PortcullisOpen},
    CueAttribute{"portcullis_close", Cue::PortcullisClose},
    CueAttribute{"secret_door", Cue::SecretDoor},
    CueAttribute{"door_hit", Cue::DoorHit},
    CueAttribute{"door_break", Cue::DoorBreak},
    CueAttribute{"unlock", Cue::Unlock},
    CueAttribute{"lever", Cue::Lever},
    CueAttribute{"button", Cue::Button},
    CueAttribute{"plate_down", Cue::PlateDown},
    CueAttribute{"plate_up", Cue::PlateUp},
    CueAttribute{"chest", Cue::Chest},
    CueAttribute{"kindle", Cue::Kindle},
    CueAttribute{"douse", Cue::Douse},
    CueAttribute{"launcher", Cue::Launcher},
    CueAttribute{"pit", Cue::Pit},
};

}  // namespace

Id<Sound> lookUpSound(const Catalogue<Sound>& known, const xml::Value& name) {
    return sameWord(name.text(), "none") ? Id<Sound>{} : lookUp(known, name, "sound");
}

void updateSounds(Sounds& sounds, const xml::Element& definition, const Catalogue<Sound>& known) {
    const xml::Element* const element = definition.child("sounds");
    if (element == nullptr) return;
    for (const auto& [name, cue] : cueAttributes) {
        if (const xml::Value sound = (*element)[name]) sounds[cue] = lookUpSound(known, sound);
    }
}

}  // namespace cresset
