#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/state.hpp"
#include "ui/screen.hpp"

namespace cresset::cli {
namespace {

bool saveScreen(const World& world, const std::filesystem::path& file, Invocation& invocation) {
    const auto textures = loadTextures(*world.content, *world.level, invocation.workers, invocation.problems);
    std::optional<ui::Font> font = ui::Font::load(invocation.problems);
    if (!textures || !font) return false;
    ui::Screen screen(*textures, *font, invocation.workers);
    return invocation.save(file, screen.paint(world, {}, defaultSize));
}

}  // namespace

void runWords(const RunOptions& options, Invocation& invocation) {
    const std::optional<LoadedMap> map = invocation.load(options.map);
    if (!map) return;
    World world = startWorld(map->content, map->levels, options.seed);
    for (std::size_t i = 0; i < options.words.size(); ++i) {
        if (!isRefusal(perform(world, options.words[i]))) continue;
        invocation.problems.warning({}, fmt::format("word {}, \"{}\", is skipped: there is nothing to do it to", i + 1,
                                                    wordOf(std::get<Command>(options.words[i]))));
    }
    if (!options.output.empty() && !saveScreen(world, options.output, invocation)) return;
    invocation.say(describe(world));
    invocation.answer(stateOf(world));
}

}  // namespace cresset::cli
