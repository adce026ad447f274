#include "heaviest_views.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "content/survey.hpp"
#include "saves/playthrough.hpp"
#include "stage.hpp"
#include "timing.hpp"

namespace cresset {
namespace {

struct TimedView {
    Placement camera;
    double milliseconds = 0;
};

/// One time each is enough to rule most views out. The rest are timed again, until noise no longer counts.
struct Heat {
    Size size;
    int tries = 1;
    std::size_t kept = 1;
};
constexpr std::array heats{Heat{{960, 540}, 1, 100}, Heat{frameSize, 2, 10}, Heat{frameSize, 20, 1}};

double leastTime(StillView& view, const Heat& heat) {
    std::chrono::duration<double, std::milli> least = std::chrono::hours(1);
    for (int count = 0; count < heat.tries; ++count) {
        const auto start = std::chrono::steady_clock::now();
        view.render(defaultLens(heat.size));
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    return least.count();
}

std::vector<TimedView> viewsOf(const World& world) {
    std::vector<TimedView> views;
    const Grid<Reach> reach = reachableCells(*world.level);
    reach.forEachCell([&](Cell cell) {
        if (reach[cell] != Reach::Reachable || world.here().occupants[cell]) return;
        for (const Direction facing : allDirections) views.push_back({{cell, facing}});
    });
    return views;
}

}  // namespace

void printHeaviestViews() {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    const Playthrough game = startPlaythrough(content, {}, problems).value();
    Workers oneThread(1);
    for (const Level& level : game.world.levels) {
        StillView view(level.stem, {}, oneThread);
        std::vector<TimedView> views = viewsOf(view.world());
        for (const Heat& heat : heats) {
            for (TimedView& each : views) {
                view.moveTo(each.camera);
                each.milliseconds = leastTime(view, heat);
            }
            std::ranges::sort(views, std::greater(), &TimedView::milliseconds);
            views.resize(std::min(views.size(), heat.kept));
        }
        const auto [cell, facing] = views.front().camera;
        fmt::print("{:5.1f} ms  {} {},{} {}\n", views.front().milliseconds, level.stem, cell.x, cell.y, nameOf(facing));
    }
}

}  // namespace cresset
