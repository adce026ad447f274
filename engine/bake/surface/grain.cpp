#include "bake/surface/grain.hpp"

namespace cresset::bake::surface {

namespace {

/// Of each octave against the one before. Stone is rougher than the half that suits clouds.
constexpr float persistence = 0.62F;

/// The depth of the scoop of one lattice cell, at `offset` from that cell's corner.
float scoopAt(Vec2 offset, Seed cell) {
    const auto byte = [&](unsigned index) { return static_cast<float>(cell.bits >> (8 * index) & 0xffU) / 255; };
    const Vec2 fromMiddle = offset - Vec2{byte(0), byte(1)};
    const Vec2 lean{byte(2) - 0.5F, byte(3) - 0.5F};
    return dot(fromMiddle, fromMiddle) + dot(fromMiddle, lean);
}

}  // namespace

Grain grainOf(Vec2 size, Vec2 extent, int octaves) {
    const Vec2 count{std::max(1.0F, std::round(extent.x / size.x)), std::max(1.0F, std::round(extent.y / size.y))};
    return {count / extent, {static_cast<int>(count.x), static_cast<int>(count.y)}, octaves};
}

float bumpsAt(Vec2 at, const Grain& grain, Seed seed) {
    constexpr Vec2 shift{0.37F, 0.61F};  // keeps the lattices of the octaves from lining up
    Vec2 point = at * grain.frequency;
    Period period = grain.period;
    float sum = 0;
    float power = 0;
    float strength = 1;
    for (int octave = 0; octave < grain.octaves; ++octave) {
        sum += strength * (noise({point.x, point.y, 0}, seed.bits + octave, period) - 0.5F);
        power += strength * strength;
        strength *= persistence;
        point = point * 2 + shift;
        period = {period.x * 2, period.y * 2};
    }
    return ramp(-0.6F, 0.6F, sum / std::sqrt(power));
}

float facetsAt(Vec2 at, const Grain& grain, Seed seed) {
    const Vec2 point = at * grain.frequency;
    const int column = static_cast<int>(std::floor(point.x));
    const int row = static_cast<int>(std::floor(point.y));
    float lowest = 1;
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            const Seed cell = seed.branch(wrapped(x, grain.period.x), wrapped(y, grain.period.y));
            lowest = std::min(lowest, scoopAt(point - Vec2{static_cast<float>(x), static_cast<float>(y)}, cell));
        }
    }
    return saturated(lowest + 0.25F);
}

}  // namespace cresset::bake::surface
