// What a run of a suite found, and its words for a terminal.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "view/draw_list.hpp"

namespace cresset::regress {

/// A scene is broken if an error kept it from being drawn.
enum class Verdict : std::uint8_t { Passed, Failed, Broken, Updated };
inline constexpr std::array<std::string_view, 4> verdictNames{"passed", "failed", "broken", "updated"};

constexpr std::string_view nameOf(Verdict verdict) { return verdictNames[static_cast<std::size_t>(verdict)]; }

/// One sentence on how a scene differs from what was expected.
struct Finding {
    std::string words;
    PixelRect area;  ///< The part of the frame that it is about, if any.
};

struct PixelDifference {
    std::size_t count = 0;
    PixelRect bounds;
};

/// A picture for the report.
struct Exhibit {
    Size size;
    std::string png;  ///< Empty if there is no such picture.
};

struct SceneOutcome {
    std::string name;
    std::string setting;  ///< Its map, place and lens, in words.
    Verdict verdict = Verdict::Broken;
    std::vector<Finding> findings;  ///< The most telling first.
    PixelDifference pixels;

    // Kept only for a report, and only where pixels differ.
    Exhibit expected;
    Exhibit actual;
    Exhibit difference;
};

struct Outcome {
    std::vector<SceneOutcome> scenes;  ///< In the suite's order.
    bool hasErrors = false;
    std::filesystem::path page;  ///< The report, if one was written.

    std::size_t count(Verdict verdict) const;
    bool succeeded() const { return !hasErrors && count(Verdict::Failed) == 0; }
};

/// "12 scenes: 10 passed, 2 failed".
std::string tallyOf(const Outcome& outcome);

/// A line for each scene that didn't simply pass, and then the tally.
std::string describe(const Outcome& outcome);

}  // namespace cresset::regress
