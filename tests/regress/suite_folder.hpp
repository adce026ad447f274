// A game with a suite in its folder `scenes`, and the last run of that suite.
#pragma once

#include <gmock/gmock.h>

#include "regress/run.hpp"
#include "support/game_folder.hpp"

namespace cresset::regress {

/// `hall.xml` starts at 1,1 facing east, two cells from a guard who faces south.
class SuiteFolder : public testing::Test {
protected:
    static constexpr std::string_view oneScene = "<scene name='hall' map='hall.xml' lens='classic'/>";

    SuiteFolder();

    /// The scenes start on line 2.
    void writeSuite(std::string_view scenes, std::string_view attributes = "") const;
    /// Rewrites `hall.xml` with another mark for the guard.
    void drawGuard(char mark) const;
    /// Flips the lowest bit of one pixel of an expected picture.
    void touchPixel(std::string_view picture, int x, int y) const;

    std::filesystem::path file(std::string_view name) const { return game / "scenes" / name; }
    /// The names in `scenes`, sorted, without the suite's and the hall's.
    std::vector<std::string> written() const;

    /// Both give the terminal's words.
    std::string run();
    std::string update();

    GameFolder game;
    Request request;
    Outcome outcome;
    std::string problems;
};

}  // namespace cresset::regress
