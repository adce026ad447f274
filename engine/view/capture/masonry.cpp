#include "base/random.hpp"
#include "view/capture/capturing.hpp"

namespace cresset {
namespace {

const Theme& themeOf(const Capturing& work) { return work.content.themes[work.level.theme]; }

Id<Picture> glowOver(const Capturing& work, Id<Picture> picture) {
    return picture ? work.level.pictures[picture].glow : picture;
}

Flat partOf(const FloorArt& art, Cell onMap) {
    return {art.picture, {art.area.width, art.area.height}, onMap - art.area.corner};
}

Flat floorOf(const Capturing& work, Cell onMap) {
    const Level& level = work.level;
    if (const Id<Picture> own = level.tiles[onMap].floor) return {own};
    if (level.drape.area.contains(onMap)) return partOf(level.drape, onMap);
    return {pickLook(themeOf(work).floors, hashOf(Salt::Floor, onMap.x, onMap.y))};
}

Flat ceilingOf(const Capturing& work, Cell onMap) {
    const Tile& tile = work.level.tiles[onMap];
    if (tile.isRoofless) return {};
    return {tile.ceiling ? tile.ceiling : pickLook(themeOf(work).ceilings, hashOf(Salt::Ceiling, onMap.x, onMap.y))};
}

/// `face` is the edge's own.
Face withDoor(const Capturing& work, Face face, Id<Mechanism> id) {
    const Mechanism& door = work.level.mechanisms[id];
    const MechanismState& state = work.state[id];
    const FixtureState look = fixtureStateOf(state);
    const FixtureKind* fixture = door.fixture ? &work.content.fixtures[door.fixture] : nullptr;
    // With no picture it passes for a wall, and has neither frame nor button.
    const bool isSecret = !face.picture;
    if (isSecret && !state.isOn && work.now.progressOf(state.change) == 1_fx) return face;

    face.door = id;
    face.frame = isSecret ? Id<Picture>{} : themeOf(work).doorFrame;
    if (state.isBroken) {
        face.picture = fixture != nullptr ? fixture->leaf.own(look) : Id<Picture>{};
        face.isOpaque = false;
        return face;
    }
    if (fixture != nullptr && fixture->leaf[look]) face.picture = fixture->leaf[look];
    // A plain door in the classic lens is the same picture in every release, so it has no button.
    const bool hasButton = door.as<mechanism::Door>()->worksByHand && work.lens != LensKind::Classic;
    if (face.frame && (state.isLocked || hasButton)) face.ornament = addOrnament(work, id, look);
    const Fixed swung = smoothstep(work.now.progressOf(state.change));
    face.lift = state.isOn ? swung : 1_fx - swung;
    face.isOpaque = face.isOpaque && face.lift == 0_fx;
    return face;
}

Face faceOf(const Capturing& work, Cell onMap, Direction side) {
    const Id<Edge> id = work.level.tiles[onMap].edges[side];
    const Edge edge = id ? work.level.edges[id] : Edge{Stops::Nothing};
    Face face{edge.picture, !work.level.beside(onMap, side) || stopsSight(edge.stops)};
    if (edge.door) face = withDoor(work, face, edge.door);
    const bool isMasonry = face.isOpaque || face.lift > 0_fx;
    if (isMasonry && !face.picture) face.picture = wallPictureOf(work, onMap, side);
    face.glow = glowOver(work, face.picture);
    face.frameGlow = glowOver(work, face.frame);
    return face;
}

}  // namespace

Id<Picture> wallPictureOf(const Capturing& work, Cell onMap, Direction side) {
    return pickLook(themeOf(work).walls, hashOf(Salt::Wall, onMap.x, onMap.y, side));
}

void captureMasonry(const Capturing& work, Cell cell, Cell onMap) {
    SceneCell& made = work.scene.cells[cell];
    made = {true, onMap, floorOf(work, onMap), ceilingOf(work, onMap)};
    for (const Direction side : allDirections) made.faces[side] = faceOf(work, onMap, side);
    if (const Id<Picture> glow = glowOver(work, made.floor.picture)) {
        work.scene.inlays.push_back({.cell = cell, .flat = {glow, made.floor.parts, made.floor.part}, .isGlow = true});
    }
    if (const Id<Picture> glow = glowOver(work, made.ceiling.picture)) {
        work.scene.inlays.push_back({.cell = cell, .flat = {glow}, .isGlow = true, .isOverhead = true});
    }
    for (const DecalAt& at : thingsAt(work.level.decalCells, onMap)) {
        work.scene.inlays.push_back({.cell = cell, .flat = partOf(work.level.decals[at.id], onMap)});
    }
    if (!work.level.tiles[onMap].isRoofless) return;
    work.scene.sky = themeOf(work).sky;
    work.scene.rim = wallPictureOf(work, {}, Direction::North);
}

}  // namespace cresset
