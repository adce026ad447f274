#include "bake/surface/bond.hpp"

namespace cresset::bake::surface {

namespace {

enum class BondDraw { Heights, Widths, Straddler, Count, Block, Split, Cut, Across, Down };

std::vector<Vec2> cornersOf(Box box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }

constexpr Box transposed(Box box) { return {{box.low.y, box.low.x}, {box.high.y, box.high.x}}; }

std::vector<Vec2> clipped(const std::vector<Vec2>& corners, HalfPlane plane) {
    std::vector<Vec2> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners[(i + 1) % corners.size()];
        const float here = plane.depthOf(corners[i]);
        const float there = plane.depthOf(next);
        if (here >= 0) kept.push_back(corners[i]);
        if ((here >= 0) != (there >= 0)) kept.push_back(between(corners[i], next, here / (here - there)));
    }
    return kept;
}

/// The `parts` + 1 marks that divide the stretch between `from` and `to`.
std::vector<float> marksBetween(float from, float to, int parts, float uneven, Seed seed) {
    constexpr float widestSwing = 0.6F;
    std::vector<float> marks{0};
    for (int i = 0; i < parts; ++i) marks.push_back(marks.back() + 1 + widestSwing * uneven * seed.swing(i));
    const float total = marks.back();
    for (float& mark : marks) mark = between(from, to, mark / total);
    return marks;
}

struct Brick {
    Box box;
    Seed seed;
};

/// Fills `strip` from end to end with about `count` blocks.
void fillStrip(std::vector<Brick>& bricks, Box strip, int count, const Courses& courses, Seed seed) {
    if (count > 1 && seed.share(BondDraw::Count) < courses.uneven / 2) ++count;
    const auto joints = marksBetween(strip.low.x, strip.high.x, count, courses.uneven, seed.branch(BondDraw::Widths));
    for (int i = 0; i < count; ++i) {
        const Seed block = seed.branch(BondDraw::Block, i);
        Box box{{joints[i], strip.low.y}, {joints[i + 1], strip.high.y}};
        if (block.share(BondDraw::Split) < courses.split) {
            const float bed = between(box.low.y, box.high.y, 0.5F + 0.1F * block.swing(BondDraw::Cut));
            bricks.push_back({{box.low, {box.high.x, bed}}, block.branch(BondDraw::Split)});
            box.low.y = bed;
        }
        bricks.push_back({box, block});
    }
}

/// Lays one block across the two ends of `strip`, and gives the stretch that is left between its parts.
Box straddleEnds(std::vector<Brick>& bricks, Box strip, const Courses& courses, Seed shared) {
    const float width = strip.size().x / static_cast<float>(courses.blocks) * (1 - 0.2F * courses.uneven);
    const float overhang = width * (0.5F + 0.25F * courses.uneven * shared.swing(BondDraw::Cut));
    for (const float end : {strip.low.x, strip.high.x}) {
        bricks.push_back({{{end - overhang, strip.low.y}, {end - overhang + width, strip.high.y}}, shared});
    }
    return {{strip.low.x - overhang + width, strip.low.y}, {strip.high.x - overhang, strip.high.y}};
}

std::vector<Plot> plotsIn(Box area, const Courses& courses, Seeds seeds) {
    if (courses.upright) area = transposed(area);
    const auto beds =
        marksBetween(area.low.y, area.high.y, courses.rows, courses.uneven / 2, seeds.shared.branch(BondDraw::Heights));
    std::vector<Brick> bricks;
    for (int row = 0; row < courses.rows; ++row) {
        Box strip{{area.low.x, beds[row]}, {area.high.x, beds[row + 1]}};
        const bool staggered = row % 2 == 1 && courses.blocks > 1;
        if (staggered) strip = straddleEnds(bricks, strip, courses, seeds.shared.branch(BondDraw::Straddler, row));
        fillStrip(bricks, strip, courses.blocks - (staggered ? 1 : 0), courses, seeds.own.branch(row));
    }
    std::vector<Plot> plots;
    plots.reserve(bricks.size());
    for (const auto& [box, seed] : bricks) plots.push_back({cornersOf(courses.upright ? transposed(box) : box), seed});
    return plots;
}

/// Cuts `box` across its longer side, again and again, until there are `count` stones.
void quarry(std::vector<Plot>& plots, Box box, int count, Seed seed) {
    if (count == 1) {
        plots.push_back({cornersOf(box), seed});
        return;
    }
    const auto stones = static_cast<float>(count);
    const int before =
        std::clamp(static_cast<int>(std::lround(stones * (0.5F + 0.2F * seed.swing(BondDraw::Count)))), 1, count - 1);
    const Vec2 cut =
        between(box.low, box.high, (static_cast<float>(before) + 0.3F * seed.swing(BondDraw::Cut)) / stones);
    const bool isWide = box.size().x > box.size().y * (1 + 0.2F * seed.swing(BondDraw::Across));
    quarry(plots, {box.low, isWide ? Vec2{cut.x, box.high.y} : Vec2{box.high.x, cut.y}}, before,
           seed.branch(BondDraw::Block, 0));
    quarry(plots, {isWide ? Vec2{cut.x, box.low.y} : Vec2{box.low.x, cut.y}, box.high}, count - before,
           seed.branch(BondDraw::Block, 1));
}

std::vector<Plot> plotsIn(Box area, const Flagstones& flagstones, Seeds seeds) {
    std::vector<Plot> plots;
    quarry(plots, area, flagstones.count, seeds.own);
    return plots;
}

/// One stone for each point of a jittered lattice that repeats with the area: all that is nearest to that point.
struct CobbleLattice {
    Box area;
    Cobbles cobbles;
    Seeds seeds;

