#include <nlohmann/json.hpp>

#include "base/heap.hpp"
#include "cli/commands.hpp"
#include "cli/game_files.hpp"
#include "cli/soundtrack.hpp"
#include "cli/state.hpp"
#include "live/reloader.hpp"
#include "platform/folders.hpp"
#include "platform/window.hpp"
#include "saves/stored_file.hpp"
#include "ui/app/app.hpp"

namespace cresset::cli {
namespace {

void loop(platform::Window& window, ui::App& app, live::Reloader& reloader, Soundtrack& soundtrack) {
    auto lastFrame = std::chrono::steady_clock::now();
    while (!app.isOver()) {
        if (app.isStill()) {
            window.waitForInput([&] { return reloader.follow(app); });
            lastFrame = std::chrono::steady_clock::now();
        }
        while (const std::optional<ui::Input> input = window.nextInput()) app.handle(*input);
        window.setFullscreen(app.settings().isFullscreen);
        app.resize(window.size());
        reloader.follow(app);

        const auto now = std::chrono::steady_clock::now();
        app.advance(now - std::exchange(lastFrame, now));
        soundtrack.follow(app);
        window.show(app.paint());
    }
}

ui::AppOptions appOptionsFor(const PlayOptions& options, Problems& problems) {
    ui::Settings settings = ui::loadSettings(platform::settingsFile(), problems);
    const NewGame newGame{.seed = options.seed, .difficulty = settings.difficulty, .isExploring = options.isExploring};
    return {.settings = std::move(settings),
            .settingsFile = platform::settingsFile(),
            .saveFolder = platform::saveFolder(),
            .newGame = newGame,
            .records = !options.recording.empty(),
            .showsOverlay = options.showsOverlay,
            .modFolder = platform::modFolder(),
            .startsClassic = options.isClassic,
            .startsFullscreen = options.isFullscreen};
}

void report(const ui::Game& game, const PlayOptions& options, Invocation& invocation) {
    if (const std::optional<Recorder>& recorder = game.recorder()) {
        const Result<void> written = recorder->write(options.recording, game.world());
        if (!written) return invocation.problems.error({options.recording}, written.error());
    }
    invocation.answer(stateOf(game.world()));
}

/// The map or the save that was named, if any, and the title's backdrop.
std::optional<ui::Stage> firstStage(const Content& content, const PlayOptions& options, NewGame start,
                                    Problems& problems) {
    if (options.map.empty()) return live::stageOf(content, std::nullopt, start, nullptr, problems);
    start.map = options.map;
    std::optional<Playthrough> game =
        isSaveFile(options.map) ? openSave(content, options.map, problems) : startPlaythrough(content, start, problems);
    if (!game) return std::nullopt;
    if (options.isExploring) game->world.isExploring = true;
    start.map = game->map;
    return live::stageOf(content, std::move(game), start, nullptr, problems);
}

/// `found` gets the problems of the mods that it has, or if it fails those of all.
std::optional<live::Edition> firstEdition(const live::Sources& sources, const live::Stager& stager, Problems& found) {
    std::optional<live::Edition> edition = live::loadEdition(sources, stager, found);
    if (edition || sources.switchedOn.empty()) return edition;
    Problems remaining;
    edition = live::loadWhatWorks(sources, stager, remaining);
    if (edition) found = std::move(remaining);
    return edition;
}

}  // namespace

void play(const PlayOptions& options, Invocation& invocation) {
    returnLargeBlocksWhenFreed();
    Problems& problems = invocation.problems;
    ui::AppOptions appOptions = appOptionsFor(options, problems);
    appOptions.newGame.choice = invocation.choice;
    const live::Sources sources{invocation.folders.front(),
                                appOptions.modFolder,
                                appOptions.settings.mods,
                                {invocation.folders.begin() + 1, invocation.folders.end()}};
    const live::Stager stager = [&](const Content& content, Problems& found) {
        return firstStage(content, options, appOptions.newGame, found);
    };
    Problems found;
    std::optional<live::Edition> edition = firstEdition(sources, stager, found);
    for (Problem& problem : found.sorted()) problems.add(std::move(problem));
    std::optional<ui::Font> font = ui::Font::load(problems);
    checkTarget(options.recording, "recording", problems);
    if (!edition || !font || problems.hasErrors()) return;

    live::Reloader reloader(sources, *edition, found, [&](const Problem& problem) { invocation.print(problem); });
    if (const std::optional<Playthrough>& game = edition->stage.game) {
        appOptions.newGame.map = game->map;
        appOptions.newGame.choice = game->choice;
    }
    ui::App app(*edition->content, std::move(*font), invocation.workers, std::move(appOptions));
    const Result<void> begun = app.open(std::move(edition->stage), isSaveFile(options.map) ? options.map : "");
    if (!begun) return problems.error({}, begun.error());
    edition.reset();
    const auto window = platform::Window::open("Cresset", options.size, app.settings().isFullscreen);
    if (!window) return problems.error({}, window.error());
    Soundtrack soundtrack(app.content(), problems);
    invocation.printProblems();

    loop(**window, app, reloader, soundtrack);
    if (const ui::Game* game = app.session().game()) return report(*game, options, invocation);
    invocation.answer(Json::object());
}

}  // namespace cresset::cli
