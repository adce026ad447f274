#include "stage.hpp"

#include "base/text.hpp"
#include "content/level_file.hpp"

namespace cresset {
namespace {

Level levelOf(const Content& content, const std::filesystem::path& map, Problems& problems) {
    const std::filesystem::path wanted = map.empty() ? std::filesystem::path(content.rules.firstLevel) : map;
    return loadedOrThrow(
        loadLevel(content, loadedOrThrow(findLevel(content.mods, wanted, problems), problems), problems), problems);
}

}  // namespace

Stage::Stage(const std::filesystem::path& map, Workers& workers)
    : content_(loadContent({CRESSET_SOURCE_DIR}, problems_)),
      level_(levelOf(content_, map, problems_)),
      textures_(loadedOrThrow(loadTextures(content_, level_, workers, problems_), problems_)),
      world_(startWorld(content_, level_)) {}

StillView::StillView(const std::filesystem::path& map, std::optional<Placement> camera, Workers& workers)
    : stage_(map, workers), world_(stage_.world()), renderer_(stage_.textures(), workers) {
    world_.party.at = camera.value_or(world_.party.at);
}

std::filesystem::path hallFile() { return CRESSET_SOURCE_DIR "/tests/bench/hall.xml"; }

std::filesystem::path hallAmid(int side, const Scratch& folder) {
    constexpr std::string_view opening = "<grid>";
    std::string text = contentsOf(hallFile());
    const std::size_t begin = text.find(opening) + opening.size();
    const std::string drawn = text.substr(begin, text.find("</grid>") - begin);
    const std::vector<std::string_view> rows = split(drawn, "\n");
    std::string grid;
    for (int y = 0; y < side; ++y) grid += fmt::format("{:.<{}}\n", y < std::ssize(rows) ? rows[y] : "", side);
    return folder.write(fmt::format("hall-{}.xml", side), text.replace(begin, drawn.size(), grid));
}

}  // namespace cresset
