// How a mechanism looks, in any theme.
#pragma once

#include <optional>
#include <string>

#include "content/cue.hpp"
#include "content/prop_kind.hpp"

namespace cresset {

enum class FixtureState : std::uint8_t { Off, On, Locked, Broken };
inline constexpr std::array<std::string_view, 4> fixtureStateNames{"off", "on", "locked", "broken"};

/// Something for each state. Any may be none.
template <class T>
struct PerState {
    std::array<Id<T>, fixtureStateNames.size()> ids;

    Id<T> own(FixtureState state) const { return ids[static_cast<std::size_t>(state)]; }

    /// What has no look of its own when it is locked looks off, and when it is broken, on.
    Id<T> operator[](FixtureState state) const {
        if (own(state) || state == FixtureState::Off || state == FixtureState::On) return own(state);
        return own(state == FixtureState::Locked ? FixtureState::Off : FixtureState::On);
    }
};

/// A picture that lies over part of a wall. It is as high as its proportions make it. Lengths are in cells.
struct WallPiece {
    PerState<Picture> pictures;
    Fixed width = 1_fx;
    Fixed middle = 0.5_fx;  ///< From the wall's left end.
    Fixed bottom;           ///< From the floor.
};

/// A flight of steps that runs to the mechanism's wall.
struct Flight {
    Id<Picture> picture;  ///< One step: its tread above, and its riser below.
    int steps = 6;
    Fixed rise = 0.3_fx;  ///< Cells, over the whole flight. Negative for one that goes down.
    Id<Picture> rail;     ///< For the wall on its left, and mirrored on its right.
};

/// Where an alcove or a chest shows what it holds. Lengths are in cells.
struct Shelf {
    Fixed height = 0.25_fx;
    Fixed width = 0.25_fx;
};

struct FixtureKind {
    std::string name;
    std::string title;
    bool isSecret = false;  ///< Whether it is for the player to spot, so that no map or prompt may show it.
    WallPiece wall;         ///< On a door, what works it by hand.
    PerState<Picture> floor;
    PerState<PropKind> prop;  ///< With its flame and its light.
    /// Of a door. With none it is the theme's, and is gone once it is broken.
    PerState<Picture> leaf;
    bool isSeeThrough = false;  ///< Of a door.
    /// While it is on, the floor is a hole but for a kerb this many cells wide.
    std::optional<Fixed> shaftKerb;
    std::optional<Flight> flight;
    Shelf shelf;
    Sounds sounds;
};

}  // namespace cresset
