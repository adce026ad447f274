#include "view/renderer.hpp"

#include "content/survey.hpp"
#include "view/capture.hpp"
#include "view/reference_painter.hpp"

namespace cresset {

std::optional<Textures> loadTextures(const Content& content, const Level& level, Workers& workers, Problems& problems) {
    return Textures::load(level.pictures, picturesOf(content, level), workers, problems);
}

const DrawList& Renderer::render(const World& world, const Lens& lens, Image& frame, PainterKind painter,
                                 Fixed intoTick) {
    captureScene(world, lens.kind, intoTick, scene_);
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
