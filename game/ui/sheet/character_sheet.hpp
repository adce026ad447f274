// The page of the champions: what each is, wears and carries, and where each stands.
#pragma once

#include "ui/parts/play.hpp"
#include "ui/words/cards.hpp"

namespace cresset::ui {

class CharacterSheet {
public:
    /// With no seat, at the champion who was last shown.
    void open(std::optional<Seat> seat);
    /// False once it has been closed.
    bool run(const Play& play);

private:
    struct Whereabouts {
        Seat seat{};
        Pocket pocket{};
    };

    void runChampionTab(const Play& play, Seat seat, const Rect& rect);
    void changePlaces(const Play& play, Seat first, Seat second);
    void runDoll(const Play& play, const Rect& rect);
    void runPack(const Play& play, Rect rect);
    void runPocket(const Play& play, Pocket pocket, const Rect& rect);
    void dropInto(const Play& play, Pocket pocket);
    /// By way of the pack of the champion who is shown.
    void useHeld(const Play& play);
    /// Puts down or throws what is held, or else one of what has the focus. False if there is neither.
    bool letGo(const Play& play, const Command& how);
    void paintDetails(const Play& play, const Rect& rect) const;

    Seat seat_{};
    std::optional<Seat> moving_;              ///< Who is about to change places.
    std::optional<Seat> draggedChampion_;     ///< Whose tab the mouse went down on.
    std::optional<Whereabouts> draggedFrom_;  ///< Where the mouse went down to lift what is held.
    bool isNew_ = true;

    // Of one run.
    std::optional<Card> card_;
    std::optional<Pocket> focus_;
    bool isClosing_ = false;
};

}  // namespace cresset::ui
