#include <fmt/format.h>

#include "audit/audit.hpp"
#include "content/survey.hpp"
#include "xml/document.hpp"

namespace cresset::audit {
namespace {

/// Monsters, items and plates are left out: behind a grate they may be bait, or a puzzle for throwing.
constexpr auto touchedThings =
    std::to_array<std::string_view>({"place", "stairs", "lever", "button", "lock", "alcove", "chest", "inscription"});

std::optional<Cell> cellWritten(const xml::Element& element) {
    const auto x = element["x"].integer();
    const auto y = element["y"].integer();
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

}  // namespace

void ReachAudit::add(std::vector<Level> levels) {
    for (const Level& level : levels) {
        for (const Mechanism& mechanism : level.mechanisms) {
            const Destination* to = mechanism.destination();
            if (to != nullptr && to->level) levels_[levels[to->level.index].file].arrivals.push_back(to->cell);
        }
    }
    for (Level& level : levels) {
        Entered& entered = levels_[level.file];
        entered.level = std::move(level);
    }
}

void ReachAudit::warn(const Mods& mods, Problems& problems) const {
    for (const auto& [file, entered] : levels_) {
        const Grid<Reach> reach = reachableCells(entered.level, entered.arrivals);
        // A level keeps no lines, so the file is asked where things stand.
        const auto document = xml::Document::load(mods.open(file), problems);
        if (!document) continue;
        for (const xml::Element& element : document->root().children()) {
            if (!xml::Names(touchedThings).has(element.name())) continue;
            const std::optional<Cell> cell = cellWritten(element);
            if (!cell || !reach.contains(*cell) || reach[*cell] == Reach::Reachable) continue;
            const std::string name = element["name"] ? " " + inQuotes(element["name"].text()) : "";
            element.warning(fmt::format("the {}{} at {},{} can't be reached, even with every door open",
                                        lowered(element.name()), name, cell->x, cell->y));
        }
    }
}

}  // namespace cresset::audit
