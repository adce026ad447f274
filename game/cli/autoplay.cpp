#include "bot/autoplay.hpp"

#include <nlohmann/json.hpp>

#include "analysis/duel.hpp"
#include "base/text.hpp"
#include "bot/solution.hpp"
#include "cli/commands.hpp"
#include "cli/game_files.hpp"
#include "cli/names.hpp"
#include "saves/recording.hpp"

namespace cresset::cli {
namespace {

std::string clockOf(Ticks time) {
    const auto seconds = time.count() / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Id<Level> levelCalled(const World& world, const std::string& stem, Problems& problems) {
    std::vector<std::string_view> stems;
    for (const Level& level : world.levels) {
        if (sameWord(level.stem, stem)) return {static_cast<std::int32_t>(stems.size())};
        stems.emplace_back(level.stem);
    }
    problems.error({}, fmt::format("this game leads to no level {}{}", inQuotes(stem), didYouMean(stem, stems)));
    return {};
}

std::string listOf(const bot::Counts& counts) {
    std::string text;
    for (const auto& [name, count] : counts) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, count);
    return text;
}

void tell(const World& world, const bot::Report& report, Invocation& invocation) {
    constexpr auto row = "{:<24} {:>6} {:>6} {:>12} {:>7} {:>7}";
    invocation.say(fmt::format(row, "level", "time", "kills", "health lost", "fallen", "deaths"));
    for (const bot::LevelReport& each : report.levels) {
        invocation.say(fmt::format(row, world.levels[each.level.index].name, clockOf(each.time), each.kills,
                                   each.healthLost, each.fallen, each.deaths));
        if (!each.harmBy.empty()) invocation.say("  hurt by: " + listOf(each.harmBy));
        if (!each.itemsUsed.empty()) invocation.say("  used: " + listOf(each.itemsUsed));
        if (!each.spellsCast.empty()) invocation.say("  cast: " + listOf(each.spellsCast));
    }
    constexpr std::array endings{"Won", "Arrived", "Stuck", "Dead"};
    invocation.say(fmt::format("{} after {} of game time, with {} and {}.",
                               endings.at(static_cast<std::size_t>(report.ending)), clockOf(world.now),
                               counted(report.deaths, "death"), counted(report.reloads, "reload")));
}

Json jsonOf(const World& world, const bot::Report& report) {
    Json names = Json::array();
    Json rows = Json::array();
    for (const bot::LevelReport& each : report.levels) {
        names.push_back(world.levels[each.level.index].name);
        rows.push_back({{"level", names.back()},
                        {"ticks", each.time.count()},
                        {"kills", each.kills},
                        {"healthLost", each.healthLost},
                        {"fallen", each.fallen},
                        {"deaths", each.deaths},
                        {"hurtBy", each.harmBy},
                        {"attacks", each.attacks},
                        {"items", each.itemsUsed},
                        {"spells", each.spellsCast}});
    }
    Json json{{"won", report.ending == bot::Ending::Won},
              {"ticks", world.now.count()},
              {"levels", names},
              {"deaths", report.deaths},
              {"reloads", report.reloads},
              {"ticksUndone", report.undone.count()},
              {"byLevel", rows}};
    if (!report.failure.empty()) {
        json["failure"] = {
            {"level", world.levels[report.failedOn.index].name}, {"what", report.failure}, {"why", report.reasons}};
    }
    return json;
}

}  // namespace

void autoplay(const AutoplayOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    std::optional<Playthrough> game = openGame(content, options.game, invocation.choice, problems);
    if (!game) return;
    World& world = game->world;
    for (const Level& level : world.levels) bot::checkSolutions(*world.content, level, problems);
    bot::Options style{options.isPlain ? bot::Style::Plain : bot::Style::Cunning, options.reloads};
    if (!options.until.empty()) style.until = levelCalled(world, options.until, problems);
    if (options.traces) style.trace = [&](const std::string& line) { invocation.say(line); };
    const Id<Strength> strength = options.strength.empty()
                                      ? Id<Strength>{}
                                      : findNamed(content.strengths, options.strength, "strength", problems);
    if (problems.hasErrors()) return;
    if (strength) strengthen(content, world.party, content.strengths[strength]);

    std::optional<Recorder> recorder;
    if (!options.game.record.empty()) recorder.emplace(*game);
    const bot::Report report = bot::autoplay(world, style, recorder ? &*recorder : nullptr);
    if (!writeGame(*game, recorder, options.game, invocation)) return;

    tell(world, report, invocation);
    if (!report.failure.empty()) {
        const Location level{world.levels[report.failedOn.index].file};
        problems.error(level, report.failure);
        for (const std::string& reason : report.reasons) problems.error(level, reason);
    }
    invocation.answer(jsonOf(world, report));
}

}  // namespace cresset::cli
