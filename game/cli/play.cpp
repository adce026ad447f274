#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/game_files.hpp"
#include "cli/soundtrack.hpp"
#include "cli/state.hpp"
#include "platform/folders.hpp"
#include "platform/window.hpp"
#include "saves/stored_file.hpp"
#include "sound/hearing.hpp"
#include "ui/app/app.hpp"

namespace cresset::cli {
namespace {

void loop(platform::Window& window, ui::App& app, Soundtrack& soundtrack) {
    auto lastFrame = std::chrono::steady_clock::now();
    while (!app.isOver()) {
        if (app.isStill()) {
            window.waitForInput();
            lastFrame = std::chrono::steady_clock::now();
        }
        while (const std::optional<ui::Input> input = window.nextInput()) app.handle(*input);
        window.setFullscreen(app.settings().isFullscreen);
        app.resize(window.size());

        const auto now = std::chrono::steady_clock::now();
        app.advance(now - std::exchange(lastFrame, now));
        soundtrack.follow(app);
        window.show(app.paint());
    }
}

ui::AppOptions appOptionsFor(const PlayOptions& options, Problems& problems) {
    ui::Settings settings = ui::loadSettings(platform::settingsFile(), problems);
    if (options.isFullscreen) settings.isFullscreen = true;
    if (options.isClassic) settings.lens = LensKind::Classic;
    return {std::move(settings),        platform::settingsFile(),
            platform::saveFolder(),     {.seed = options.seed, .isExploring = options.isExploring},
            !options.recording.empty(), options.showsOverlay};
}

void report(const ui::Game& game, const PlayOptions& options, Invocation& invocation) {
    if (const std::optional<Recorder>& recorder = game.recorder()) {
        const Result<void> written = recorder->write(options.recording, game.world());
        if (!written) return invocation.problems.error({options.recording}, written.error());
    }
    invocation.answer(stateOf(game.world()));
}

}  // namespace

void play(const PlayOptions& options, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    ui::AppOptions appOptions = appOptionsFor(options, invocation.problems);
    const bool isSaved = isSaveFile(options.map);
    std::optional<Playthrough> opening;
    if (isSaved) {
        opening = openSave(content, options.map, invocation.problems);
    } else {
        opening = startPlaythrough(
            content, {options.map, options.seed, {}, appOptions.settings.difficulty, false, invocation.choice},
            invocation.problems);
    }
    std::optional<ui::Font> font = ui::Font::load(invocation.problems);
    checkTarget(options.recording, "recording", invocation.problems);
    if (!opening || !font || invocation.problems.hasErrors()) return;

    if (options.isExploring && !options.map.empty()) opening->world.isExploring = true;
    if (!options.map.empty()) appOptions.newGame.map = opening->map;
    appOptions.newGame.choice = opening->choice;
    ui::App app(content, std::move(*font), invocation.workers, std::move(appOptions));
    app.setBackdrop(*opening);
    if (options.map.empty() && !app.loadBackdrop(invocation.problems)) return;
    const Id<Sound> titleAmbience = sound::ambienceOf(opening->world);
    const Result<void> begun =
        options.map.empty() ? Result<void>() : app.play(std::move(*opening), isSaved ? options.map : "");
    if (!begun) return invocation.problems.error({}, begun.error());
    const auto window = platform::Window::open("Cresset", options.size, app.settings().isFullscreen);
    if (!window) return invocation.problems.error({}, window.error());
    Soundtrack soundtrack(content, titleAmbience, invocation.problems);
    invocation.printProblems();

    loop(**window, app, soundtrack);
    if (const ui::Game* game = app.session().game()) return report(*game, options, invocation);
    invocation.answer(Json::object());
}

}  // namespace cresset::cli
