#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/state.hpp"
#include "platform/window.hpp"
#include "ui/game.hpp"
#include "ui/screen.hpp"

namespace cresset::cli {
namespace {

void loop(platform::Window& window, ui::Game& game, ui::Screen& screen) {
    auto lastFrame = std::chrono::steady_clock::now();
    while (!game.isOver()) {
        // A paused picture doesn't change by itself, so there is nothing to do until something happens.
        if (game.isPaused()) {
            window.waitForInput();
            lastFrame = std::chrono::steady_clock::now();
        }
        while (const std::optional<ui::Input> input = window.nextInput()) game.handle(*input);
        window.setFullscreen(game.isFullscreen());

        const auto now = std::chrono::steady_clock::now();
        game.advance(now - std::exchange(lastFrame, now));
        window.show(screen.paint(game.world(), game.presentation(), window.size()));
    }
}

}  // namespace

void play(const PlayOptions& options, Invocation& invocation) {
    const std::optional<LoadedMap> map = invocation.load(options.map);
    if (!map) return;
    const auto textures = loadTextures(map->content, map->levels.front(), invocation.workers, invocation.problems);
    std::optional<ui::Font> font = ui::Font::load(invocation.problems);
    if (!textures || !font) return;
    const auto window = platform::Window::open("Cresset", options.size, options.isFullscreen);
    if (!window) return invocation.problems.error({}, window.error());
    invocation.printProblems();

    ui::Game game(startWorld(map->content, map->levels, options.seed),
                  options.isClassic ? LensKind::Classic : LensKind::Default, options.isFullscreen);
    ui::Screen screen(*textures, *font, invocation.workers);
    loop(**window, game, screen);
    invocation.answer(stateOf(game.world()));
}

}  // namespace cresset::cli
