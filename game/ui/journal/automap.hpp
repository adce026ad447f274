// The journal's map: any level that has been seen, with a cursor that reads marks and writes notes.
#pragma once

#include "ui/journal/chart_ink.hpp"
#include "ui/parts/play.hpp"

namespace cresset::ui {

class Automap {
public:
    /// At the party.
    void open(const World& world);
    void run(const Play& play, Rect rect);

    bool isWriting() const { return draft_.has_value(); }

private:
    void showLevel(const World& world, Id<Level> level);
    void runToolbar(const Play& play, Rect row);
    void runChart(const Play& play, const Rect& rect);
    void steer(const Play& play, const Touch& touch, const ChartFrame& frame);
    ChartFrame frameIn(const Rect& rect);
    void startNote(const Play& play);
    void runNote(const Play& play, const Rect& over, std::string& draft);

    std::vector<Id<Level>> levels_;
    Id<Level> level_;
    FloorPictures floors_;
    Area charted_;
    Cell cursor_;
    Cell middle_;                       ///< Of the window on the level.
    std::optional<int> zoom_;           ///< None until it has been fitted to the level.
    std::optional<std::string> draft_;  ///< The note that is being written.
};

}  // namespace cresset::ui
