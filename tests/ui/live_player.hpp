// A player whose game is a folder of their own, which they may edit while it runs.
#pragma once

#include "live/reloader.hpp"
#include "player.hpp"

namespace cresset::ui {

struct OwnGame {
    OwnGame();

    GameFolder game;
    Scratch mod;  ///< As if it were given with --mod. It starts with one empty database.
    live::Edition first;
    Problems warnings;
};

class LivePlayer : public OwnGame, public Player {
public:
    /// At the title.
    LivePlayer();

    /// Lets frames pass, but no game time, until all that has been changed is dealt with.
    void settle();
    /// Writes a file of the mod, and settles.
    void save(const std::filesystem::path& name, std::string_view bytes);
    /// The same for the level `den`, which `enter` plays.
    void saveLevel(std::string_view drawing, const Details& details = {});
    void enter(std::string_view drawing, const Details& details = {});

    /// As they are on the screen, one to a line.
    std::string problemsShown() const;
    int lifeOf(std::string_view monster) const;

    std::vector<std::string> told;  ///< On the terminal.

private:
    live::Reloader reloader_;
};

}  // namespace cresset::ui
