#include "view/renderer.hpp"

#include "content/survey.hpp"
#include "view/capture.hpp"
#include "view/reference_painter.hpp"

namespace cresset {

std::vector<Id<Picture>> picturesHere(const World& world) {
    std::vector<Id<MonsterKind>> present;
    for (const Group& group : world.here().groups) present.push_back(group.kind);
    return picturesOf(*world.content, *world.level, present);
}

std::optional<Textures> loadTextures(const Content& content, const Level& level, Workers& workers, Problems& problems) {
    return Textures::load(level.pictures, picturesOf(content, level), workers, problems);
}

std::optional<Textures> loadTextures(const World& world, Workers& workers, Problems& problems,
                                     const Textures* earlier) {
    return Textures::load(world.level->pictures, picturesHere(world), workers, problems, earlier);
}

bool suffices(const Textures& textures, const World& world) {
    return textures.holdsAll(world.level->pictures, picturesHere(world));
}

const DrawList& Renderer::render(const World& world, const Lens& lens, Image& frame, PainterKind painter,
                                 Fixed intoTick, const ViewOptions& options) {
    captureScene(world, lens.kind, intoTick, scene_, options);
    const DrawList& list = composer_.compose(scene_, lens, textures_);
    if (frame.size() != lens.size) frame = Image(lens.size);
    if (painter == PainterKind::Tuned) {
        tuned_.paint(list, textures_, workers_, frame);
    } else {
        paintReference(list, textures_, frame);
    }
    return list;
}

}  // namespace cresset
