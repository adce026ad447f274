#include "cli/game_files.hpp"

#include "base/files.hpp"
#include "cli/names.hpp"
#include "image/decode.hpp"
#include "saves/save_folder.hpp"
#include "saves/stored_file.hpp"
#include "ui/app/spectator.hpp"

namespace cresset::cli {
namespace {

std::optional<Playthrough> resumeGame(const Content& content, const RunOptions& options, Problems& problems) {
    if (options.seed || !options.party.empty()) {
        problems.warning({options.map}, "a save has its own seed and party, so --seed and --party do nothing");
    }
    std::optional<Playthrough> game = openSave(content, options.map, problems);
    if (game) game->world.difficulty = options.difficulty.value_or(game->world.difficulty);
    if (game && options.isExploring) game->world.isExploring = true;
    return game;
}

}  // namespace

std::optional<Playthrough> openSave(const Content& content, const std::filesystem::path& file, Problems& problems) {
    std::optional<Playthrough> game = loadSave(content, file, problems);
    if (game || isSoundSave(file)) return game;
    if (const auto previous = previousSave(file))
        problems.error({file}, fmt::format("try the previous one, {}", previous->file.string()));
    return std::nullopt;
}

void checkTarget(const std::filesystem::path& file, std::string_view kind, Problems& problems) {
    if (!isFile(file)) return;
    const std::string root = rootElementOf(file);
    if ((root.empty() || root == kind) && !readImageSize(file)) return;
    problems.error({file}, fmt::format("this file is no {}, so it is not replaced with one", kind));
}

std::optional<Playthrough> openGame(const Content& content, const RunOptions& options, const MapChoice& choice,
                                    Problems& problems) {
    checkTarget(options.save, "save", problems);
    checkTarget(options.record, "recording", problems);
    if (isSaveFile(options.map)) return resumeGame(content, options, problems);
    NewGame start{options.map, options.seed.value_or(defaultSeed),
                  findAllNamed(content.champions, options.party, "champion", problems),
                  options.difficulty.value_or(Difficulty::Normal), options.isExploring};
    if (std::ranges::count(start.champions, Id<ChampionKind>{}) > 0) return std::nullopt;
    start.choice = choice;
    return startPlaythrough(content, start, problems);
}

bool writeGame(const Playthrough& game, const std::optional<Recorder>& recorder, const RunOptions& options,
               Invocation& invocation) {
    Problems& problems = invocation.problems;
    SaveLabel label{options.save.stem()};
    if (!options.output.empty()) {
        std::optional<Image> screen = ui::screenshotOf(game.world, defaultSize, invocation.workers, problems);
        if (!screen || !invocation.save(options.output, *screen)) return false;
        label.picture = std::move(*screen);
    }
    const auto report = [&](const std::filesystem::path& file, const Result<void>& written) {
        if (!written) problems.error({file}, written.error());
    };
    if (!options.save.empty()) report(options.save, writeSave(options.save, game, label));
    if (recorder) report(options.record, recorder->write(options.record, game.world));
    return !problems.hasErrors();
}

}  // namespace cresset::cli
