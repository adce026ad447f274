// The real game as the bot sits at it: commands go in, the score is kept, and a save can be gone back to.
#pragma once

#include "bot/autoplay.hpp"
#include "saves/recording.hpp"

namespace cresset::bot {

class Sitting {
public:
    Sitting(World& world, Recorder* recorder);
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;

    const Hands& hands() const { return hands_; }
    /// Without the deaths.
    const std::vector<LevelReport>& levels() const { return levels_; }
    /// The group that last hurt a champion on this level, if any has.
    Id<Group> lastAssailant() const { return lastAssailant_; }

    void save();
    Ticks savedAt() const { return savedWorld_.now; }
    void reload();

private:
    LevelReport& reportHere();
    void count(const Event& event, LevelReport& report);
    void countEvents();

    World& world_;
    Recorder* recorder_;
    Hands hands_;
    Events events_;
    std::vector<LevelReport> levels_;
    Id<Group> lastAssailant_;

    World savedWorld_;
    std::optional<Recorder> savedRecorder_;
    std::vector<LevelReport> savedLevels_;
};

}  // namespace cresset::bot
