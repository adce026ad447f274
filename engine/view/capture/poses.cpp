#include "view/capture/poses.hpp"

#include <algorithm>

namespace cresset {
namespace {

// Reaches are in cells, and stretches in shares of a sprite's height.
constexpr Fixed breathStretch = 0.018_fx;
constexpr Fixed strideStretch = 0.05_fx;
constexpr Fixed rearingReach = 0.09_fx;
constexpr Fixed rearingStretch = 0.14_fx;
constexpr Fixed lungeReach = 0.24_fx;
constexpr Fixed slumpStretch = -0.08_fx;
constexpr Fixed flinchReach = 0.06_fx;
constexpr Fixed flinchStretch = -0.1_fx;
constexpr Fixed fallenStretch = 0.3_fx;
constexpr Ticks breathTime{140};
constexpr Ticks lungeTime{4};
/// For which the attack picture stays after the blow.
constexpr Ticks followThroughTime{12};
/// A step takes the whole number of cycles of a walk that comes nearest to this pace, so steps in a row join up.
constexpr Ticks walkCycleTime{40};
/// Of a monster that is about to strike, so that even one with a single picture is read in time.
constexpr Fixed warningFlush = 0.22_fx;

std::optional<std::size_t> beatOf(const Art& art, Interval step, Instant now, std::uint64_t key) {
    if (art.walk.empty() || step.isOverAt(now.tick)) return std::nullopt;
    const int beats = static_cast<int>(art.walk.size());
    const int cycles = std::max(static_cast<int>((step.length + walkCycleTime / 2) / walkCycleTime), 1);
    // Some set off on the other foot.
    const int first = key % 2 == 0 ? 0 : beats / 2;
    return (first + (now.progressOf(step) * (cycles * beats)).floor()) % beats;
}

void walk(Stance& stance, const Art& art, const Group& group, const Monster& monster, Instant now, std::uint64_t key) {
    const Fixed stride = now.progressOf(group.stride.time);
    const Fixed shift = now.progressOf(monster.shift.time);
    stance.offset = (offsetOf(monster.shift.from) - offsetOf(monster.slot)) * (1_fx - smoothstep(shift)) -
                    unitTo(group.stride.heading) * (1_fx - paced(stride));
    const Fixed breath = breathStretch * wave(now.phase(breathTime, key));
    const Fixed gait =
        arch(stride) * wave(stride * 3 + Instant{}.phase(breathTime, key)) + arch(shift) * wave(shift * 2);
    // One with strides of its own needs only a little bounce.
    stance.pose.stretch = 1_fx + breath + strideStretch * gait / (art.walk.empty() ? 1 : 3);
    stance.pose.beat =
        beatOf(art, group.stride.time.isOverAt(now.tick) ? monster.shift.time : group.stride.time, now, key);
}

/// It rears back through the wind-up, lunges as the blow falls, and sinks back to its place as it recovers.
void fight(Stance& stance, const Monster& monster, Instant now) {
    Fixed reared;
    Fixed lunged;
    Fixed slumped;
    if (!monster.strike.isOverAt(now.tick)) {
        reared = smoothstep(std::min(now.progressOf(monster.strike) * 4 / 3, 1_fx));
    } else if (!monster.recovery.isOverAt(now.tick)) {
        const Fixed thrown = now.progressOf({monster.recovery.start, std::min(lungeTime, monster.recovery.length)});
        const Fixed left = 1_fx - now.progressOf(monster.recovery);
        // A parting blow has had no wind-up.
        if (monster.strike.end() == monster.recovery.start) reared = 1_fx - thrown;
        lunged = thrown * left * left * left;
        slumped = arch(1_fx - left);
    }
    stance.offset = stance.offset + unitTo(monster.facing) * (lungeReach * lunged - rearingReach * reared);
    stance.pose.stretch = stance.pose.stretch + rearingStretch * reared + slumpStretch * slumped;
    stance.pose.flush = warningFlush * reared;
}

/// From 1 as a blow lands to 0.
Fixed flashAfter(Fixed progress, Instant now) {
    const Fixed left = std::max(1_fx - progress, 0_fx);
    return now.options.reducesFlicker ? left / 4 : left * left;
}

void flinch(Stance& stance, const Monster& monster, Instant now) {
    const Fixed progress = now.progressOf(monster.flinch);
    const Fixed left = 1_fx - progress;
    const Fixed cringe = arch(1_fx - left * left);
    stance.offset = stance.offset - unitTo(monster.facing) * (flinchReach * cringe);
    stance.pose.stretch = stance.pose.stretch + flinchStretch * cringe;
    stance.pose.girth = 1_fx - flinchStretch * cringe / 2;
    stance.pose.flush = std::max(stance.pose.flush, flashAfter(progress, now));
}

}  // namespace

Stance stanceOf(const Art& art, const Group& group, const Monster& monster, Instant now, std::uint64_t key) {
    Stance stance;
    const Interval followThrough{monster.recovery.start, std::min(followThroughTime, monster.recovery.length)};
    stance.pose.isStriking = !monster.strike.isOverAt(now.tick) || !followThrough.isOverAt(now.tick);
    if (!now.showsMotion) return stance;
    walk(stance, art, group, monster, now, key);
    fight(stance, monster, now);
    flinch(stance, monster, now);
    return stance;
}

Stance stanceOf(const Remains& remains, Instant now) {
    const Fixed progress = now.progressOf(remains.time);
    const Fixed fallen = smoothstep(std::min(progress * 3 / 2, 1_fx));
    return {unitTo(remains.facing) * (-flinchReach * fallen),
            {.stretch = 1_fx - (1_fx - fallenStretch) * fallen,
             .girth = 1_fx + fallen / 4,
             .flush = flashAfter(progress * 2, now),
             .opacity = std::min((1_fx - progress) * 2, 1_fx)}};
}

}  // namespace cresset
