#include "ui/overlay/minimap.hpp"

#include "sim/formation.hpp"
#include "sim/passage.hpp"
#include "sim/senses.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr Rgba minimapFloor{58, 54, 50};
constexpr Rgba minimapWall{206, 192, 164};

/// Places are offsets from the party, so that a level that wraps is laid flat.
class MinimapPainter {
public:
    MinimapPainter(const Canvas& canvas, const World& world, const Rect& rect)
        : canvas_(canvas.clipped(rect)), world_(world), level_(*world.level), middle_(rect.middle()) {}

    template <class Paint>
    void forEachOpenCell(const Paint& paint) {
        for (int y = -minimapReach.y; y <= minimapReach.y; ++y) {
            for (int x = -minimapReach.x; x <= minimapReach.x; ++x) {
                const std::optional<Cell> cell = level_.wrapped(world_.party.at.cell + Cell{x, y});
                if (cell && level_.tiles[*cell].isOpen) (this->*paint)(*cell, spotAt({x, y}));
            }
        }
    }

    void paintFloor(Cell cell, Spot at) {
        canvas_.fill(Rect::around(at, minimapCellSide - 1, minimapCellSide - 1), minimapFloor);
        if (level_.tiles[cell].isBlocked) canvas_.ring(at, 6, 2, ink::dim);
    }

    void paintSides(Cell cell, Spot at) {
        for (const Direction side : allDirections) {
            const Id<Mechanism> door = doorAt(level_, cell, side);
            if (!door && level_.beside(cell, side) && isOpenEdge(world_, cell, side) &&
                canSeeAcross(world_, cell, side))
                continue;
            const Spot middle = at + wayOf(side) * (minimapCellSide / 2);
            const Spot half = wayOf(turned(side, Side::Right)) * (minimapCellSide / 2);
            if (door) {
                const float gap = world_.here()[door].isOn ? 0.7F : 0;
                canvas_.line(middle - half, middle - half * gap, ink::brass, 4);
                canvas_.line(middle + half * gap, middle + half, ink::brass, 4);
            } else {
                const bool isSolid = !isOpenEdge(world_, cell, side) && !canSeeAcross(world_, cell, side);
                canvas_.line(middle - half, middle + half, isSolid ? minimapWall : ink::dim, 1.5F);
            }
        }
    }

    void paintMechanisms(Cell cell, Spot /*at*/) {
        for (const MechanismAt& found : thingsAt(level_.mechanismCells, cell)) {
            if (level_.mechanisms[found.id].isAny<mechanism::Door>()) continue;
            const Spot spot = spotAt(found.id);
            canvas_.diamond(spot, 5.5F, ink::soot);
            canvas_.diamond(spot, 4, world_.here()[found.id].isOn ? ink::gold : ink::dim);
        }
    }

    /// False if neither it nor any cell that it watches is on the minimap.
    bool paintCone(const Group& group, Visibility visibility) {
        const Cell from = offsetOf(group.cell);
        const int reach = std::max(group.stats.sight, 1);
        bool shows = isOnMinimap(from);
        for (int y = std::max(from.y - reach, -minimapReach.y); y <= std::min(from.y + reach, minimapReach.y); ++y) {
            for (int x = std::max(from.x - reach, -minimapReach.x); x <= std::min(from.x + reach, minimapReach.x);
                 ++x) {
                const std::optional<Cell> cell = level_.wrapped(world_.party.at.cell + Cell{x, y});
                if (!cell || !level_.tiles[*cell].isOpen) continue;
                const Perception perception = wouldPerceive(world_, group, Cell{x, y} - from, visibility);
                if (perception < Perception::Glimpse) continue;
                shows = true;
                canvas_.fill(Rect::around(spotAt({x, y}), minimapCellSide - 1, minimapCellSide - 1),
                             faded(inkOf(group.mind.alertness), perception == Perception::Sight ? 0.46F : 0.22F));
            }
        }
        return shows;
    }

    void paintWire(const Wiring& wire) {
        for (const Id<Mechanism> source : wire.sources) {
            canvas_.ring(spotAt(source), 7, 1.5F, inkOf(wire));
            for (const Id<Mechanism> target : wire.targets) paintCable(spotAt(source), spotAt(target), inkOf(wire));
        }
    }

