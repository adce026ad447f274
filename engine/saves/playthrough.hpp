// A game in progress: its world, the levels that the world refers to, and what is needed to open them again.
#pragma once

#include <map>
#include <memory>

#include "import/map_choice.hpp"
#include "sim/log.hpp"
#include "sim/world.hpp"

namespace cresset {

/// An element of a save that today's content has no place for. The next save holds it again.
struct Leftover {
    std::size_t position = 0;  ///< Among its owner's children.
    std::string xml;
};

/// By the path of their owner, such as "/game/party/champion:Ida".
using Leftovers = std::map<std::string, std::vector<Leftover>>;

/// It may be moved and copied. Its content must outlive it.
struct Playthrough {
    std::filesystem::path map;  ///< The first of `levels`: a stem, or else an absolute path.
    std::shared_ptr<const std::vector<Level>> levels;
    World world;
    Leftovers leftovers;
    Ticks pondered{};  ///< For which the world has waited for the player, between turns.
    // For a foreign map.
    MapChoice choice;  ///< With absolute paths.
    std::shared_ptr<const Content> ownContent;
    MessageLog log;

    Ticks played() const { return world.now + pondered; }
};

struct NewGame {
    std::filesystem::path map;  ///< A path or a stem; empty for the game's first level.
    std::uint64_t seed = defaultSeed;
    std::vector<Id<ChampionKind>> champions;  ///< Empty for the default party.
    Difficulty difficulty = Difficulty::Normal;
    bool isExploring = false;
    MapChoice choice;
};

/// Loads the map and all that it leads to. Gives nothing if that, or anything before it, reported an error.
std::optional<Playthrough> startPlaythrough(const Content& content, const NewGame& start, Problems& problems);

}  // namespace cresset
