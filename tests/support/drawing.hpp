// Levels and worlds from a grid that is drawn in place in a test.
//
//     #  rock      @  the party      ^ > v <  a guard, facing that way
//     .  open      o  a pillar
//
// White space parts the rows.
#pragma once

#include <memory>

#include "sim/event.hpp"
#include "support/game_folder.hpp"

namespace cresset {

/// What a drawing can't show.
struct Details {
    Direction facing = Direction::East;  ///< The party's.
    std::string level;                   ///< More attributes for <level>.
    std::string guards;                  ///< More attributes for each drawn <group>.
    std::string with;                    ///< More elements, which start on line 2.
    std::uint64_t seed = defaultSeed;
};

/// A region that wins.
std::string goalAt(int x, int y = 0);

/// The text of a level file.
std::string levelText(std::string_view drawing, const Details& details = {});

/// Throws at any problem, even a warning.
Level levelFrom(std::string_view drawing, const Details& details = {}, const Content& content = testContent());

/// A world that keeps its own level alive, and remembers what has happened in it.
class DrawnWorld : public World {
public:
    DrawnWorld(const Content& from, std::shared_ptr<const Level> drawn, std::uint64_t seed);
    DrawnWorld(const Content& from, std::shared_ptr<const std::vector<Level>> drawn, std::uint64_t seed);

    void advance(Ticks time);
    /// Performs the words of a script. Throws at one that is unknown or can never be done.
    void play(std::string_view script);

    Events events;

private:
    std::shared_ptr<const void> drawn_;
};

DrawnWorld worldFrom(std::string_view drawing, const Details& details = {}, const Content& content = testContent());

struct DrawnLevel {
    std::string stem;
    std::string drawing;
    Details details;
};

/// Of the first level and those that it leads to.
DrawnWorld dungeonFrom(const std::vector<DrawnLevel>& drawn, const Content& content = testContent());

}  // namespace cresset
