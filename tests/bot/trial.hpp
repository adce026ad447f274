// Sets the bot on small drawn levels, in a game that owes nothing to the shipped one.
#pragma once

#include "bot/autoplay.hpp"
#include "support/drawing.hpp"

namespace cresset::bot {

/// The test game, with a party of two and a few things to use: see trial.cpp.
const Content& trialContent();

struct Trial {
    DrawnWorld world;
    Report report;

    bool isWon() const { return report.ending == Ending::Won; }
    const LevelReport& first() const { return report.levels.front(); }
    /// The failure and its reasons, one to a line.
    std::string complaints() const;
};

Trial trialOf(DrawnWorld world, const Options& options = {});
Trial trialOf(std::string_view drawing, std::string with, const Options& options = {},
              std::uint64_t seed = defaultSeed);

}  // namespace cresset::bot
