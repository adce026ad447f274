// Which game is being played, and when it is saved.
#pragma once

#include "saves/save_folder.hpp"
#include "ui/app/game.hpp"
#include "ui/app/view_painter.hpp"

namespace cresset::ui {

/// Whatever fails leaves the game as it was, and gives the reason in words for the player.
class Session {
public:
    /// The content and the painter must outlive it. With `records`, each game has a recorder.
    Session(const Content& content, ViewPainter& view, std::filesystem::path saveFolder, bool records);

    Result<void> start(const NewGame& wanted);
    Result<void> load(const std::filesystem::path& file);
    /// Takes up a game that came from `file`, or is new if that is empty.
    Result<void> adopt(Playthrough played, const std::filesystem::path& file = {});
    /// Goes back to the last save of this game, or to its start.
    Result<void> retry();

    /// For the games that are started or loaded from now on.
    void setContent(const Content& content) { content_ = &content; }
    /// Moves the game to the content and the levels of `reopened`, and tells the player what had to give way.
    void carryOver(const Playthrough& reopened);

    Result<void> save(SaveKind kind, std::string name = {});
    /// Unless the game is over, or is just as it was last saved or loaded.
    Result<void> autosave();
    /// Once a frame: follows the party to another level, and autosaves when it is time to.
    Result<void> follow(const Events& events);

    /// The latest, even if the player has left it for the title. Null before the first.
    Game* game() { return game_.get(); }
    const Game* game() const { return game_.get(); }
    std::vector<SaveEntry> saves() const { return savesIn(saveFolder_); }
    /// That this game was last saved to or loaded from; empty if there is none.
    const std::filesystem::path& lastSave() const { return lastSave_; }

private:
    bool callsForAutosave(const Event& event) const;

    const Content* content_;
    ViewPainter& view_;
    std::filesystem::path saveFolder_;
    bool records_;
    std::unique_ptr<Game> game_;
    Playthrough opening_;  ///< As it was adopted.
    std::filesystem::path lastSave_;
    std::optional<std::uint64_t> savedChangeCount_;
    std::optional<Ticks> autosavedAt_;
    bool isAutosaveDue_ = false;
    bool hasNewGoal_ = false;  ///< That is saved as soon as nothing hunts the party.
};

}  // namespace cresset::ui
