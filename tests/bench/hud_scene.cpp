#include "hud_scene.hpp"

#include <stdexcept>

#include "view/picking.hpp"

namespace cresset {
namespace {

ui::Font hudFont() {
    Problems problems;
    std::optional<ui::Font> font = ui::Font::load(problems);
    if (!font) throw std::runtime_error("the font can't be loaded");
    return std::move(*font);
}

}  // namespace

HudScene::HudScene(const Stage& stage, const DrawList& list)
    : world_(stage.world()),
      easel_{hudFont()},
      gallery_(world_.content->pictures),
      sighting_{&list, {0, 0, list.size().width, list.size().height}, angleOf(world_.party.at.facing)},
      hud_(world_) {
    Events events;
    for (const Seat seat : allSeats) {
        world_.party[seat].cooldown = {world_.now, std::chrono::seconds(1)};
        events.push_back({.kind = Event::Kind::ChampionHurt, .seat = seat, .amount = 4, .from = Direction::East});
        hud_.say(world_, fmt::format("This is message number {} of the four that fit.", indexOf(seat) + 1));
    }
    std::vector<MonsterOnScreen> monsters;
    findMonsters(list, monsters);
    for (const MonsterOnScreen& each : std::span(monsters).last(std::min<std::size_t>(monsters.size(), 4))) {
        events.push_back({.kind = Event::Kind::MonsterHurt,
                          .group = each.monster.group,
                          .monster = world_.here().groups[each.monster.group].kind,
                          .slot = each.monster.slot,
                          .amount = 12,
                          .exposure = Exposure::Flank});
    }
    hud_.notice(world_, events);
    ui::LearntHints learnt;
    hud_.advance(world_, ui::Seconds(0.5F), &learnt);
}

void HudScene::paintOver(Image& frame) {
    const ui::Canvas canvas(frame, easel_);
    hud_.run(canvas, canvas, {}, {world_, gallery_, {bindings_}, sighting_});
    easel_.layers.endFrame();
}

}  // namespace cresset
