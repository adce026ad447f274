// Each column's ray is followed over the steps from near to far. What it meets shows only above all that it has met
// before, so no two columns overlap, and their order doesn't matter.
#include "view/reliefs.hpp"

#include <cstdlib>

#include "content/level.hpp"
#include "view/columns.hpp"

namespace cresset {
namespace {

constexpr Fixed nearestRelief = Fixed::ratio(1, 32);
constexpr Fixed beyondSight = Fixed::whole(2 * sceneSide);
/// The share of the floor's light that gets down a shaft's wall, at each node from its top.
constexpr std::array<Fixed, lightSteps + 1> downTheShaft{0.72_fx, 0.3_fx, 0.1_fx, 0.02_fx, 0_fx};

/// A ray along one axis of a cell, which runs from 0 to 1.
struct Track {
    Fixed start;
    std::int64_t speed = 0;

    Fixed at(Fixed depth) const { return start + Fixed::fromRaw(depth.raw * speed / (1 << Ray::fractionBits)); }

    /// The depths between which it is from `low` to `high`.
    std::pair<Fixed, Fixed> within(Fixed low, Fixed high) const {
        if (speed == 0) return {start >= low && start < high ? -beyondSight : beyondSight, beyondSight};
        const auto depthAt = [&](Fixed place) {
            const std::int64_t depth = std::int64_t{(place - start).raw} * (1 << Ray::fractionBits) / speed;
            return Fixed::fromRaw(std::clamp<std::int64_t>(depth, -beyondSight.raw, beyondSight.raw));
        };
        return speed > 0 ? std::pair(depthAt(low), depthAt(high)) : std::pair(depthAt(high), depthAt(low));
    }
};

Rgba dimmed(Rgba node, Fixed share) {
    const auto level = [&](int channel) { return static_cast<std::uint8_t>((share * channel).rounded()); };
    return {level(node.r), level(node.g), level(node.b), node.a};
}

/// The layers of columns that a relief is painted in: its far wall, and a riser and a tread for each step.
constexpr int wallLayer = 0;
constexpr int riserLayer(int step) { return 1 + 2 * step; }
constexpr int treadLayer(int step) { return 2 + 2 * step; }

/// One column of pixels on its way over a relief.
class ReliefWalk {
public:
    ReliefWalk(const Composition& work, const Relief& relief, Cell cell, int x)
        : work_(work),
          camera_(work.camera),
          relief_(relief),
          cell_(cell),
          x_(x),
          ray_(camera_.rayThrough(x)),
          onward_(trackTo(relief.towards)),
          across_(trackTo(turned(relief.towards, Side::Right))) {}

    /// Calls `add(layer, column)` for each surface that shows.
    template <class Add>
    void run(const Add& add) {
        const auto [onwardIn, onwardOut] = onward_.within(relief_.kerb, 1_fx - relief_.kerb);
        const auto [acrossIn, acrossOut] = across_.within(relief_.kerb, 1_fx - relief_.kerb);
        const Fixed in = std::max({onwardIn, acrossIn, nearestRelief, camera_.lens.nearest});
        const Fixed out = std::min(onwardOut, acrossOut);
        if (in >= out) return;
        hiddenFrom_ = rowAt(0_fx, in);
        Fixed height;
        for (int i = 0; i < relief_.steps; ++i) {
            const int step = onward_.speed >= 0 ? i : relief_.steps - 1 - i;
            const auto [from, to] =
                onward_.within(Fixed::ratio(step, relief_.steps), Fixed::ratio(step + 1, relief_.steps));
            const Fixed near = std::max(from, in);
            const Fixed far = std::min(to, out);
            if (near >= far) continue;
            const Fixed before = std::exchange(height, relief_.heightOf(step));
            if (height > before) add(riserLayer(step), riser(before, height, near, near == acrossIn));
            if (height < camera_.height) add(treadLayer(step), tread(height, near, far));
        }
        if (height < 0_fx || relief_.steps == 0) add(wallLayer, wallBeyond(rowAt(0_fx, out)));
    }

private:
    struct Exit {
        Fixed depth;
        Direction side = Direction::North;
    };

    Exit exit() const {
        const Fixed onward = onward_.within(relief_.kerb, 1_fx - relief_.kerb).second;
        const Fixed across = across_.within(relief_.kerb, 1_fx - relief_.kerb).second;
        const Direction axis = onward <= across ? relief_.towards : turned(relief_.towards, Side::Right);
        return {std::min(onward, across), ray_.along(axis) >= 0 ? axis : opposite(axis)};
    }

    Column wallBeyond(int top) {
        std::optional<ShaftWall>& known = work_.list.shaftWalls[x_];
        known = {cell_, furthestWall(known)};
        return shownFrom(known->column, top);
    }

    /// Shafts with no kerb that touch are one gulf, and show only its furthest wall.
    Column furthestWall(const std::optional<ShaftWall>& known) const {
        const Scene& scene = work_.scene;
        std::optional<ReliefWalk> last(*this);
        while (last->relief_.isGulf()) {
            const Direction side = last->exit().side;
            if (!scene.isClear(last->cell_, side)) break;
            const Cell next = last->cell_ + stepTo(side);
            const Id<Relief> id = scene.cells[next].relief;
            if (!id || !scene.reliefs[id].isGulf() || work_.sight.cells[next] != Seen::InFrame) break;
            // Reliefs come from far to near, so the way on from there has mostly just been walked.
            if (known && known->seenFrom == next) return known->column;
            last.emplace(work_, scene.reliefs[id], next, x_);
        }
        return last->farWall();
    }

    Track trackTo(Direction direction) const {
        return {dot(camera_.eye - middleOf(cell_), unitTo(direction)) + 0.5_fx, ray_.along(direction)};
    }

