#include "view/capture.hpp"

#include "base/random.hpp"
#include "view/motion.hpp"

namespace cresset {
namespace {

/// Keeps the choices of looks and phases for one cell apart.
enum class Salt : std::uint8_t { Wall, Floor, Ceiling, Light, Prop, Torch };

class Capture {
public:
    Capture(const World& world, Instant now, Scene& scene)
        : world_(world),
          content_(*world.content),
          level_(*world.level),
          theme_(content_.themes[level_.theme]),
          now_(now),
          scene_(scene) {}

    void run() {
        scene_.viewer = viewerAt(world_.party, now_);
        scene_.cells.reset(sceneSide, sceneSide);
        scene_.figures.clear();
        scene_.lights.clear();
        scene_.ambient = level_.ambient;
        scene_.isUnderSky = level_.isUnderSky;
        scene_.sky = level_.isUnderSky ? theme_.sky : Id<Picture>{};
        scene_.lights.push_back({scene_.viewer.at, flickered(content_.rules.torch, now_, hashOf(Salt::Torch)), false});
        scene_.cells.forEachCell([&](Cell cell) {
            const auto onMap = level_.wrapped(world_.party.at.cell + cell - sceneMiddle);
            if (!onMap || !level_.tiles[*onMap].isOpen) return;
            addMasonry(cell, *onMap);
            addLights(cell, *onMap);
            addProps(cell, *onMap);
            addItems(cell, *onMap);
            addMonsters(cell, *onMap);
        });
    }

private:
    void addMasonry(Cell cell, Cell onMap) {
        SceneCell& made = scene_.cells[cell];
        made = {true, onMap, floorOf(onMap), ceilingOf(onMap)};
        for (const Direction side : allDirections) made.faces[side] = faceOf(onMap, side);
        if (level_.tiles[onMap].isRoofless) scene_.sky = theme_.sky;
    }

    Flat floorOf(Cell onMap) const {
        if (const Id<Picture> own = level_.tiles[onMap].floor) return {own};
        if (level_.drape) return {level_.drape, {level_.tiles.width(), level_.tiles.height()}, onMap};
        return {pickLook(theme_.floors, hashOf(Salt::Floor, onMap.x, onMap.y))};
    }

    Flat ceilingOf(Cell onMap) const {
        const Tile& tile = level_.tiles[onMap];
        if (tile.isRoofless) return {};
        return {tile.ceiling ? tile.ceiling : pickLook(theme_.ceilings, hashOf(Salt::Ceiling, onMap.x, onMap.y))};
    }

    Face faceOf(Cell onMap, Direction side) const {
        const Id<Edge> id = level_.tiles[onMap].edges[side];
        const Edge edge = id ? level_.edges[id] : Edge{Stops::Nothing};
        const bool isRock = !level_.beside(onMap, side);
        Face face{edge.picture, isRock || stopsSight(edge.stops)};
        if (edge.door) {
            const MechanismState& door = world_.here()[edge.door];
            const Fixed swung = smoothstep(now_.progressOf(door.change));
            face.isDoor = true;
            face.frame = theme_.doorFrame;
            face.lift = door.isOn ? swung : 1_fx - swung;
            face.isOpaque = isRock || (face.isOpaque && face.lift == 0_fx);
        }
        if (face.isOpaque && !face.picture) {
            face.picture = pickLook(theme_.walls, hashOf(Salt::Wall, onMap.x, onMap.y, side));
        }
        return face;
    }

    void addLights(Cell cell, Cell onMap) {
        for (const Light& light : thingsAt(level_.lights, onMap)) {
            const std::uint64_t key = hashOf(Salt::Light, &light - level_.lights.data());
            scene_.lights.push_back({middleOf(cell) + light.offset, flickered(light.lamp, now_, key)});
        }
    }

    void addProps(Cell cell, Cell onMap) {
        int number = 0;
        for (const Prop& prop : thingsAt(level_.props, onMap)) {
            const PropKind& kind = content_.props[prop.kind];
            const std::uint64_t key = hashOf(Salt::Prop, &prop - level_.props.data());
            const Point at = middleOf(cell) + prop.offset;
            scene_.figures.push_back({.kind = Figure::Kind::Prop,
                                      .name = kind.name,
                                      .art = &kind.art,
                                      .cell = cell,
                                      .at = at,
                                      .facing = prop.facing,
                                      .member = number++,
                                      .flame = &kind.flame,
                                      .flameFrame = frameOf(kind.flame, now_, key)});
        }
    }

    void addItems(Cell cell, Cell onMap) {
        int number = 0;
        for (const FloorItem& item : thingsAt(world_.here().items, onMap)) {
            const ItemKind& kind = content_.items[item.item.kind];
            scene_.figures.push_back({.kind = Figure::Kind::Item,
                                      .name = kind.name,
                                      .art = &kind.art,
                                      .cell = cell,
                                      .at = middleOf(cell) + offsetOf(item.slot),
                                      .slot = item.slot,
                                      .member = number++});
        }
    }

    void addMonsters(Cell cell, Cell onMap) {
        const Id<Group> id = world_.here().occupants[onMap];
        if (!id || world_.here().groups[id].cell != onMap) return;
        const Group& group = world_.here().groups[id];
        const MonsterKind& kind = content_.monsters[group.kind];
        int number = 0;
        for (const Monster& monster : group.members) {
            const Sway sway = swayOf(group, monster, now_, hashOf(id.index, number));
            scene_.figures.push_back({.kind = Figure::Kind::Monster,
                                      .name = kind.name,
                                      .art = &kind.art,
                                      .cell = cell,
                                      .at = middleOf(cell) + offsetOf(monster.slot) + sway.offset,
                                      .slot = monster.slot,
                                      .facing = monster.facing,
                                      .member = number++,
                                      .isStriking = !monster.strike.isOverAt(world_.now),
                                      .stretch = sway.stretch});
        }
    }

    const World& world_;
    const Content& content_;
    const Level& level_;
    const Theme& theme_;
    Instant now_;
    Scene& scene_;
};

}  // namespace

void captureScene(const World& world, LensKind lens, Fixed intoTick, Scene& scene) {
    Capture(world, {world.now, intoTick, lens != LensKind::Classic}, scene).run();
}

}  // namespace cresset
