// What menus can see, and the ways from one game to the next, each of which tells the player if it fails.
#pragma once

#include "ui/app/bulletin.hpp"
#include "ui/app/session.hpp"
#include "ui/menus/page.hpp"

namespace cresset::ui {

struct Shell {
    const Content* content;  ///< Never null. A reload replaces it.
    Settings settings;
    Session session;
    Gallery gallery;
    NewGame newGame;                          ///< Its map, its seed, and whether it is for exploring.
    std::filesystem::path modFolder;          ///< The player's own.
    std::filesystem::path mapFolder;          ///< That was last browsed.
    bool exploresMaps = newGame.isExploring;  ///< Those that are opened from there.
    Bulletin bulletin;
    PageStack pages;
    Device device = Device::Keyboard;
    Seconds now{};
    bool isAtTitle = true;
    bool isOver = false;

    /// Null at the title.
    Game* game() { return isAtTitle ? nullptr : session.game(); }
    const Game* game() const { return isAtTitle ? nullptr : session.game(); }
    KeyNames keys() const { return {settings.bindings, device}; }

    /// For the content in use: a game in another program's map has its own.
    void resetGallery() { gallery = Gallery((game() != nullptr ? game()->world().content : content)->pictures); }
    /// Closes every menu, and plays the session's game.
    void enterGame();
    void start(std::vector<Id<ChampionKind>> party);
    /// If it is damaged, offers the one before.
    void load(const std::filesystem::path& file);
    void retry();
    /// Goes back to the game if it has worked.
    void save(SaveKind kind, const std::string& name = {});
    void quickLoad();
    void showTitle();
    /// These two autosave first, and ask if that fails.
    void leaveForTitle();
    void quit();
};

}  // namespace cresset::ui
