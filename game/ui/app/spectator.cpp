#include "ui/app/spectator.hpp"

namespace cresset::ui {

Spectator::Spectator(const World& world, Font font, Workers& workers)
    : view_(workers), easel_{std::move(font)}, gallery_(world.content->pictures), hud_(world) {}

void Spectator::follow(const World& world, std::span<const Event> events) {
    hud_.notice(world, events);
    hud_.advance(world, Ticks{1}, nullptr);
}

bool Spectator::paint(const World& world, Image& frame, Problems& problems) {
    return view_.follow(world, problems) && paintAtOnce(world, frame, problems) == Readiness::Ready;
}

Readiness Spectator::paintAtOnce(const World& world, Image& frame, Problems& problems) {
    const Readiness readiness = view_.keepUp(world, problems);
    view_.paint(world, {}, settings_, frame);
    const Canvas canvas(frame, easel_);
    hud_.run(canvas, canvas, {}, {world, gallery_, {settings_.bindings}, view_.sighting()});
    easel_.layers.endFrame();
    return readiness;
}

std::optional<Image> screenshotOf(const World& world, Size size, Workers& workers, Problems& problems) {
    std::optional<Font> font = Font::load(problems);
    Image frame(size);
    if (!font || !Spectator(world, std::move(*font), workers).paint(world, frame, problems)) return std::nullopt;
    return frame;
}

}  // namespace cresset::ui
