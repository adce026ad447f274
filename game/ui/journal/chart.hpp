// What the automap knows of a cell: only what the party could have seen, so that it gives no secret away.
#pragma once

#include <string>
#include <vector>

#include "sim/world.hpp"

namespace cresset::ui {

/// How one side of a cell is drawn. Shut secret doors are walls, and so are illusions until walked through.
enum class Border : std::uint8_t { Open, Wall, Door, OpenDoor, LockedDoor, Grate, Illusion, SecretDoor, Barrier };
inline constexpr std::array<std::string_view, 9> borderTitles{
    "", "Wall", "Door", "Open door", "Locked door", "Bars or a fence", "False wall", "Secret door", "Unseen barrier"};

/// Only who knows everything is shown secret doors and barriers that can't be seen.
enum class Knowledge : std::uint8_t { Party, Everything };

enum class Landmark : std::uint8_t {
    Lock,
    Stairs,
    Pit,
    Teleporter,
    LitCresset,
    ColdCresset,
    Lever,
    Plate,
    Chest,
    Alcove,
    Inscription,
    Items,
    Marker,
    Note,
};
inline constexpr std::array<std::string_view, 14> landmarkTitles{
    "Lock",           "Stairs", "Pit",    "Teleporter",  "Lit cresset", "Cold cresset", "Lever or button",
    "Pressure plate", "Chest",  "Alcove", "Inscription", "Items",       "Marked place", "Your note"};

struct ChartMark {
    Landmark landmark = Landmark::Note;
    std::optional<Direction> side;  ///< The wall that it is on, if any.
    std::string detail;             ///< What a note or an inscription says, what lies there, where stairs lead.
};

struct ChartCell {
    bool isKnown = false;  ///< Seen, and open.
    bool isBlocked = false;
    PerDirection<Border> borders;
    std::vector<ChartMark> marks;  ///< A note can be on any cell, known or not.
};

ChartCell chartCell(const World& world, Id<Level> level, Cell cell, Knowledge knowledge = Knowledge::Party);
/// The smallest area that holds all that has been seen; empty if nothing has.
Area chartedArea(const LevelState& state);
/// Those of which the party has seen anything, and the one that it is on.
std::vector<Id<Level>> chartedLevels(const World& world);
std::string noteAt(const LevelState& state, Cell cell);

}  // namespace cresset::ui
