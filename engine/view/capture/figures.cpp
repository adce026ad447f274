#include "base/random.hpp"
#include "sim/circumstances.hpp"
#include "view/capture/capturing.hpp"
#include "view/capture/poses.hpp"

namespace cresset {
namespace {

/// Cells from the floor up to the middle of a missile.
constexpr Fixed flightHeight = 0.3_fx;
/// Cells from the floor up to the feet of a monster that flies, and by which it rises and sinks.
constexpr Fixed lowestHover = 0.05_fx;
constexpr Fixed highestHover = 0.2_fx;
constexpr Fixed hoverBob = 0.02_fx;
constexpr Ticks hoverTime{100};
/// Cold and dull, in place of its own tint, while nothing can harm a monster.
constexpr Rgba hardenedTint{105, 120, 160};
/// Where the items in one slot lie, from its middle, so that each shows. Further ones start again.
constexpr std::array<Point, 7> scatter{{{},
                                        {0.11_fx, 0.07_fx},
                                        {-0.08_fx, -0.12_fx},
                                        {-0.12_fx, 0.1_fx},
                                        {0.14_fx, -0.09_fx},
                                        {0.03_fx, 0.17_fx},
                                        {-0.18_fx, -0.03_fx}}};

void captureProps(const Capturing& work, Cell cell, Cell onMap) {
    int number = 0;
    for (const Prop& prop : thingsAt(work.level.props, onMap)) {
        const PropKind& kind = work.content.props[prop.kind];
        Figure figure = figureOf(kind, work.now, hashOf(Salt::Prop, &prop - work.level.props.data()));
        figure.cell = cell;
        figure.at = middleOf(cell) + prop.offset;
        figure.facing = prop.facing;
        figure.member = number++;
        const bool hangs = kind.art.feet < 0_fx;
        if (!hangs) figure.elevation = work.scene.groundAt(figure.at);
        if (hangs || !work.scene.isOverShaft(figure.at)) work.scene.figures.push_back(figure);
    }
}

/// Puts it in a row with the others that its alcove or chest holds. False if the chest is shut.
bool shelve(const Capturing& work, Figure& figure, Id<Mechanism> id, int place, int count) {
    const Mechanism& holder = work.level.mechanisms[id];
    if (holder.as<mechanism::Chest>() != nullptr && !work.state[id].isOn) return false;
    const FixtureKind* fixture = holder.fixture ? &work.content.fixtures[holder.fixture] : nullptr;
    const Shelf shelf = fixture != nullptr ? fixture->shelf : Shelf{};
    const Fixed aside = shelf.width * Fixed::ratio(2 * place + 1 - count, 2 * std::int64_t{count});
    figure.at = middleOf(figure.cell) + standOf(work, id);
    figure.elevation = shelf.height;
    figure.isShelved = true;
    // A prop always faces the viewer, so what it holds must too.
    if (fixture != nullptr && fixture->prop[FixtureState::On]) {
        figure.aside = aside;
    } else if (holder.side) {
        figure.at = figure.at + unitTo(turned(*holder.side, Side::Right)) * aside;
    }
    return true;
}

void captureItems(const Capturing& work, Cell cell, Cell onMap) {
    const std::span<const FloorItem> items = thingsAt(work.state.items, onMap);
    std::array<std::size_t, slotNames.size()> inSlot{};
    for (const FloorItem& lying : items) {
        const ItemKind& kind = work.content.items[lying.item.kind];
        Figure figure{.kind = Figure::Kind::Item,
                      .name = kind.name,
                      .art = &kind.art,
                      .cell = cell,
                      .slot = lying.slot,
                      .member = static_cast<int>(&lying - items.data()),
                      .subject = ShownItem{static_cast<int>(&lying - work.state.items.data())}};
        if (lying.holder) {
            const auto countIn = [&](std::span<const FloorItem> some) {
                return static_cast<int>(std::ranges::count(some, lying.holder, &FloorItem::holder));
            };
            if (!shelve(work, figure, lying.holder, countIn(items.first(figure.member)), countIn(items))) continue;
        } else {
            const std::size_t place = inSlot[static_cast<std::size_t>(lying.slot)]++;
            figure.at = middleOf(cell) + offsetOf(lying.slot) + scatter[place % scatter.size()];
            figure.elevation = work.scene.groundAt(figure.at);
        }
        work.scene.figures.push_back(figure);
    }
}

/// Cells from the floor to the feet of one that flies: as high as leaves its head below the ceiling.
Fixed hoverOf(const MonsterKind& kind, Fixed size) {
    const Fixed height =
        (fromClassicPixels(kind.art[View::Front].size.height, kind.art.density) - kind.art.feet) * size;
    return std::clamp(wallHeight - height - hoverBob, lowestHover, highestHover);
}

Figure monsterFigure(const MonsterKind& kind, int generation, Cell cell, Slot slot, Direction facing,
                     const Stance& stance) {
    Figure figure{.kind = Figure::Kind::Monster,
                  .name = kind.name,
                  .art = &kind.art,
                  .cell = cell,
                  .at = middleOf(cell) + offsetOf(slot) + stance.offset,
                  .slot = slot,
                  .facing = facing,
                  .pose = stance.pose};
    figure.pose.size = shrunk(kind.size, generation);
    figure.pose.tint = kind.tint;
    return figure;
}

void captureMonsters(const Capturing& work, Cell cell, Cell onMap) {
    const Id<Group> id = work.state.occupants[onMap];
    if (!id || work.state.groups[id].cell != onMap) return;
    const Group& group = work.state.groups[id];
    const MonsterKind& kind = work.content.monsters[group.kind];
    const bool isHard = isHardened(work.world, group);
    int number = 0;
    for (const Monster& monster : group.members) {
        const Stance stance = stanceOf(kind.art, group, monster, work.now, hashOf(id.index, number));
        Figure figure = monsterFigure(kind, group.generation, cell, monster.slot, monster.facing, stance);
        if (isHard) figure.pose.tint = hardenedTint;
        if (group.stats.flies) {
            const Fixed bob = work.now.showsMotion ? wave(work.now.phase(hoverTime, hashOf(id.index, number))) : 0_fx;
            figure.elevation = hoverOf(kind, figure.pose.size) + hoverBob * bob;
        }
        // One light for the group, which goes where its first member does.
        if (kind.lamp && number == 0) {
            work.scene.lights.push_back({figure.at, flickered(*kind.lamp, work.now, hashOf(Salt::Light, -id.index))});
        }
        figure.member = number++;
        figure.subject = ShownMonster{id, monster.slot};
        work.scene.figures.push_back(figure);
    }
}

void captureMissile(const Capturing& work, Cell cell, const Missile& missile, int number) {
    const MissileKind* kind = missile.kind ? &work.content.missiles[missile.kind] : nullptr;
    const ItemKind* item = missile.item ? &work.content.items[missile.item.kind] : nullptr;
    if (kind == nullptr && item == nullptr) return;
    const Point toGo = unitTo(missile.heading) * ((1_fx - work.now.progressOf(missile.hop)) / 2);
    const Point at = middleOf(cell) + offsetOf(missile.slot) - toGo;
    work.scene.figures.push_back({.kind = Figure::Kind::Missile,
                                  .name = kind != nullptr ? kind->name : item->name,
                                  .art = kind != nullptr ? &kind->art : &item->art,
                                  .cell = cell,
                                  .at = at,
                                  .slot = missile.slot,
                                  .facing = missile.heading,
                                  .member = number,
                                  .elevation = flightHeight});
    if (kind != nullptr && kind->lamp) {
        work.scene.lights.push_back({at, flickered(*kind->lamp, work.now, hashOf(Salt::Missile, missile.kind.index))});
    }
}

void captureRemains(const Capturing& work, Cell cell, const Remains& remains, int number) {
    const Stance stance = stanceOf(remains, work.now);
    if (stance.pose.opacity == 0_fx) return;
    const MonsterKind& kind = work.content.monsters[remains.kind];
    Figure figure = monsterFigure(kind, remains.generation, cell, remains.slot, remains.facing, stance);
    const Fixed fallen = std::min(work.now.progressOf(remains.time) * 2, 1_fx);
    if (kind.stats.flies) figure.elevation = hoverOf(kind, figure.pose.size) * (1_fx - fallen * fallen);
    figure.kind = Figure::Kind::Remains;
    figure.member = number;
    work.scene.figures.push_back(figure);
}

/// Calls `capture` for each of `things` in each cell of the scene that shows it: many, on a small level that wraps.
template <class Thing, class Capture>
void forEachShowing(const Capturing& work, const std::vector<Thing>& things, const Capture& capture) {
    for (const Thing& thing : things) {
        const Cell offset = work.level.offsetBetween(work.world.party.at.cell, thing.cell);
        if (!work.scene.cells.contains(sceneMiddle + offset)) continue;
        work.scene.cells.forEachCell([&](Cell cell) {
            const SceneCell& here = work.scene.cells[cell];
            if (here.isOpen && here.onMap == thing.cell)
                capture(work, cell, thing, static_cast<int>(&thing - things.data()));
        });
    }
}

}  // namespace

Figure figureOf(const PropKind& kind, Instant now, std::uint64_t key) {
    return {.kind = Figure::Kind::Prop,
            .name = kind.name,
            .art = &kind.art,
            .flame = &kind.flame,
            .flameFrame = frameOf(kind.flame, now, key)};
}

void captureFigures(const Capturing& work, Cell cell, Cell onMap) {
    captureProps(work, cell, onMap);
    captureItems(work, cell, onMap);
    captureMonsters(work, cell, onMap);
}

void capturePassingFigures(const Capturing& work) {
    forEachShowing(work, work.state.missiles, captureMissile);
    forEachShowing(work, work.state.remains, captureRemains);
}

}  // namespace cresset
