#include "ui/hud/sighting.hpp"

namespace cresset::ui {
namespace {

Rect inUnits(const cresset::Rect& inView, const Sighting& sighting, const Canvas& canvas) {
    const float scale = static_cast<float>(sighting.area.width()) / static_cast<float>(sighting.list->size().width);
    const auto units = [&](int pixels, int origin) {
        return (static_cast<float>(pixels) * scale + static_cast<float>(origin)) / canvas.pixelsPerUnit();
    };
    return {units(inView.left, sighting.area.left), units(inView.top, sighting.area.top), units(inView.width(), 0),
            units(inView.height(), 0)};
}

}  // namespace

std::vector<MonsterInView> monstersIn(const World& world, const Sighting& sighting, const Canvas& canvas) {
    std::vector<MonsterInView> monsters;
    if (sighting.list == nullptr) return monsters;
    for (const Draw& draw : sighting.list->draws) {
        const auto* drawn = std::get_if<FigureDraw>(&draw);
        if (drawn == nullptr || drawn->figure.kind != Figure::Kind::Monster || drawn->firstBlit == drawn->endBlit)
            continue;
        if (!world.here().occupants.contains(drawn->onMap) || !world.here().occupants[drawn->onMap]) continue;
        monsters.push_back(
            {{world.here().occupants[drawn->onMap], drawn->figure.slot}, inUnits(drawn->area, sighting, canvas)});
    }
    return monsters;
}

Pointed pointedAt(const World& world, const Sighting& sighting, const Canvas& canvas, Spot spot) {
    for (const MonsterInView& each : monstersIn(world, sighting, canvas)) {
        if (each.rect.contains(spot)) return {.isMonster = true};
    }
    return {};
}

}  // namespace cresset::ui
