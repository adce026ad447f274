#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/game_files.hpp"
#include "cli/state.hpp"
#include "saves/recording.hpp"

namespace cresset::cli {
namespace {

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
    if (!game || problems.hasErrors()) return;

    std::optional<Recorder> recorder;
    if (!options.record.empty()) recorder.emplace(*game);
    playWords(game->world, options.words, recorder, problems);

    if (!writeGame(*game, recorder, options, invocation)) return;
    invocation.say(describe(game->world));
    invocation.answer(stateOf(game->world));
}

}  // namespace cresset::cli
