#include "ui/overlay/overlay.hpp"

#include <set>

#include <fmt/format.h>

#include "ui/overlay/minimap.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::size_t listedWireLimit = 3;
constexpr float wireRowHeight = 22;

/// As if it lay on the floor.
void paintFacingArrow(Canvas& canvas, Spot feet, float size, Side side, Rgba colour) {
    constexpr float foreshortening = 0.4F;
    const Spot ahead = spotOf(stepTo(turned(Direction::North, side)));
    const auto at = [&](float along, float across) {
        const Spot flat = (ahead * along + Spot{-ahead.y, ahead.x} * across) * size;
        return feet + Spot{flat.x, flat.y * foreshortening};
    };
    canvas.polygon({at(1.2F, 0), at(-0.85F, 0.85F), at(-0.45F, 0), at(-0.85F, -0.85F)}, faded(ink::soot, 0.7F));
    canvas.polygon({at(1, 0), at(-0.65F, 0.65F), at(-0.3F, 0), at(-0.65F, -0.65F)}, colour);
}

void paintGroupTag(Canvas& canvas, const World& world, const Group& group, Spot top) {
    std::vector<int> lives;
    lives.reserve(group.members.size());
    for (const Monster& member : group.members) lives.push_back(member.life);
    const std::string name = world.content->monsters[group.kind].name;
    const std::string mood(nameOf(group.mind.alertness));
    const std::string facts = fmt::format("{}, life {} of {}", ordersNames[static_cast<std::size_t>(group.orders)],
                                          fmt::join(lives, " "), group.stats.life);
    const TextStyle nameStyle{16, ink::gold, Align::Left, Weight::Bold};
    const TextStyle moodStyle{16, inkOf(group.mind.alertness), Align::Right, Weight::Bold};
    const TextStyle factStyle{16, ink::muted, Align::Centre};
    const float headWidth = canvas.widthOf(name, nameStyle) + canvas.widthOf(mood, moodStyle) + 12;
    const float width = std::max(headWidth, canvas.widthOf(facts, factStyle)) + 20;
    const Rect plate{top.x - width / 2, top.y, width, 46};
    canvas.fill(plate, faded(ink::soot, 0.78F), 4);
    canvas.outline(plate, faded(moodStyle.colour, 0.8F), 1, 4);
    const Rect lines = plate.inset(9, 3);
    canvas.text(name, lines.row(0, 2), nameStyle);
    canvas.text(mood, lines.row(0, 2), moodStyle);
    canvas.text(facts, lines.row(1, 2), factStyle);
}

void paintMonsterMarks(Canvas& canvas, const World& world, const Sighting& sighting) {
    // Above the prompts.
    const float lowest = canvas.bounds().bottom() - 130;
    const std::vector<MonsterInView> monsters = monstersIn(sighting, canvas);
    for (auto each = monsters.begin(); each != monsters.end(); ++each) {
        const Group& group = world.here().groups[each->member.group];
        const auto member = std::ranges::find(group.members, each->member.slot, &Monster::slot);
        if (member == group.members.end()) continue;
        const float size = std::clamp(each->rect.height / 6, 14.0F, 44.0F);
        const Spot feet{each->rect.middle().x, std::min(each->rect.bottom(), canvas.bounds().bottom() - 90)};
        paintFacingArrow(canvas, feet, size, sideOf(member->facing, world.party.at.facing),
                         inkOf(group.mind.alertness));
        const auto isFellow = [&](const MonsterInView& other) { return other.member.group == each->member.group; };
        if (std::none_of(each + 1, monsters.end(), isFellow))
            paintGroupTag(canvas, world, group, {feet.x, std::min(feet.y + size / 2 + 4, lowest)});
    }
}

void paintAlertnessKey(Canvas& canvas, const std::set<Alertness>& moods, Rect row) {
    for (const Alertness mood : moods) {
        const TextStyle style{16, inkOf(mood)};
        const float width = canvas.widthOf(nameOf(mood), style);
        if (row.width < width + 16) return;
        canvas.disc(row.cutLeft(10, 5).middle(), 4.5F, style.colour);
        canvas.text(nameOf(mood), row.cutLeft(width + 1, 12), style);
    }
}

void paintWireRow(Canvas& canvas, const Wiring& wire, Rect row) {
    const Spot lamp = row.cutLeft(10, 5).middle();
    canvas.ring(lamp, 5, wire.isLive ? 5 : 1.5F, inkOf(wire));
    canvas.text(wire.words, row, {16, wire.isLive ? ink::gold : ink::muted});
}

}  // namespace

void paintOverlay(Canvas& canvas, const World& world, const Sighting& sighting) {
    paintMonsterMarks(canvas, world, sighting);

    const std::vector<Wiring> wires = wiringNear(world, minimapReach);
    const std::size_t listed = std::min(wires.size(), listedWireLimit);
    const float height = minimapSize.y + 68 + wireRowHeight * static_cast<float>(listed);
    const Rect plate{10, 78, minimapSize.x + 20, height};
    canvas.fill(plate, faded(ink::soot, 0.6F), 5);
    paintPanel(canvas, plate, Panel::Smoke);
    Rect rest = plate.inset(10, 6);
    const Rect head = rest.cutTop(26, 2);
    const auto [cell, facing] = world.party.at;
    canvas.text(fmt::format("{},{} {}", cell.x, cell.y, nameOf(facing)), head,
                {18, ink::gold, Align::Left, Weight::Bold});
    canvas.text(fmt::format("{}, tick {}", world.level->stem, world.now.count()), head.inset(2, 0),
                {16, ink::muted, Align::Right});
    const std::set<Alertness> moods = paintMinimap(canvas, world, wires, rest.cutTop(minimapSize.y, 4));
    const Rect key = rest.cutTop(wireRowHeight);
    if (moods.empty()) canvas.text("No monsters near", key, {16, ink::dim});
    paintAlertnessKey(canvas, moods, key);
    for (std::size_t index = 0; index < listed; ++index) paintWireRow(canvas, wires[index], rest.cutTop(wireRowHeight));
}

}  // namespace cresset::ui
