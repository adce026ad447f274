#include "import/layout.hpp"

#include <set>

namespace cresset::foreign {

namespace {

constexpr std::size_t placeNameLimit = 200;  ///< Bytes.

Terrain terrainOf(Sketch& sketch) {
    Terrain terrain(sketch.ground, sketch.wrap);
    for (sketch::Door& door : sketch.doors) {
        std::erase_if(door.edges, [&](Placement edge) { return !terrain.claim(edge, false); });
    }
    std::erase_if(sketch.doors, [](const sketch::Door& door) { return door.edges.empty(); });
    std::erase_if(sketch.walls,
                  [&](const sketch::Wall& wall) { return !terrain.claim(wall.edge, stopsMovement(wall.stops)); });
    for (const sketch::Prop& prop : sketch.props) {
        const Cell cell = cellOf(prop.at);
        if (prop.solidity == sketch::Prop::Solidity::Blocks && terrain.isOpen(cell)) terrain.block(cell);
    }
    return terrain;
}

std::optional<Cell> middleOfLargestArea(const Terrain& terrain, const Grid<int>& areas) {
    struct Sum {
        int cells = 0;
        Spot total;
    };
    std::vector<Sum> sums;
    areas.forEachCell([&](Cell cell) {
        if (areas[cell] < 0) return;
        if (std::cmp_equal(areas[cell], sums.size())) sums.emplace_back();
        Sum& sum = sums[areas[cell]];
        sum = {sum.cells + 1, {sum.total.x + spotOf(cell).x, sum.total.y + spotOf(cell).y}};
    });
    if (sums.empty()) return std::nullopt;
    const auto largest = std::ranges::max_element(sums, {}, &Sum::cells);
    const Room area(terrain, [&](Cell cell) { return areas[cell] == largest - sums.begin(); });
    return area.nearestTo({largest->total.x / largest->cells, largest->total.y / largest->cells});
}

Direction longestViewFrom(const Terrain& terrain, Cell start) {
    return std::ranges::max(allDirections, {}, [&](Direction facing) {
        int steps = 0;
        // A map that wraps has views with no end.
        for (auto cell = terrain.stepFrom({start, facing}); cell && *cell != start; ++steps) {
            cell = terrain.stepFrom({*cell, facing});
        }
        return steps;
    });
}

void placePlaces(Layout& layout, const Sketch& sketch, const Room& open, Notes& notes) {
    const Room reach(layout.terrain, [&](Cell cell) { return layout.isWithinReach(cell); });
    UniqueNames names;
    for (const sketch::Place& place : sketch.places) {
        const Cell cell = *(place.mustBeReachable ? reach : open).nearestTo(place.at);
        noteMove(notes, place.origin, place.at, cell);
        const std::string_view wanted = trimmed(shortened(trimmed(place.name), placeNameLimit));
        const std::string name = names.claim(wanted.empty() ? "place" : wanted, " ");
        layout.places.push_back({name, cell, place.facing});
        layout.placeCells.emplace(lowered(name), cell);
    }
}

}  // namespace

std::optional<Layout> layOut(Sketch& sketch, Import& into) {
    Layout layout{terrainOf(sketch)};
    const Terrain& terrain = layout.terrain;
    const Grid<int> areas = terrain.areas();
    const Room open(terrain, [&](Cell cell) { return terrain.hasRoom(cell); });
    const auto start = sketch.start ? open.nearestTo(*sketch.start) : middleOfLargestArea(terrain, areas);
    if (!start) {
        into.problems.error(sketch.origin, "this map has no open cell for the party to stand in");
        return std::nullopt;
    }
    layout.start = {*start, sketch.startFacing ? *sketch.startFacing : longestViewFrom(terrain, *start)};

    std::set<int> entered{areas[*start]};
    for (const sketch::Place& place : sketch.places) {
        if (place.isEntrance) entered.insert(areas[*open.nearestTo(place.at)]);
    }
    layout.withinReach.reset(terrain.width(), terrain.height());
    areas.forEachCell(
        [&](Cell cell) { layout.withinReach[cell] = areas[cell] >= 0 && entered.contains(areas[cell]) ? 1 : 0; });
    placePlaces(layout, sketch, open, into.notes);
    return layout;
}

void noteMove(Notes& notes, const Location& origin, Spot from, Cell cell) {
    if (cell == cellOf(from)) return;
    notes.approximated(origin, "what was in rock, out of reach or in a taken cell is in the nearest free one");
}

}  // namespace cresset::foreign
