#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/game_files.hpp"
#include "cli/names.hpp"
#include "cli/state.hpp"
#include "saves/recording.hpp"
#include "saves/stored_file.hpp"
#include "ui/app/app.hpp"

namespace cresset::cli {
namespace {

namespace fs = std::filesystem;

std::vector<Id<ChampionKind>> championsNamed(const Content& content, std::span<const std::string> names,
                                             Problems& problems) {
    std::vector<Id<ChampionKind>> champions;
    champions.reserve(names.size());
    for (const std::string& name : names) champions.push_back(findNamed(content.champions, name, "champion", problems));
    return champions;
}

std::optional<Playthrough> resumeGame(const Content& content, const RunOptions& options, Problems& problems) {
    if (options.seed || !options.party.empty()) {
        problems.warning({options.map}, "a save has its own seed and party, so --seed and --party do nothing");
    }
    std::optional<Playthrough> game = openSave(content, options.map, problems);
    if (game) game->world.difficulty = options.difficulty.value_or(game->world.difficulty);
    if (game && options.isExploring) game->world.isExploring = true;
    return game;
}

std::optional<Playthrough> openGame(const Content& content, const RunOptions& options, const MapChoice& choice,
                                    Problems& problems) {
    if (isSaveFile(options.map)) return resumeGame(content, options, problems);
    NewGame start{options.map, options.seed.value_or(defaultSeed), championsNamed(content, options.party, problems),
                  options.difficulty.value_or(Difficulty::Normal), options.isExploring};
    if (std::ranges::count(start.champions, Id<ChampionKind>{}) > 0) return std::nullopt;
    start.choice = choice;
    return startPlaythrough(content, start, problems);
}

void playWords(World& world, std::span<const Word> words, std::optional<Recorder>& recorder, Problems& problems) {
    const Driver driver = driverOf(world, recorder ? &*recorder : nullptr);
    for (std::size_t index = 0; index < words.size() && world.outcome == Outcome::Playing; ++index) {
        const Verdict verdict = perform(world, words[index], driver);
        if (!isRefusal(verdict) || world.outcome != Outcome::Playing) continue;
        problems.warning({}, fmt::format("word {}, {}, is skipped: {}", index + 1,
                                         inQuotes(wordOf(std::get<Command>(words[index]))), reasonFor(verdict)));
    }
}

}  // namespace

void runWords(const RunOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    std::optional<Playthrough> game = openGame(content, options, invocation.choice, problems);
    checkTarget(options.save, "save", problems);
    checkTarget(options.record, "recording", problems);
    if (!game || problems.hasErrors()) return;

    std::optional<Recorder> recorder;
    if (!options.record.empty()) recorder.emplace(*game);
    playWords(game->world, options.words, recorder, problems);

    SaveLabel label{options.save.stem()};
    if (!options.output.empty()) {
        std::optional<Image> screen = ui::screenshotOf(game->world, defaultSize, invocation.workers, problems);
        if (!screen || !invocation.save(options.output, *screen)) return;
        label.picture = std::move(*screen);
    }
    const auto report = [&](const fs::path& file, const Result<void>& written) {
        if (!written) problems.error({file}, written.error());
    };
    if (!options.save.empty()) report(options.save, writeSave(options.save, *game, label));
    if (recorder) report(options.record, recorder->write(options.record, game->world));
    if (problems.hasErrors()) return;
    invocation.say(describe(game->world));
    invocation.answer(stateOf(game->world));
}

}  // namespace cresset::cli