    int rowAt(Fixed height, Fixed depth) const {
        return std::clamp(rowFrom(camera_.yOf(height, depth)), 0, camera_.lens.size.height);
    }

    /// The floor's, and less of it the further down a flight goes.
    Rgba lightAt(Fixed depth) const {
        const Fixed onward = std::clamp(onward_.at(depth), 0_fx, 1_fx);
        const Point at = middleOf({}) + unitTo(relief_.towards) * (onward - 0.5_fx) +
                         unitTo(turned(relief_.towards, Side::Right)) * (across_.at(depth) - 0.5_fx);
        const LightPatch& floor = work_.list.lights[work_.list.floors[cell_].light];
        const Rgba light = lightOn(lightDown(floor, toFraction(at.x)), toFraction(at.y));
        return relief_.rise < 0_fx ? dimmed(light, 1_fx - onward * onward) : light;
    }

    /// Gives it those of its rows, from `top` on, that nothing nearer hides.
    Column shownFrom(Column column, int top) {
        column.top = std::min(top, hiddenFrom_);
        column.bottom = std::exchange(hiddenFrom_, column.top);
        return column;
    }

    /// One of the two halves of the step's picture, between two places on the frame.
    Column stepColumn(int half, Subpixels top, Subpixels bottom, Fixed place, Fixed depth) const {
        const Mip& mip = work_.textures[relief_.step].mipFor(camera_.project(1_fx, depth) >> Fixed::fractionBits,
                                                             2 * (bottom - top) >> Fixed::fractionBits);
        Column column = stretched(mip, top, bottom, false);
        column.down = TexelAxis::over(mip.size.height, false, half, 2);
        column.across = TexelAxis::over(mip.size.width, false).at(toFraction(place));
        column.light.fill(lightAt(depth));
        return column;
    }

    Column riser(Fixed foot, Fixed height, Fixed depth, bool isFlank) {
        const Fixed place = (isFlank ? onward_ : across_).at(depth);
        return shownFrom(stepColumn(1, camera_.yOf(height, depth), camera_.yOf(foot, depth), place, depth),
                         rowAt(height, depth));
    }

    /// A tread is so shallow that one line of its picture serves a whole column.
    Column tread(Fixed height, Fixed near, Fixed far) {
        const Fixed middle = (near + far) / 2;
        const Subpixels top = camera_.yOf(height, far);
        const Subpixels bottom = camera_.yOf(height, near);
        Column column = stepColumn(0, top, bottom, across_.at(middle), middle);
        // The worn edge is the one from which the flight falls away.
        if ((relief_.rise < 0_fx) == (onward_.speed >= 0)) {
            column.start = (1U << steppedBits) - column.start;
            column.step = 0U - column.step;
        }
        return shownFrom(column, rowAt(height, far));
    }

    Column farWall() const {
        const auto [depth, side] = exit();
        const bool isAtAnEnd = side == relief_.towards || side == opposite(relief_.towards);
        const Subpixels top = camera_.yOf(0_fx, depth);
        const Subpixels bottom = camera_.yOf(-wallHeight, depth);
        const Mip& mip = work_.textures[relief_.wall].mipFor(pixelsAlong(camera_, ray_, side, depth),
                                                             (bottom - top) >> Fixed::fractionBits);
        Column column = stretched(mip, top, bottom, false);
        column.across =
            TexelAxis::over(mip.size.width, false).at(toFraction((isAtAnEnd ? across_ : onward_).at(depth)));
        // A wall that is seen at a slant is darker, which shows the corners.
        const Fixed facing =
            std::min(Fixed::fromRaw(ray_.along(side) >> (Ray::fractionBits - Fixed::fractionBits)), 1_fx);
        const Rgba light = dimmed(lightAt(depth), 0.55_fx + facing * 0.35_fx);
        for (std::size_t node = 0; node < column.light.size(); ++node)
            column.light[node] = dimmed(light, downTheShaft[node]);
        return column;
    }

    const Composition& work_;
    const Camera& camera_;
    const Relief& relief_;
    Cell cell_;
    int x_;
    Ray ray_;
    Track onward_;
    Track across_;
    int hiddenFrom_ = 0;  ///< The first row that something nearer covers.
};

}  // namespace

void addRelief(const Composition& work, const FaceRun& run) {
    const SceneCell& cell = work.scene.cells[run.cell];
    if (!cell.relief || work.sight.cells[run.cell] != Seen::InFrame) return;
    const Relief& relief = work.scene.reliefs[cell.relief];
    DrawList& list = work.list;
    const int width = run.end - run.begin;
    const int layers = riserLayer(relief.steps);
    const auto first = static_cast<int>(list.columns.size());
    list.columns.resize(list.columns.size() + static_cast<std::size_t>(layers) * width);
    for (int i = 0; i < width; ++i) {
        ReliefWalk(work, relief, run.cell, run.begin + i).run([&](int layer, const Column& column) {
            list.columns[first + layer * width + i] = column;
        });
    }
    for (int layer = 0; layer < layers; ++layer) {
        FaceDraw draw{.kind = FaceDraw::Kind::Relief,
                      .run = run,
                      .onMap = cell.onMap,
                      .picture = layer == wallLayer ? relief.wall : relief.step,
                      .name = relief.name,
                      .mechanism = relief.mechanism};
        for (int i = 0; i < width; ++i) {
            const Column& column = list.columns[first + layer * width + i];
            draw.area = boundsOf(draw.area, {run.begin + i, column.top, run.begin + i + 1, column.bottom});
        }
        draw.firstColumn = first + layer * width + draw.area.left - run.begin;
        if (!draw.area.isEmpty()) list.draws.emplace_back(draw);
    }
}

}  // namespace cresset
