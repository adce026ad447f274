// A game written down as its start and its commands, with a check for every tick. docs/saves.md has the format.
#pragma once

#include "saves/playthrough.hpp"
#include "sim/script.hpp"

namespace cresset {

/// Must be told of every command and every tick of its game, from the moment that it is made.
class Recorder {
public:
    explicit Recorder(const Playthrough& start);

    void afterCommand(const World& world, const Command& command);
    void afterTick(const World& world);

    /// `world` is as the last command or tick left it.
    Result<void> write(const std::filesystem::path& file, const World& world) const;

private:
    Playthrough start_;
    std::uint64_t contentHash_ = 0;
    std::string commands_;  ///< As XML.
    std::string checks_;    ///< Of the world as each tick and its commands leave it, from the start's own.
};

/// Plays a script on `world`, and tells `recorder` unless it is null.
Driver driverOf(World& world, Recorder* recorder);

struct Replay {
    Playthrough game;  ///< As it was at the end, or at the first tick that differs.
    bool hasSameRules = true;
    bool hasSameContent = true;
    std::optional<Ticks> firstDifference;

    bool matches() const { return hasSameRules && hasSameContent && !firstDifference; }
};

/// Is shown the world as each tick and its commands leave it, and what they caused.
using Onlooker = std::function<void(const World&, const Events&)>;

/// Reports each way in which it doesn't match as an error. Gives nothing if the file or its levels can't be loaded.
std::optional<Replay> replay(const Content& content, const std::filesystem::path& file, Problems& problems,
                             const Onlooker& onlooker = {});

}  // namespace cresset
