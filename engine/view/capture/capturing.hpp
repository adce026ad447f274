// The parts of capturing a scene. `cell` is always the scene's, and `onMap` the level's.
#pragma once

#include "view/lens.hpp"
#include "view/motion.hpp"

namespace cresset {

/// Keeps the choices of looks and phases for one cell apart.
enum class Salt : std::uint8_t { Wall, Floor, Ceiling, Light, Prop, Torch, Fixture, Missile };

/// What each part reads, and the scene that it adds to.
struct Capturing {
    const World& world;
    const Content& content;
    const Level& level;
    const LevelState& state;
    LensKind lens;
    Instant now;
    Scene& scene;
};

/// Floors, ceilings, walls and doors.
void captureMasonry(const Capturing& work, Cell cell, Cell onMap);
/// How the cell's mechanisms look, but for doors. Its masonry must be there.
void captureFixtures(const Capturing& work, Cell cell, Cell onMap);
/// Props, items and living monsters. The cell's fixtures must be there.
void captureFigures(const Capturing& work, Cell cell, Cell onMap);
/// Missiles and dying monsters, in all cells.
void capturePassingFigures(const Capturing& work);
/// How well the party sees: by its torch, in the dark, or blind. All lights must be there.
void captureEyesight(const Capturing& work);

/// The theme's, for a wall that asks for no look.
Id<Picture> wallPictureOf(const Capturing& work, Cell onMap, Direction side);
/// `fixture`'s picture for a wall, placed on one. None if it has none for that state.
Id<Ornament> addOrnament(const Capturing& work, Id<Mechanism> id, FixtureState state);
FixtureState fixtureStateOf(const MechanismState& state);
/// Where a mechanism's prop stands, or else the foot of its wall. From the middle of its cell.
Point standOf(const Capturing& work, Id<Mechanism> id);
/// A prop with its flame, but with no place yet.
Figure figureOf(const PropKind& kind, Instant now, std::uint64_t key);

}  // namespace cresset
