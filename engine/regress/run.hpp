// Picture regression tests: draws the scenes of a suite, and compares each with the picture that is expected.
#pragma once

#include "base/problems.hpp"
#include "regress/outcome.hpp"

namespace cresset::regress {

struct Request {
    std::filesystem::path suite;
    std::filesystem::path game;               ///< The game's own folder.
    std::vector<std::filesystem::path> mods;  ///< They come after the suite's.
    bool updates = false;                     ///< Whether to rewrite the expected files that differ.
    std::filesystem::path report;             ///< The folder for index.html; empty for no report.
};

/// Goes on past a scene that can't be drawn. An update that meets any error changes no file.
Outcome runSuite(const Request& request, Problems& problems);

}  // namespace cresset::regress
