#include "view/motion.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace cresset {
namespace {

// Lengths are in cells.
constexpr Fixed bumpReach = 0.08_fx;
constexpr Fixed headBob = 0.008_fx;
constexpr Fixed climbBob = 0.035_fx;
/// A fall starts this far above the eye's usual height, and the landing sinks this far below it.
constexpr Fixed fallHeight = 0.22_fx;
constexpr Fixed landingDip = 0.14_fx;
constexpr Fixed joltDip = 0.022_fx;
/// In quarter turns.
constexpr Fixed joltTwist = 0.028_fx;
constexpr Ticks flameFrameTime{4};

/// Cells by which the eye is raised.
Fixed bobOf(Move::Kind kind, Fixed progress) {
    switch (kind) {
        case Move::Kind::Step: return headBob * arch(progress);
        case Move::Kind::Climb: return climbBob * (1_fx - progress) * wave(progress * 2);
        case Move::Kind::Fall:
            return progress < 0.5_fx ? fallHeight * (1_fx - progress * progress * 4)
                                     : -landingDip * arch(progress * 2 - 1_fx);
        default: return 0_fx;
    }
}

/// A blow knocks the head down, and away from the side that it came from. It never moves the eye towards a wall.
void shake(Viewer& viewer, const Party& party, Instant now) {
    const Fixed progress = now.progressOf(party.jolt.time);
    const Fixed swing = wave(progress * 3 / 2) * (1_fx - progress);
    const int fromRight = along(stepTo(party.jolt.from), turned(party.at.facing, Side::Right));
    viewer.bob = viewer.bob - joltDip * swing;
    viewer.heading.quarterTurns = viewer.heading.quarterTurns - joltTwist * swing * fromRight;
}

/// Wanders between -1 and 1, taking a new course every `period`.
Fixed noise(Instant now, Ticks period, std::uint64_t key) {
    const auto at = [&](std::int64_t knot) {
        return Fixed::fromRaw(static_cast<std::int64_t>(hashOf(key, knot) % Fixed::one)) * 2 - 1_fx;
    };
    const std::int64_t knot = now.tick / period;
    const Fixed between = Instant{now.tick, now.intoTick}.progressOf({period * knot, period});
    return at(knot) + (at(knot + 1) - at(knot)) * smoothstep(between);
}

}  // namespace

Fixed Instant::progressOf(Interval interval) const {
    if (!showsMotion || interval.isOverAt(tick)) return 1_fx;
    const std::int64_t elapsed = (tick - interval.start).count() * Fixed::one + intoTick.raw;
    return elapsed <= 0 ? 0_fx : Fixed::fromRaw(elapsed / interval.length.count());
}

Fixed Instant::phase(Ticks period, std::uint64_t key) const {
    const std::int64_t elapsed = (tick % period).count() * Fixed::one + intoTick.raw;
    return Fixed::fromRaw(elapsed / period.count() + static_cast<std::int64_t>(key % Fixed::one)).fraction();
}

Viewer viewerAt(const Party& party, Instant now) {
    Viewer viewer{middleOf(sceneMiddle), angleOf(party.at.facing)};
    const Fixed progress = now.progressOf(party.move.time);
    const Point way = unitTo(turned(party.at.facing, party.move.side));
    const Fixed toGo = 1_fx - paced(progress);
    if (party.move.kind == Move::Kind::Step) viewer.at = viewer.at - way * toGo;
    if (party.move.kind == Move::Kind::Turn) {
        viewer.heading.quarterTurns = viewer.heading.quarterTurns + (party.move.side == Side::Left ? toGo : -toGo);
    }
    if (now.options.reducesMotion) return viewer;
    if (party.move.kind == Move::Kind::Bump) viewer.at = viewer.at + way * (bumpReach * arch(progress));
    viewer.bob = bobOf(party.move.kind, progress);
    shake(viewer, party, now);
    return viewer;
}

Lamp flickered(Lamp lamp, Instant now, std::uint64_t key) {
    if (now.options.reducesFlicker) return lamp;
    const Fixed gust = (noise(now, Ticks{23}, key) * 3 + noise(now, Ticks{6}, key + 1) * 2) / 5;
    lamp.strength = lamp.strength + lamp.strength * lamp.flicker * gust;
    return lamp;
}

Id<Picture> frameOf(const Flame& flame, Instant now, std::uint64_t key) {
    if (flame.frames.empty()) return {};
    const int count = static_cast<int>(flame.frames.size());
    return flame.frames[std::int64_t{now.phase(flameFrameTime * count, key).raw} * count / Fixed::one];
}

}  // namespace cresset
