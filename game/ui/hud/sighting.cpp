#include "ui/hud/sighting.hpp"

#include <cmath>

#include "view/picking.hpp"

namespace cresset::ui {
namespace {

/// How the view's pixels lie on the canvas.
struct ViewPlacement {
    ViewPlacement(const Sighting& sighting, const Canvas& canvas)
        : origin(Spot{static_cast<float>(sighting.area.left), static_cast<float>(sighting.area.top)} *
                 (1 / canvas.pixelsPerUnit())),
          unitsPerPixel(static_cast<float>(sighting.area.width()) / static_cast<float>(sighting.list->size().width) /
                        canvas.pixelsPerUnit()) {}

    Spot spotOf(int x, int y) const {
        return origin + Spot{static_cast<float>(x), static_cast<float>(y)} * unitsPerPixel;
    }
    Cell pixelOf(Spot spot) const {
        const Spot pixel = (spot - origin) * (1 / unitsPerPixel);
        return {static_cast<int>(std::floor(pixel.x)), static_cast<int>(std::floor(pixel.y))};
    }

    Spot origin;
    float unitsPerPixel;
};

bool hasView(const Sighting& sighting) { return sighting.list != nullptr && !sighting.area.isEmpty(); }

}  // namespace

std::vector<MonsterInView> monstersIn(const Sighting& sighting, const Canvas& canvas) {
    std::vector<MonsterInView> monsters;
    if (!hasView(sighting)) return monsters;
    const ViewPlacement view(sighting, canvas);
    std::vector<MonsterOnScreen> found;
    findMonsters(*sighting.list, found);
    for (const MonsterOnScreen& each : found) {
        const Spot corner = view.spotOf(each.area.left, each.area.top);
        const Spot size = view.spotOf(each.area.right, each.area.bottom) - corner;
        monsters.push_back({{each.monster.group, each.monster.slot}, {corner.x, corner.y, size.x, size.y}});
    }
    return monsters;
}

Pointed pointedAt(const World& world, const Sighting& sighting, const Canvas& canvas, Spot spot) {
    if (!hasView(sighting)) return {};
    const auto [x, y] = ViewPlacement(sighting, canvas).pixelOf(spot);
    if (x < 0 || y < 0 || x >= sighting.list->size().width || y >= sighting.list->size().height) return {};
    const Subject subject = subjectAt(*sighting.list, x, y);
    // The world may have moved on since the frame was drawn.
    if (const auto* item = std::get_if<ShownItem>(&subject);
        item != nullptr && item->index < std::ssize(world.here().items)) {
        return {.item = item->index};
    }
    if (const auto* id = std::get_if<Id<Mechanism>>(&subject);
        id != nullptr && id->index < world.level->mechanisms.size()) {
        return {.mechanism = *id};
    }
    return {.isMonster = std::holds_alternative<ShownMonster>(subject)};
}

}  // namespace cresset::ui
