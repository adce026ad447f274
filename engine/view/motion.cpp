#include "view/motion.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace cresset {
namespace {

// Lengths are in cells.
constexpr Fixed bumpReach = 0.08_fx;
constexpr Fixed headBob = 0.008_fx;
constexpr Fixed lungeReach = 0.14_fx;
constexpr Fixed breathStretch = 0.018_fx;
constexpr Fixed strideStretch = 0.05_fx;
constexpr Ticks breathTime{140};
constexpr Ticks flameFrameTime{4};

Fixed wave(Fixed phase) { return sine({phase * 4}); }

/// Up from 0 to 1 and down again.
Fixed arch(Fixed progress) { return sine({progress * 2}); }

/// Mostly even, so that steps in a row run together as a walk.
Fixed paced(Fixed progress) { return progress * 0.6_fx + smoothstep(progress) * (1_fx - 0.6_fx); }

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
    switch (party.move.kind) {
        case Move::Kind::Step:
            viewer.at = viewer.at - way * (1_fx - paced(progress));
            viewer.bob = headBob * arch(progress);
            break;
        case Move::Kind::Turn: {
            const Fixed toGo = 1_fx - paced(progress);
            viewer.heading.quarterTurns = viewer.heading.quarterTurns + (party.move.side == Side::Left ? toGo : -toGo);
            break;
        }
        case Move::Kind::Bump: viewer.at = viewer.at + way * (bumpReach * arch(progress)); break;
        default: break;
    }
    return viewer;
}

Sway swayOf(const Group& group, const Monster& monster, Instant now, std::uint64_t key) {
    if (!now.showsMotion) return {};
    const Fixed stride = now.progressOf(group.stride.time);
    const Point behind = unitTo(group.stride.heading) * (1_fx - paced(stride));
    const Point lunge = unitTo(monster.facing) * (lungeReach * arch(now.progressOf(monster.strike)));
    const Fixed breath = breathStretch * wave(now.phase(breathTime, key));
    const Fixed gait = strideStretch * arch(stride) * wave(stride * 3 + Instant{}.phase(breathTime, key));
    return {lunge - behind, 1_fx + breath + gait};
}

Lamp flickered(Lamp lamp, Instant now, std::uint64_t key) {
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
