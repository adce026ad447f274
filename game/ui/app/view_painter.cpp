#include "ui/app/view_painter.hpp"

#include "ui/paint/resample.hpp"
#include "view/motion.hpp"

namespace cresset::ui {

bool ViewPainter::load(const World& world, Problems& problems) {
    if (loaded_ && suffices(*loaded_->textures, world)) {
        adopt(world, textures());
        return true;
    }
    sighting_ = {};
    loaded_.reset();
    std::optional<Textures> loaded = loadTextures(world, workers_, problems);
    if (loaded) adopt(world, std::make_shared<const Textures>(std::move(*loaded)));
    return loaded.has_value();
}

void ViewPainter::adopt(const World& world, std::shared_ptr<const Textures> textures) {
    loaded_ = std::make_unique<Loaded>(world.level, std::move(textures), workers_);
    sighting_ = {};
}

void ViewPainter::paint(const World& world, Fixed intoTick, const Settings& settings, Image& frame) {
    sighting_ = {nullptr, {0, 0, frame.width(), frame.height()}, viewerAt(world.party, {world.now, intoTick}).heading};
    if (!hasLoaded(world)) {
        std::ranges::fill(frame.pixels(), ink::soot);
        return;
    }
    const auto scaledDown = [&](int pixels) { return std::max(pixels * settings.renderScale / 100, 1); };
    const Lens lens = settings.lens == LensKind::Classic
                          ? classicLens()
                          : defaultLens({scaledDown(frame.width()), scaledDown(frame.height())});
    Image& view = lens.size == frame.size() ? frame : smallView_;
    const ViewOptions options{Fixed::fromRaw(std::int64_t{Fixed::one} * settings.brightness / 100),
                              settings.reducesMotion, settings.reducesFlicker};
    sighting_.list = &loaded_->renderer.render(world, lens, view, PainterKind::Tuned, intoTick, options);
    if (&view == &frame) return;
    if (lens.isClassic()) {
        sighting_.area = magnifyInto(view, frame);
    } else {
        stretchOver(view, frame);
    }
}

Image ViewPainter::still(const World& world, Size size) const {
    Image picture;
    if (hasLoaded(world)) Renderer(*loaded_->textures, workers_).render(world, defaultLens(size), picture);
    return picture;
}

}  // namespace cresset::ui
