// All that is shown and touched over the view during a game: the HUD, the sheet, the spellbook and the journal.
#pragma once

#include "ui/hud/floaters.hpp"
#include "ui/hud/hints.hpp"
#include "ui/hud/notices.hpp"
#include "ui/hud/sighting.hpp"
#include "ui/journal/journal.hpp"
#include "ui/sheet/character_sheet.hpp"
#include "ui/sheet/spellbook.hpp"

namespace cresset::ui {

/// What the HUD is told of the program round it.
struct Surroundings {
    const World& world;
    Gallery& gallery;
    KeyNames keys;
    const Sighting& sighting;  ///< Of the frame that was last drawn.
};

/// One for each game that is started or loaded. It never changes the world: it asks for commands.
class Hud {
public:
    /// `log` is what a loaded game had been told.
    explicit Hud(const World& world, MessageLog log = {});

    /// After each tick and each command.
    void notice(const World& world, std::span<const Event> events);
    void refuse(const World& world, const Command& command, Verdict verdict);
    /// Shows a line of the program's own, such as "Saved".
    void say(const World& world, std::string words);
    /// When the content has been replaced. Only the words that have been said are kept.
    void followContent(const World& world);
    /// Once a frame. `learnt` names the hints that have been given, and grows. With null, none is given.
    void advance(const World& world, Seconds elapsed, LearntHints* learnt);

    /// Runs once for each input, on canvases that show nothing, and once for each frame, with no gesture.
    /// The HUD is on `scaled`, which has the player's zoom, and its pages on `whole`, which has none.
    Requests run(const Canvas& scaled, const Canvas& whole, const Gesture& gesture, const Surroundings& around);

    /// While a page is open, time stands still and every key is the page's.
    bool hasPageOpen() const { return page_ != Page::None; }
    /// Whether the letter keys are for writing.
    bool isTyping() const { return hasPageOpen() && pageState_.isTyping(); }

    const Notices& notices() const { return notices_; }
    const Floaters& floaters() const { return floaters_; }
    const Hints& hints() const { return hints_; }
    /// The boxes that the mouse can reach as of the last run, the page's if one is open.
    const UiState& boxes() const { return hasPageOpen() ? pageState_ : hudState_; }

private:
    enum class Page : std::uint8_t { None, Sheet, Spellbook, Journal };

    void runHud(const Play& play, const Sighting& sighting);
    void runPage(const Play& play);
    /// False if it is not the HUD's to do.
    bool act(const World& world, Action action, Requests& requests);
    /// While a page is open, its own key closes it, and another page's opens that one.
    void turnPage(const World& world, Action action, Requests& requests);
    /// False if the action is not a page's.
    bool open(const World& world, Action page, std::optional<Seat> seat);
    Stamp stampIn(const World& world) const { return {now_, world.now}; }

    Seconds now_{};
    Notices notices_;
    Floaters floaters_;
    Hints hints_;
    Id<ChampionKind> lastCaster_;
    Stamp movePressedAt_;
    bool usesMouse_ = false;

    Page page_ = Page::None;
    Stamp openedAt_;
    CharacterSheet sheet_;
    Spellbook spellbook_;
    Journal journal_;
    UiState hudState_;
    UiState pageState_;
};

}  // namespace cresset::ui