    Vec2 pitch() const {
        return area.size() / Vec2{static_cast<float>(cobbles.columns), static_cast<float>(cobbles.rows)};
    }

    /// The shared one for the outer `rings` of stones.
    Seed seedOf(int column, int row, int rings) const {
        const int x = (column + 3 * cobbles.columns) % cobbles.columns;
        const int y = (row + 3 * cobbles.rows) % cobbles.rows;
        const int ring = std::min({x, y, cobbles.columns - 1 - x, cobbles.rows - 1 - y});
        return (ring < rings ? seeds.shared : seeds.own).branch(x, y);
    }

    Vec2 pointOf(int column, int row) const {
        const Seed seed = seedOf(column, row, 2);  // the second ring shapes the first
        const Vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
        return area.low + (middle + Vec2{seed.swing(BondDraw::Across), seed.swing(BondDraw::Down)} * 0.38F) * pitch();
    }

    Plot plotOf(int column, int row) const {
        const Vec2 point = pointOf(column, row);
        std::vector<Vec2> corners = cornersOf({point - pitch() * 1.5F, point + pitch() * 1.5F});
        for (int y = row - 1; y <= row + 1; ++y) {
            for (int x = column - 1; x <= column + 1; ++x) {
                if (x == column && y == row) continue;
                const Vec2 neighbour = pointOf(x, y);
                corners = clipped(corners, halfPlaneThrough((point + neighbour) / 2, normalized(point - neighbour)));
            }
        }
        return {corners, seedOf(column, row, 1).branch(BondDraw::Block)};
    }
};

std::vector<Plot> plotsIn(Box area, const Cobbles& cobbles, Seeds seeds) {
    const CobbleLattice lattice{area, cobbles, seeds};
    std::vector<Plot> plots;
    for (int row = -1; row <= cobbles.rows; ++row) {
        for (int column = -1; column <= cobbles.columns; ++column) plots.push_back(lattice.plotOf(column, row));
    }
    return plots;
}

std::vector<Plot> plotsIn(Box area, const Wedges& wedges, Seeds seeds) {
    // Joints would show along the sides of the area if the wedges ended there.
    const std::vector<Vec2> room = cornersOf(area.grown(length(area.size()) / 8));
    const auto clockwiseOf = [&](int joint) {
        const float share = static_cast<float>(joint) / static_cast<float>(wedges.count);
        return turnedClockwise(heading(between(wedges.from, wedges.to, share)));
    };
    std::vector<Plot> plots;
    for (int i = 0; i < wedges.count; ++i) {
        const auto half = clipped(room, halfPlaneThrough(wedges.centre, clockwiseOf(i)));
        plots.push_back({clipped(half, halfPlaneThrough(wedges.centre, clockwiseOf(i + 1) * -1)), seeds.own.branch(i)});
    }
    return plots;
}

}  // namespace

std::vector<Plot> plotsOf(const Bond& bond, Box area, Seeds seeds) {
    std::vector<Plot> plots = std::visit([&](const auto& kind) { return plotsIn(area, kind, seeds); }, bond);
    std::erase_if(plots, [](const Plot& plot) { return plot.corners.size() < 3; });
    return plots;
}

}  // namespace cresset::bake::surface
