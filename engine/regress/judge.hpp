// Holds a fresh picture of a scene against the files that say what is expected.
#pragma once

#include "regress/outcome.hpp"

namespace cresset::regress {

struct Shot {
    Image picture;
    std::string record;  ///< The text of its draw list.
};

struct Expectation {
    Result<Image> picture;
    std::string record;  ///< Empty if the file can't be read.

    static Expectation load(const std::filesystem::path& pictureFile, const std::filesystem::path& recordFile);
    /// Pixels decide, and neither a PNG's bytes nor the draw list.
    bool isMetBy(const Shot& shot) const { return picture && *picture == shot.picture; }
};

/// Fills in the findings and the count of pixels, for a shot that doesn't meet the expectation.
void explain(const Expectation& expected, const Shot& shot, SceneOutcome& outcome);

/// Fills in the pictures for the report.
void exhibit(const Expectation& expected, const Shot& shot, SceneOutcome& outcome);

}  // namespace cresset::regress
