#include "replay_times.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>
#include <sys/resource.h>

#include "base/heap.hpp"
#include "saves/recording.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"
#include "ui/app/spectator.hpp"

namespace cresset {
namespace {

constexpr Ticks betweenFrames{30};

using Clock = std::chrono::steady_clock;

struct Timed {
    double milliseconds = 0;
    std::string_view level;
    Placement camera;
};

Timed timeSince(Clock::time_point start, const World& world) {
    const std::chrono::duration<double, std::milli> time = Clock::now() - start;
    return {time.count(), world.level->stem, world.party.at};
}

struct Times {
    std::vector<Timed> frames;
    std::vector<Timed> entering;  ///< The frames while a level loads, and its first.
    std::vector<Timed> waits;     ///< For which the party stands in the dark.
};

void printTime(std::string_view what, const Timed& timed) {
    fmt::print("{:<24}{:7.1f} ms  {} {},{} {}\n", what, timed.milliseconds, timed.level, timed.camera.cell.x,
               timed.camera.cell.y, nameOf(timed.camera.facing));
}

void printTimes(Times times) {
    std::vector<Timed>& frames = times.frames;
    std::ranges::sort(frames, {}, &Timed::milliseconds);
    printTime(fmt::format("median of {} frames", frames.size()), frames[frames.size() / 2]);
    printTime("99th percentile", frames[frames.size() * 99 / 100]);
    printTime("worst", frames.back());
    if (times.waits.empty()) return;
    printTime("worst entering a level", std::ranges::max(times.entering, {}, &Timed::milliseconds));
    printTime("longest wait for one", std::ranges::max(times.waits, {}, &Timed::milliseconds));
}

/// Paints 60 frames a second until the level is there.
void enter(ui::Spectator& spectator, const World& world, Image& image, Times& times, Problems& problems) {
    const Clock::time_point entered = Clock::now();
    for (auto readiness = ui::Readiness::Loading; readiness == ui::Readiness::Loading;) {
        const Clock::time_point start = Clock::now();
        readiness = spectator.paintAtOnce(world, image, problems);
        times.entering.push_back(timeSince(start, world));
        std::this_thread::sleep_until(start + Ticks{1});
    }
    times.waits.push_back(timeSince(entered, world));
}

}  // namespace

bool printReplayTimes(const std::filesystem::path& recording) {
    returnLargeBlocksWhenFreed();
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    Workers workers;
    std::optional<ui::Spectator> spectator;
    Image image(frameSize);
    Times times;
    const Level* shown = nullptr;
    const auto draw = [&](const World& world, const Events& events) {
        const Level* before = std::exchange(shown, world.level);
        // The game has its first level loaded before it opens its window.
        if (!spectator)
            spectator.emplace(world, ui::Font::load(problems).value(), workers).paint(world, image, problems);
        spectator->follow(world, events);
        if (before != nullptr && before != shown) return enter(*spectator, world, image, times, problems);
        if (world.now % betweenFrames != Ticks{}) return;
        const Clock::time_point start = Clock::now();
        spectator->paint(world, image, problems);
        times.frames.push_back(timeSince(start, world));
    };
    const std::optional<Replay> replayed = replay(content, recording, problems, draw);
    fmt::print(stderr, "{}", linesOf(problems));
    if (!replayed || problems.hasErrors() || times.frames.empty()) return false;
    printTimes(std::move(times));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory {} MB\n", usage.ru_maxrss * 1024 / 1'000'000);
    return true;
}

}  // namespace cresset
