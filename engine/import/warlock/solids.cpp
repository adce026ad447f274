#include "import/warlock/solids.hpp"

#include <cmath>

#include "import/terrain.hpp"

namespace cresset::foreign::warlock {

namespace {

/// Cells on every side. It closes the hairline gaps in real maps: less lets the party out, and more seals passages.
constexpr double wallGrowth = 0.08;
/// Width plus height. A wall that an effect destroys is a door, and each of its cells is looked at.
constexpr double largestDoor = 64;

/// The cells whose middles an actor covers. With a direction, the cells from which a step that way touches it.
Area coveredBy(const Actor& actor, const Sketch& sketch, std::optional<Direction> step = {}) {
    const Spot size = actor.is(ObjectKind::Type::Wall) ? actor.kind->size : Spot{1, 1};
    const Cell reach = step ? stepTo(*step) : Cell{};
    const auto span = [](double middle, double length, int earlier, int cells) {
        const double half = length / 2 + wallGrowth;
        const int first = std::max(static_cast<int>(std::ceil(middle - half - 0.5)) - earlier, 0);
        const int last = std::min(static_cast<int>(std::floor(middle + half - 0.5)), cells - 1);
        return std::pair(first, std::max(last - first + 1, 0));
    };
    const auto [x, width] = span(actor.at.x, size.x, reach.x, sketch.ground.width());
    const auto [y, height] = span(actor.at.y, size.y, reach.y, sketch.ground.height());
    return width > 0 && height > 0 ? Area{{x, y}, width, height} : Area{};
}

bool opens(const Actor& actor) {
    if (actor.isSpawned()) return false;
    return actor.is(ObjectKind::Type::Door) || (actor.is(ObjectKind::Type::Wall) && actor.isDestroyed &&
                                                actor.kind->size.x + actor.kind->size.y <= largestDoor);
}

/// How many walls cover each cell. Only corners are marked and then summed, so a wall's size costs no time.
Grid<int> wallsOver(const Cast& cast, const Sketch& sketch, std::optional<Direction> step) {
    Grid<int> counts(sketch.ground.width() + 1, sketch.ground.height() + 1);
    for (const Actor& actor : cast.actors) {
        if (!actor.is(ObjectKind::Type::Wall) || actor.isSpawned() || opens(actor)) continue;
        const auto [corner, width, height] = coveredBy(actor, sketch, step);
        ++counts[corner];
        --counts[corner + Cell{width, 0}];
        --counts[corner + Cell{0, height}];
        ++counts[corner + Cell{width, height}];
    }
    counts.forEachCell([&](Cell cell) { counts[cell] += cell.x > 0 ? counts[cell - Cell{1, 0}] : 0; });
    counts.forEachCell([&](Cell cell) { counts[cell] += cell.y > 0 ? counts[cell - Cell{0, 1}] : 0; });
    return counts;
}

void encloseDoor(Actor& door, const Sketch& sketch, Terrain& terrain) {
    const Area inside = coveredBy(door, sketch);
    for (const Direction side : {Direction::East, Direction::South}) {
        coveredBy(door, sketch, side).forEachCell([&](Cell cell) {
            const bool isWithin = inside.contains(cell) && inside.contains(cell + stepTo(side));
            if (!isWithin && terrain.claim({cell, side}, true)) door.edges.push_back({cell, side});
        });
    }
}

/// A door that covers cells is a box round them. Where it parts two areas one side of the box is enough, and nobody
/// can then be shut in. `users` counts the doors and regions in each cell.
void flattenDoor(Actor& door, const Sketch& sketch, const Grid<int>& areas, const Grid<int>& users) {
    const Area inside = coveredBy(door, sketch);
    bool isBox = false;
    inside.forEachCell([&](Cell cell) { isBox = isBox || users[cell] > 1; });
    const auto areaOutside = [&](Placement edge) {
        const Cell other = edge.cell + stepTo(edge.facing);
        if (inside.contains(edge.cell)) return areas[other];
        return inside.contains(other) ? areas[edge.cell] : -1;
    };
    std::map<int, int> edgeCounts;
    for (const Placement edge : door.edges) ++edgeCounts[areaOutside(edge)];
    edgeCounts.erase(-1);
    if (isBox || edgeCounts.size() < 2) return;
    const int longest = std::ranges::max_element(edgeCounts, {}, [](const auto& entry) { return entry.second; })->first;
    std::erase_if(door.edges, [&](Placement edge) { return areaOutside(edge) == longest; });
}

}  // namespace

void buildSolids(Cast& cast, Sketch& sketch) {
    const Grid<int> rock = wallsOver(cast, sketch, {});
    sketch.ground.forEachCell([&](Cell cell) { sketch.ground[cell].isOpen = rock[cell] == 0; });
    Terrain terrain(sketch.ground, Wrap::None);
    for (const Direction side : {Direction::East, Direction::South}) {
        const Grid<int> crossed = wallsOver(cast, sketch, side);
        sketch.ground.forEachCell([&](Cell cell) {
            if (crossed[cell] > 0 && terrain.claim({cell, side}, true)) sketch.walls.push_back({{cell, side}});
        });
    }

    // A door stays a box if it shares a cell with another, or guards a region.
    Grid<int> users(sketch.ground.width(), sketch.ground.height());
    for (Actor& actor : cast.actors) {
        if (actor.isRegion() && users.contains(cellOf(actor.at))) ++users[cellOf(actor.at)];
        if (!opens(actor)) continue;
        encloseDoor(actor, sketch, terrain);
        coveredBy(actor, sketch).forEachCell([&](Cell cell) { ++users[cell]; });
    }
    const Grid<int> areas = terrain.areas();
    for (Actor& actor : cast.actors) {
        if (opens(actor)) flattenDoor(actor, sketch, areas, users);
    }
}

}  // namespace cresset::foreign::warlock
