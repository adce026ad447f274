#include "base/random.hpp"
#include "view/capture/capturing.hpp"

namespace cresset {
namespace {

/// Cells from a wall to what lies in a niche in it. No sprite can be inside the wall.
constexpr Fixed nicheGap = 0.02_fx;

const FixtureKind& fixtureOf(const Capturing& work, Id<Mechanism> id) {
    return work.content.fixtures[work.level.mechanisms[id].fixture];
}

/// What a flight of steps adds to the walls round it gives way to whatever else is on them.
void adornIfBare(Face& face, Id<Ornament> ornament) {
    if (face.isOpaque && !face.door && !face.ornament) face.ornament = ornament;
}

void captureFlight(const Capturing& work, SceneCell& here, Id<Mechanism> id, FixtureState state) {
    const FixtureKind& fixture = fixtureOf(work, id);
    const Flight& flight = *fixture.flight;
    const Direction towards = work.level.mechanisms[id].side.value_or(Direction::North);
    here.relief = work.scene.reliefs.add({.name = fixture.name,
                                          .mechanism = id,
                                          .wall = wallPictureOf(work, here.onMap, Direction::North),
                                          .step = flight.picture,
                                          .towards = towards,
                                          .steps = flight.steps,
                                          .rise = flight.rise});
    adornIfBare(here.faces[towards], addOrnament(work, id, state));
    if (!flight.rail) return;
    for (const Side side : {Side::Left, Side::Right}) {
        const Ornament rail{fixture.name, id, flight.rail, 0_fx, 1_fx, 0_fx, wallHeight, side == Side::Right};
        adornIfBare(here.faces[turned(towards, side)], work.scene.ornaments.add(rail));
    }
}

/// What changes the shape of the cell.
void captureRelief(const Capturing& work, SceneCell& here, Id<Mechanism> id) {
    const FixtureKind& fixture = fixtureOf(work, id);
    if (fixture.flight) {
        captureFlight(work, here, id, fixtureStateOf(work.state[id]));
    } else if (fixture.shaftKerb && work.state[id].isOn) {
        const Id<Picture> wall = wallPictureOf(work, here.onMap, Direction::North);
        here.relief =
            work.scene.reliefs.add({.name = fixture.name, .mechanism = id, .wall = wall, .kerb = *fixture.shaftKerb});
    }
}

void captureProp(const Capturing& work, Cell cell, Id<Mechanism> id, const PropKind& prop) {
    const Mechanism& mechanism = work.level.mechanisms[id];
    const std::uint64_t key = hashOf(Salt::Fixture, id.index);
    Figure figure = figureOf(prop, work.now, key);
    figure.kind = Figure::Kind::Fixture;
    figure.name = fixtureOf(work, id).name;
    figure.subject = id;
    figure.cell = cell;
    figure.at = middleOf(cell) + standOf(work, id);
    figure.facing = opposite(mechanism.side.value_or(Direction::North));
    figure.member = id.index;
    work.scene.figures.push_back(figure);
    if (!prop.lamp) return;
    Lamp lamp = flickered(*prop.lamp, work.now, key);
    lamp.strength = lamp.strength * smoothstep(work.now.progressOf(work.state[id].change));
    work.scene.lights.push_back({figure.at, lamp});
}

void captureFixture(const Capturing& work, Cell cell, Id<Mechanism> id) {
    SceneCell& here = work.scene.cells[cell];
    const FixtureKind& fixture = fixtureOf(work, id);
    const FixtureState state = fixtureStateOf(work.state[id]);
    const std::optional<Direction> side = work.level.mechanisms[id].side;
    if (side && !fixture.flight && fixture.wall.pictures[state])
        here.faces[*side].ornament = addOrnament(work, id, state);

    const bool hasFloor = !here.relief || work.scene.reliefs[here.relief].mechanism == id;
    if (const Id<Picture> picture = fixture.floor[state]; picture && hasFloor) {
        work.scene.inlays.push_back({fixture.name, id, cell, {picture}});
        if (const Id<Picture> glow = work.level.pictures[picture].glow)
            work.scene.inlays.push_back({fixture.name, id, cell, {glow}, true});
    }
    if (fixture.prop[state]) captureProp(work, cell, id, work.content.props[fixture.prop[state]]);
}

}  // namespace

FixtureState fixtureStateOf(const MechanismState& state) {
    if (state.isBroken) return FixtureState::Broken;
    if (state.isOn) return FixtureState::On;
    return state.isLocked ? FixtureState::Locked : FixtureState::Off;
}

Id<Ornament> addOrnament(const Capturing& work, Id<Mechanism> id, FixtureState state) {
    if (!work.level.mechanisms[id].fixture) return {};
    const FixtureKind& fixture = fixtureOf(work, id);
    const WallPiece& piece = fixture.wall;
    const Id<Picture> picture = piece.pictures[state];
    if (!picture) return {};
    const Size size = work.level.pictures[picture].size;
    // Nothing shows above the wall, and this keeps a sliver of a picture in bounds.
    const std::int64_t height = std::int64_t{piece.width.raw} * size.height / size.width;
    const Fixed top = piece.bottom + Fixed::fromRaw(std::min<std::int64_t>(height, (4_fx).raw));
    return work.scene.ornaments.add(
        {fixture.name, id, picture, piece.middle - piece.width / 2, piece.width, piece.bottom, top});
}

Point standOf(const Capturing& work, Id<Mechanism> id) {
    const Mechanism& mechanism = work.level.mechanisms[id];
    if (!mechanism.side) return {};
    const Id<PropKind> prop =
        mechanism.fixture ? fixtureOf(work, id).prop[fixtureStateOf(work.state[id])] : Id<PropKind>{};
    return unitTo(*mechanism.side) * (0.5_fx - (prop ? work.content.props[prop].wallGap : nicheGap));
}

void captureFixtures(const Capturing& work, Cell cell, Cell onMap) {
    const auto forEachShown = [&, filed = thingsAt(work.level.mechanismCells, onMap)](const auto& capture) {
        for (const MechanismAt& at : filed) {
            const Mechanism& mechanism = work.level.mechanisms[at.id];
            if (mechanism.fixture && mechanism.as<mechanism::Door>() == nullptr) capture(at.id);
        }
    };
    forEachShown([&](Id<Mechanism> id) { captureRelief(work, work.scene.cells[cell], id); });
    forEachShown([&](Id<Mechanism> id) { captureFixture(work, cell, id); });
}

}  // namespace cresset