    void paintGroup(const Group& group) {
        const Spot middle = spotAt(offsetOf(group.cell));
        for (const Monster& member : group.members) {
            const auto lean = [&](Direction side) { return isOnSide(member.slot, side) ? wayOf(side) : Spot{}; };
            const Spot corner =
                lean(Direction::North) + lean(Direction::East) + lean(Direction::South) + lean(Direction::West);
            paintPiece(middle + corner * (minimapCellSide / 4), member.facing, member.slot == Slot::Centre ? 9 : 6,
                       inkOf(group.mind.alertness));
        }
    }

    void paintParty() {
        canvas_.glow(Rect::around(middle_, 44, 44), faded(ink::white, 0.25F));
        paintPiece(middle_, world_.party.at.facing, 9, ink::white);
    }

private:
    static bool isOnMinimap(Cell offset) {
        return std::abs(offset.x) <= minimapReach.x && std::abs(offset.y) <= minimapReach.y;
    }
    Cell offsetOf(Cell cell) const { return level_.offsetBetween(world_.party.at.cell, cell); }
    Spot spotAt(Cell offset) const { return middle_ + spotOf(offset) * minimapCellSide; }

    Spot spotAt(Id<Mechanism> id) const {
        const Mechanism& placed = level_.mechanisms[id];
        const float lean = minimapCellSide * (placed.isAny<mechanism::Door>() ? 0.5F : 0.3F);
        const Spot middle = spotAt(offsetOf(cellOf(level_, id).value_or(placed.cell)));
        return placed.side ? middle + wayOf(*placed.side) * lean : middle;
    }

    void paintPiece(Spot at, Direction facing, float size, Rgba colour) {
        paintDart(canvas_, at, wayOf(facing) * (size + 2.5F), ink::soot);
        paintDart(canvas_, at, wayOf(facing) * size, colour);
    }

    /// It bows, so that it isn't taken for a wall.
    void paintCable(Spot from, Spot to, Rgba colour) {
        constexpr int pieces = 12;
        const Spot span = to - from;
        const float length = std::hypot(span.x, span.y);
        if (length < 1) return;
        const Spot bow = Spot{span.y, -span.x} * (std::min(length * 0.6F, 90.0F) / length);
        const auto at = [&](int piece) {
            const float share = static_cast<float>(piece) / pieces;
            return from + span * share + bow * (share * (1 - share));
        };
        for (int piece = 0; piece < pieces; ++piece) canvas_.line(at(piece), at(piece + 1), colour, 1.8F);
        const Spot last = to - at(pieces - 1);
        const Spot way = last * (5 / std::hypot(last.x, last.y));
        paintArrow(canvas_, to - way, way, colour);
    }

    Canvas canvas_;
    const World& world_;
    const Level& level_;
    Spot middle_;
};

}  // namespace

Rgba inkOf(Alertness alertness) {
    switch (alertness) {
        case Alertness::Unaware: return ink::moss;
        case Alertness::Suspicious: return {246, 220, 84};
        case Alertness::Hunting: return lit(ink::blood, 1.15F);
        case Alertness::Searching: return ink::ember;
        case Alertness::Returning: return {96, 206, 190};
        case Alertness::Wary: return {232, 150, 176};
        case Alertness::Fleeing: return {186, 146, 250};
    }
    return ink::muted;
}

Rgba inkOf(const Wiring& wire) { return wire.isLive ? ink::gold : ink::azure; }

std::set<Alertness> paintMinimap(Canvas& canvas, const World& world, std::span<const Wiring> wires, const Rect& rect) {
    canvas.fill(rect, faded(ink::soot, 0.85F), 3);
    MinimapPainter minimap(canvas, world, rect);
    minimap.forEachOpenCell(&MinimapPainter::paintFloor);
    std::set<Alertness> moods;
    std::vector<const Group*> shown;
    const Visibility visibility = visibilityToMonsters(world);
    for (const Group& group : world.here().groups) {
        if (!group.isAlive() || !minimap.paintCone(group, visibility)) continue;
        moods.insert(group.mind.alertness);
        shown.push_back(&group);
    }
    minimap.forEachOpenCell(&MinimapPainter::paintSides);
    minimap.forEachOpenCell(&MinimapPainter::paintMechanisms);
    for (const Wiring& wire : wires) minimap.paintWire(wire);
    for (const Group* group : shown) minimap.paintGroup(*group);
    minimap.paintParty();
    canvas.outline(rect, faded(ink::brass, 0.5F), 1, 3);
    return moods;
}

}  // namespace cresset::ui
