#include "bake/surface/block.hpp"

#include <limits>

namespace cresset::bake::surface {

namespace {

enum class BlockDraw {
    SkewStart = 100,
    SkewEnd,
    Corner,
    CornerAngle,
    Jut,
    TiltAcross,
    TiltDown,
    Cracked,
    CrackAngle,
    CrackPlace
};

/// Shorter sides have no direction to speak of.
constexpr float shortestSide = 1e-3F;

HalfPlane sideBetween(Vec2 from, Vec2 to, const Masonry& masonry, Seed seed) {
    const Vec2 inward = turnedClockwise(normalized(to - from));
    const float skew = std::min(masonry.skew, length(to - from) / 4);
    const Vec2 start = from + inward * (masonry.gap / 2 + skew * seed.share(BlockDraw::SkewStart));
    const Vec2 end = to + inward * (masonry.gap / 2 + skew * seed.share(BlockDraw::SkewEnd));
    return halfPlaneThrough(start, turnedClockwise(normalized(end - start)));
}

/// Most corners lose little and a few lose much.
HalfPlane cutAcross(Vec2 before, Vec2 corner, Vec2 after, const Masonry& masonry, Seed seed) {
    const float lean = 0.5F + 0.25F * seed.swing(BlockDraw::CornerAngle);
    const Vec2 inward =
        turnedClockwise(normalized(between(normalized(corner - before), normalized(after - corner), lean)));
    const float luck = seed.share(BlockDraw::Corner);
    return halfPlaneThrough(
        corner + inward * (masonry.gap / 2 + masonry.corners * between(0.3F, 1.0F, luck * luck * luck)), inward);
}

/// Stone breaks across its length.
HalfPlane crackThrough(Vec2 size, Seed seed) {
    const float angle = (size.x > size.y ? 0 : fullTurn / 4) + 0.7F * seed.swing(BlockDraw::CrackAngle);
    return {heading(angle), std::max(size.x, size.y) / 4 * seed.swing(BlockDraw::CrackPlace)};
}

}  // namespace

Block blockIn(const Plot& plot, const Masonry& masonry) {
    const Box box = boxAround(plot.corners);
    const Vec2 lean{plot.seed.swing(BlockDraw::TiltAcross), plot.seed.swing(BlockDraw::TiltDown)};
    Block block{.middle = box.middle(),
                .jut = masonry.jut * plot.seed.swing(BlockDraw::Jut),
                .slope = lean * masonry.tilt / (box.grown(shortestSide).size() / 2)};
    const std::size_t count = plot.corners.size();
    const auto corner = [&](std::size_t index) { return plot.corners[index % count] - block.middle; };
    for (std::size_t i = 0; i < count; ++i) {
        if (length(corner(i + 1) - corner(i)) < shortestSide) continue;
        const Seed seed = plot.seed.branch(i);
        block.sides.push_back(sideBetween(corner(i), corner(i + 1), masonry, seed));
        if (masonry.corners > 0) {
            block.sides.push_back(cutAcross(corner(i), corner(i + 1), corner(i + 2), masonry, seed));
        }
    }
    if (plot.seed.share(BlockDraw::Cracked) < masonry.cracked) block.crack = crackThrough(box.size(), plot.seed);
    return block;
}

float depthIn(const Block& block, Vec2 offset) {
    float depth = std::numeric_limits<float>::max();
    for (const HalfPlane& side : block.sides) depth = std::min(depth, side.depthOf(offset));
    return depth;
}

}  // namespace cresset::bake::surface
