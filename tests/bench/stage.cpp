#include "stage.hpp"

#include <stdexcept>

#include "content/level_file.hpp"

namespace cresset {
namespace {

template <class T>
T required(std::optional<T> loaded, const Problems& problems) {
    if (loaded) return std::move(*loaded);
    std::string text;
    for (const Problem& problem : problems.sorted()) {
        if (!text.empty()) text += '\n';
        text += describe(problem);
    }
    throw std::runtime_error(text);
}

Level levelOf(const Content& content, const std::filesystem::path& map, Problems& problems) {
    const std::filesystem::path wanted = map.empty() ? std::filesystem::path(content.rules.firstLevel) : map;
    return required(loadLevel(content, required(findLevel(content.mods, wanted, problems), problems), problems),
                    problems);
}

}  // namespace

Stage::Stage(const std::filesystem::path& map, Workers& workers)
    : content_(loadContent({CRESSET_SOURCE_DIR}, problems_)),
      level_(levelOf(content_, map, problems_)),
      textures_(required(loadTextures(content_, level_, workers, problems_), problems_)),
      world_(startWorld(content_, level_)) {}

std::filesystem::path hallFile() { return CRESSET_SOURCE_DIR "/tests/bench/hall.xml"; }

}  // namespace cresset
