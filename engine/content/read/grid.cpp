#include <algorithm>

#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

constexpr std::string_view marks = "#.";

/// The width of most rows, so that the odd one out gets the blame. The earlier row's in a tie.
std::size_t usualWidth(const std::vector<xml::Value>& rows) {
    std::map<std::size_t, int> counts;
    for (const xml::Value& row : rows) {
        // A row with anything else in it has no say: its length in bytes is not its width.
        if (row.text().find_first_not_of(marks) == std::string_view::npos) ++counts[row.text().size()];
    }
    const auto countOf = [&](const xml::Value& row) { return counts[row.text().size()]; };
    return std::ranges::max_element(rows, {}, countOf)->text().size();
}

/// Reports the first thing wrong with the row.
bool checkRow(const xml::Value& row, std::size_t width, Problems& problems) {
    const std::string_view text = row.text();
    if (const std::size_t odd = text.find_first_not_of(marks); odd != std::string_view::npos) {
        const std::string_view found = text.substr(odd, text.find_first_of(marks, odd) - odd);
        problems.error(row.location(odd),
                       fmt::format("a grid holds only # for rock and . for open, not {}", inQuotes(found)));
        return false;
    }
    if (text.size() != width) {
        row.error(fmt::format("ragged grid: this row is {} wide, and the others are {}", text.size(), width));
    }
    return text.size() == width;
}

}  // namespace

void readGrid(LevelDraft& draft, const xml::Element& grid) {
    const std::vector<xml::Value> rows = grid.lines();
    if (rows.empty()) return grid.error("the grid is empty");
    const std::size_t width = usualWidth(rows);
    if (width > levelSideLimit || rows.size() > levelSideLimit) {
        return grid.error(
            fmt::format("a grid of {0}x{1} is past the limit of {2}x{2} cells", width, rows.size(), levelSideLimit));
    }
    Grid<Tile>& tiles = draft.level.tiles;
    tiles.reset(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < tiles.height(); ++y) {
        // A bad row counts as open, so that what stands on it gets no error of its own.
        const bool isGood = checkRow(rows[y], width, draft.problems);
        for (int x = 0; x < tiles.width(); ++x) tiles[{x, y}].isOpen = !isGood || rows[y].text()[x] == '.';
    }
}

}  // namespace cresset
