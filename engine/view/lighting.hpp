// How much light falls on a place in the scene.
#pragma once

#include <bitset>
#include <optional>

#include "view/lens.hpp"
#include "view/shading.hpp"

namespace cresset {

/// For the classic lens, light depends on depth alone. For the default one, it is the sum of the lamps that no wall
/// hides, fading to black at the edge of sight.
class Lighting {
public:
    /// Both must last until the next call.
    void prepare(const Scene& scene, const Camera& camera);

    /// The share of a colour that distance takes at `at`.
    Fixed shadowAt(Point at) const;
    /// For a sprite that stands at `at`.
    Channels onFigure(Point at) const;

    LightPatch onFloor(Cell cell);
    LightPatch onCeiling(Cell cell);
    LightPatch onFace(Cell cell, Direction side);

private:
    /// Red, green and blue in proportion to energy, so that they add up. In 65536ths.
    using Energy = std::array<std::int64_t, 3>;
    /// One for each node of a cell's floor, row by row.
    using NodeSet = std::bitset<std::size_t{lightSteps + 1} * (lightSteps + 1)>;

    struct Source {
        SceneLight light;
        Energy energy{};
        std::int64_t inverseReach = 0;  ///< 2^32 over the square of the radius in 65536ths.
        std::size_t number = 0;         ///< Decides between two that are equally far.
    };
    struct Reach {
        const Source* source = nullptr;
        NodeSet nodes;
    };
    /// A node of a floor, or one straight above it.
    struct Node {
        Cell inCell;  ///< From 0 to `lightSteps`.
        Fixed height;
    };

    Fixed classicShareAt(Point at) const;
    /// What there is to see by with no lamp.
    Energy unlitAt(Point at, Fixed emphasis) const;
    void findReaches(Cell cell);
    bool shinesOn(const Source& source, Point at, Cell cell) const;
    /// `side` is the face that the node is on; none for a flat.
    Rgba onNode(Cell cell, Node node, std::optional<Direction> side, bool isInCrease) const;
    LightPatch onFlat(Cell cell, Fixed height);
    bool touchesWall(Cell cell, Cell node) const;

    const Scene* scene_ = nullptr;
    const Camera* camera_ = nullptr;
    Energy ambient_{};
    Energy dusk_{};
    std::vector<Source> sources_;
    std::optional<Cell> reachedCell_;
    std::vector<Reach> reaches_;
};

}  // namespace cresset
