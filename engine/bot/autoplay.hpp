// A bot that plays a whole game by the player's commands. It may read the map, but not the dice.
#pragma once

#include <map>

#include "bot/combatant.hpp"

namespace cresset {
class Recorder;
}

namespace cresset::bot {

struct Options {
    Style style = Style::Cunning;
    int mostReloads = 10;
    Id<Level> until;  ///< If there is one, to enter it is as good as to win.
    /// Is told of each thing that the bot sets out to do.
    std::function<void(const std::string&)> trace;
};

/// How many of each, by name.
using Counts = std::map<std::string, int>;

/// But for `deaths`, it leaves out what a reload has undone.
struct LevelReport {
    Id<Level> level;
    Ticks time{};
    int healthLost = 0;
    int kills = 0;
    int fallen = 0;  ///< Champions.
    int deaths = 0;  ///< Of the whole party.
    Counts itemsUsed;
    Counts spellsCast;
    Counts attacks;  ///< By weapon.
    Counts harmBy;   ///< Health lost, by the monster that struck.
};

enum class Ending : std::uint8_t { Won, Arrived, Stuck, Dead };

struct Report {
    Ending ending = Ending::Stuck;
    std::vector<LevelReport> levels;  ///< In the order of first entry.
    int deaths = 0;
    int reloads = 0;
    Ticks undone{};  ///< Played, and then lost to reloads.
    /// If it failed: where, and then a line for each thing that stood in its way.
    Id<Level> failedOn;
    std::string failure;
    std::vector<std::string> reasons;
};

/// Plays `world` to its end. `recorder`, unless null, is left with the game as if no reload had been needed.
/// The levels' solutions must have passed `checkSolutions`.
Report autoplay(World& world, const Options& options, Recorder* recorder = nullptr);

}  // namespace cresset::bot
