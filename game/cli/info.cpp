#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "content/survey.hpp"
#include "ui/plan/plan.hpp"

namespace cresset::cli {
namespace {

Json countsOf(const Level& level, const Grid<Reach>& reach) {
    std::size_t open = 0;
    std::size_t reachable = 0;
    level.tiles.forEachCell([&](Cell cell) {
        if (level.tiles[cell].hasRoom()) ++open;
        if (reach[cell] == Reach::Reachable) ++reachable;
    });
    std::size_t monsters = 0;
    std::size_t items = level.items.size();
    for (const GroupStart& group : level.groups) {
        monsters += group.size;
        items += group.stack.size();
    }
    return {{"open", open},
            {"reachable", reachable},
            {"groups", level.groups.size()},
            {"monsters", monsters},
            {"doors", std::ranges::count_if(level.edges, [](const Edge& edge) { return bool(edge.door); })},
            {"items", items},
            {"lights", level.lights.size()},
            {"props", level.props.size() + level.decals.size()}};
}

}  // namespace

void info(const InfoOptions& options, Invocation& invocation) {
    const std::optional<LoadedMap> loaded = invocation.load(options.map);
    if (!loaded) return;
    const Level& level = loaded->levels.front();
    if (!options.plan.empty()) {
        const std::optional<Image> plan =
            ui::drawPlan(startWorld(loaded->content, loaded->levels), invocation.problems);
        if (!plan || !invocation.save(options.plan, *plan)) return;
    }
    const Grid<Reach> reach = reachableCells(level);
    const Json counts = countsOf(level, reach);
    const std::string_view wrap = wrapNames[static_cast<std::size_t>(level.wrap)];
    const auto [start, facing] = level.start;

    invocation.say(
        fmt::format("{}: {}x{} cells, wrap {}", level.name, level.tiles.width(), level.tiles.height(), wrap));
    invocation.say(fmt::format("{:<10} {},{} facing {}", "start", start.x, start.y, nameOf(facing)));
    for (const auto& count : counts.items())
        invocation.say(fmt::format("{:<10} {}", count.key(), count.value().dump()));
    Json places = Json::array();
    for (const Place& place : level.places) {
        const bool isReachable = reach[place.cell] == Reach::Reachable;
        places.push_back({{"name", place.name}, {"x", place.cell.x}, {"y", place.cell.y}, {"reachable", isReachable}});
        invocation.say(fmt::format("{:<10} {} at {},{}{}", "place", place.name, place.cell.x, place.cell.y,
                                   isReachable ? "" : ", unreachable"));
    }
    invocation.answer({{"format", loaded->format},
                       {"name", level.name},
                       {"width", level.tiles.width()},
                       {"height", level.tiles.height()},
                       {"wrap", wrap},
                       {"start", {{"x", start.x}, {"y", start.y}, {"facing", nameOf(facing)}}},
                       {"counts", counts},
                       {"places", places}});
}

}  // namespace cresset::cli
