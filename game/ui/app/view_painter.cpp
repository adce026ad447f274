#include "ui/app/view_painter.hpp"

#include "ui/paint/resample.hpp"
#include "view/motion.hpp"

namespace cresset::ui {
namespace {

/// A fifth of a second at 60 hertz. Each frame takes a quarter of the light.
constexpr int partingFrames = 12;

void dim(Image& view) {
    const auto dimmed = [](int channel) { return static_cast<std::uint8_t>(channel * 3 / 4); };
    for (Rgba& pixel : view.pixels()) pixel = {dimmed(pixel.r), dimmed(pixel.g), dimmed(pixel.b)};
}

}  // namespace

bool ViewPainter::load(const World& world, Problems& problems) {
    if (loaded_ && suffices(*loaded_->textures, world)) {
        adopt(world, textures());
        return true;
    }
    sighting_ = {};
    arrival_.reset();
    loaded_.reset();
    std::optional<Textures> loaded = loadTextures(world, workers_, problems);
    if (loaded) adopt(world, std::make_shared<const Textures>(std::move(*loaded)));
    return loaded.has_value();
}

Readiness ViewPainter::keepUp(const World& world, Problems& problems) {
    if (hasLoaded(world)) return Readiness::Ready;
    if (!arrival_ || arrival_->level != world.level) {
        startLoading(world);
        return Readiness::Loading;
    }
    if (arrival_->delivery.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return Readiness::Loading;
    Delivery delivery = arrival_->delivery.get();
    arrival_.reset();
    for (Problem& problem : delivery.problems.sorted()) problems.add(std::move(problem));
    if (!delivery.textures) return Readiness::Failed;
    adopt(world, std::make_shared<const Textures>(std::move(*delivery.textures)));
    return Readiness::Ready;
}

void ViewPainter::startLoading(const World& world) {
    arrival_ = Arrival{world.level};
    if (const DrawList* list = std::exchange(sighting_, {}).list) {
        arrival_->partingView = Image(list->size());
        arrival_->partingLens = list->camera.lens.kind;
        TunedPainter().paint(*list, *loaded_->textures, workers_, arrival_->partingView);
    }
    // With a copy of the table, since the game may be dropped or reloaded meanwhile.
    auto load = [old = std::move(loaded_), pictures = world.level->pictures, wanted = picturesHere(world)]() mutable {
        old.reset();
        Workers loaders;
        Delivery delivery;
        delivery.textures = Textures::load(pictures, wanted, loaders, delivery.problems);
        return delivery;
    };
    arrival_->delivery = std::async(std::launch::async, std::move(load));
}

void ViewPainter::adopt(const World& world, std::shared_ptr<const Textures> textures) {
    arrival_.reset();
    loaded_ = std::make_unique<Loaded>(world.level, std::move(textures), workers_);
    sighting_ = {};
}

void ViewPainter::paint(const World& world, Fixed intoTick, const Settings& settings, Image& frame) {
    sighting_ = {nullptr, {0, 0, frame.width(), frame.height()}, viewerAt(world.party, {world.now, intoTick}).heading};
    if (!hasLoaded(world)) return paintUnloaded(frame);
    const auto scaledDown = [&](int pixels) { return std::max(pixels * settings.renderScale / 100, 1); };
    const Lens lens = settings.lens == LensKind::Classic
                          ? classicLens()
                          : defaultLens({scaledDown(frame.width()), scaledDown(frame.height())});
    Image& view = lens.size == frame.size() ? frame : smallView_;
    const ViewOptions options{Fixed::fromRaw(std::int64_t{Fixed::one} * settings.brightness / 100),
                              settings.reducesMotion, settings.reducesFlicker};
    sighting_.list = &loaded_->renderer.render(world, lens, view, PainterKind::Tuned, intoTick, options);
    if (&view != &frame) present(view, lens.kind, frame);
}

void ViewPainter::paintUnloaded(Image& frame) {
    if (arrival_ && arrival_->framesShown++ == partingFrames) arrival_->partingView = {};
    if (!arrival_ || arrival_->partingView.pixels().empty()) {
        std::ranges::fill(frame.pixels(), Rgba{});
        return;
    }
    dim(arrival_->partingView);
    present(arrival_->partingView, arrival_->partingLens, frame);
}

void ViewPainter::present(const Image& view, LensKind lens, Image& frame) {
    if (view.size() == frame.size()) {
        frame = view;
    } else if (lens == LensKind::Classic) {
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
