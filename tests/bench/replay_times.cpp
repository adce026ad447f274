#include "replay_times.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>
#include <sys/resource.h>

#include "saves/recording.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"
#include "ui/app/spectator.hpp"

namespace cresset {
namespace {

constexpr Ticks betweenFrames{30};

struct TimedFrame {
    double milliseconds = 0;
    std::string_view level;
    Placement camera;
    bool entersLevel = false;  ///< So its time includes loading the pictures.
};

void printFrame(std::string_view what, const TimedFrame& frame) {
    fmt::print("{:<24}{:7.1f} ms  {} {},{} {}\n", what, frame.milliseconds, frame.level, frame.camera.cell.x,
               frame.camera.cell.y, nameOf(frame.camera.facing));
}

void printFrames(std::vector<TimedFrame> frames) {
    std::ranges::sort(frames, {}, &TimedFrame::milliseconds);
    printFrame("worst entering a level",
               *std::find_if(frames.rbegin(), frames.rend(), std::mem_fn(&TimedFrame::entersLevel)));
    std::erase_if(frames, std::mem_fn(&TimedFrame::entersLevel));
    if (frames.empty()) return;
    printFrame(fmt::format("median of {} others", frames.size()), frames[frames.size() / 2]);
    printFrame("99th percentile", frames[frames.size() * 99 / 100]);
    printFrame("worst", frames.back());
}

}  // namespace

bool printReplayTimes(const std::filesystem::path& recording) {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    Workers workers;
    std::optional<ui::Spectator> spectator;
    Image image(frameSize);
    std::vector<TimedFrame> frames;
    const auto draw = [&](const World& world, const Events& events) {
        if (!spectator) spectator.emplace(world, ui::Font::load(problems).value(), workers);
        spectator->follow(world, events);
        const bool entersLevel = frames.empty() || frames.back().level != world.level->stem;
        if (!entersLevel && world.now % betweenFrames != Ticks{}) return;
        const auto start = std::chrono::steady_clock::now();
        spectator->paint(world, image, problems);
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        frames.push_back({time.count(), world.level->stem, world.party.at, entersLevel});
    };
    const std::optional<Replay> replayed = replay(content, recording, problems, draw);
    fmt::print(stderr, "{}", linesOf(problems));
    if (!replayed || problems.hasErrors() || frames.empty()) return false;
    printFrames(std::move(frames));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory {} MB\n", usage.ru_maxrss * 1024 / 1'000'000);
    return true;
}

}  // namespace cresset
