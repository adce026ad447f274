#include "import/masonry.hpp"

namespace cresset::foreign {

namespace {

constexpr int uncovered = -1;

Tag& cover(Tag& tag, const sketch::Covering& covering) {
    return tag.set("look", covering.look).set("image", covering.image);
}

Tag rectangleOf(std::string element, Area area, const sketch::Covering& covering) {
    Tag tag{std::move(element)};
    tag.at(area.corner);
    if (area.width > 1) tag.set("width", area.width);
    if (area.height > 1) tag.set("height", area.height);
    return cover(tag, covering);
}

/// The widest rectangle of one covering that starts at `corner`, and then the highest. Its cells become uncovered.
Area takeRectangle(Grid<int>& coverings, Cell corner) {
    const int wanted = coverings[corner];
    const auto runFrom = [&](Cell first, int most) {
        int run = 0;
        while (run < most && coverings.contains(first + Cell{run, 0}) && coverings[first + Cell{run, 0}] == wanted)
            ++run;
        return run;
    };
    Area area{corner, runFrom(corner, coverings.width()), 0};
    for (Cell row = corner; runFrom(row, area.width) == area.width; ++row.y, ++area.height) {
        std::fill_n(&coverings[row], area.width, uncovered);
    }
    return area;
}

/// Of the open cells, if every one of them has a covering.
int commonestFloor(const Sketch& sketch) {
    std::vector<int> counts(sketch.coverings.size() + 1);
    sketch.ground.forEachCell([&](Cell cell) {
        if (sketch.ground[cell].isOpen) ++counts[sketch.ground[cell].covering + 1];
    });
    return counts.front() > 0 ? uncovered : static_cast<int>(std::ranges::max_element(counts) - counts.begin()) - 1;
}

void addRectangles(std::vector<Tag>& tags, const Sketch& sketch, bool ofFloors, int except) {
    Grid<int> coverings(sketch.ground.width(), sketch.ground.height(), uncovered);
    coverings.forEachCell([&](Cell cell) {
        const sketch::Ground& ground = sketch.ground[cell];
        if (ground.isOpen == ofFloors && ground.covering != except) coverings[cell] = ground.covering;
    });
    coverings.forEachCell([&](Cell cell) {
        if (coverings[cell] == uncovered) return;
        const sketch::Covering& covering = sketch.coverings[coverings[cell]];
        tags.push_back(rectangleOf(ofFloors ? "floor" : "rock", takeRectangle(coverings, cell), covering));
    });
}

}  // namespace

Tag gridOf(const Sketch& sketch) {
    Tag grid{"grid"};
    sketch.ground.forEachCell([&](Cell cell) {
        grid.text += sketch.ground[cell].isOpen ? '.' : '#';
        if (cell.x + 1 == sketch.ground.width()) grid.text += '\n';
    });
    return grid;
}

std::vector<Tag> surfacesOf(const Sketch& sketch) {
    std::vector<Tag> tags;
    if (sketch.isUnderSky) tags.push_back({"sky"});
    const int usual = commonestFloor(sketch);
    if (usual != uncovered) {
        tags.push_back(
            rectangleOf("floor", {{}, sketch.ground.width(), sketch.ground.height()}, sketch.coverings[usual]));
    }
    addRectangles(tags, sketch, true, usual);
    addRectangles(tags, sketch, false, uncovered);
    return tags;
}

std::vector<Tag> wallsOf(const Sketch& sketch) {
    constexpr std::array<std::string_view, 4> stopsNames{"nothing", "movement", "sight", ""};
    std::vector<Tag> tags;
    tags.reserve(sketch.walls.size());
    for (const sketch::Wall& wall : sketch.walls) {
        Tag& tag = tags.emplace_back(Tag{"wall"}).at(wall.edge.cell).set("side", wall.edge.facing);
        cover(tag.set("stops", stopsNames[static_cast<std::size_t>(wall.stops)]), wall.covering);
    }
    return tags;
}

std::vector<Tag> doorsOf(const Sketch& sketch) {
    std::vector<Tag> tags;
    for (const sketch::Door& door : sketch.doors) {
        Tag& tag = tags.emplace_back(door.tag);
        for (const Placement& edge : door.edges) {
            (&edge == &door.edges.front() ? tag : tag.add("leaf")).at(edge.cell).set("side", edge.facing);
        }
    }
    return tags;
}

}  // namespace cresset::foreign
