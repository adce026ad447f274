// The page of magic: known spells, cast with one press, and runes to try.
#pragma once

#include "ui/parts/play.hpp"
#include "ui/words/cards.hpp"

namespace cresset::ui {

class Spellbook {
public:
    /// Until the player has chosen a caster, a known spell that this one can't cast falls to someone who can.
    void open(Seat caster, bool isChosen);
    /// False once it has been closed, as it is by casting.
    bool run(const Play& play);

private:
    void runCasters(const Play& play, const Rect& row);
    void runSpell(const Play& play, int index, const Rect& row, bool hasDigits);
    void runRunes(const Play& play, Rect rect, bool hasDigits);
    void runSpoken(const Play& play, Rect rect);
    void speak(Id<Rune> rune);
    Seat casterOf(const World& world, const Spell& spell) const;
    void cast(const Play& play, Seat caster, const Runes& runes);

    Seat caster_{};
    bool isChosen_ = false;
    Runes spoken_;
    bool isNew_ = true;
    bool isClosing_ = false;
    std::optional<Card> card_;  ///< Of one run.
};

}  // namespace cresset::ui
