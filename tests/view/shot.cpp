#include "shot.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "view/draw_json.hpp"

namespace cresset {
namespace {

void throwAny(const Problems& problems) {
    if (!problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
}

Listed listedFrom(const nlohmann::ordered_json& draw) {
    const auto [left, top, width, height] = draw.at("rect").get<std::array<int, 4>>();
    return {.kind = draw.at("kind"),
            .id = draw.value("id", ""),
            .cell = {draw.at("cell").at(0), draw.at("cell").at(1)},
            .slot = draw.value("slot", ""),
            .view = draw.value("view", ""),
            .image = draw.at("image"),
            .flipped = draw.value("flipped", false),
            .scale = draw.value("scale", 0.0),
            .shadow = draw.value("shadow", 0.0),
            .x = draw.value("x", 0),
            .y = draw.value("y", 0),
            .rect = {left, top, left + width, top + height}};
}

}  // namespace

std::vector<Listed> Shot::all(std::string_view kind) const {
    std::vector<Listed> found = draws;
    std::erase_if(found, [&](const Listed& draw) { return draw.kind != kind; });
    return found;
}

Listed Shot::only(std::string_view kind) const {
    const std::vector<Listed> found = all(kind);
    if (found.size() != 1) throw std::runtime_error(fmt::format("{} draws of kind {}, not 1", found.size(), kind));
    return found.front();
}

Textures texturesFor(const World& world) {
    Workers workers(1);
    Problems problems;
    auto textures = loadTextures(world, workers, problems);
    throwAny(problems);
    return std::move(textures).value();
}

Shot shoot(const World& world, const Lens& lens, Fixed intoTick, const ViewOptions& options) {
    const Textures textures = texturesFor(world);
    Workers workers(1);
    Renderer renderer(textures, workers);
    Shot shot;
    shot.list = renderer.render(world, lens, shot.frame, PainterKind::Tuned, intoTick, options);
    const auto json = toJson(shot.list, world.level->pictures);
    for (const auto& draw : json.at("draws")) shot.draws.push_back(listedFrom(draw));
    return shot;
}

void Mod::define(std::string_view definitions) const {
    write("databases/mod.xml", fmt::format("<database>{}</database>", definitions));
}

void Mod::draw(std::string_view name, const Image& image) const {
    write(std::filesystem::path("gfx/3DView") / name, image);
}

const Content& Mod::content() {
    if (!content_) content_ = faultlessContent({game_.path(), path()});
    return *content_;
}

PixelRect boundsOfChange(const Image& before, const Image& after) {
    PixelRect bounds{before.width(), before.height(), 0, 0};
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            if (before.at(x, y) == after.at(x, y)) continue;
            bounds = {std::min(bounds.left, x), std::min(bounds.top, y), std::max(bounds.right, x + 1), y + 1};
        }
    }
    return bounds.isEmpty() ? PixelRect{} : bounds;
}

void PrintTo(PixelRect rect, std::ostream* out) {
    *out << fmt::format("{}x{} at {},{}", rect.width(), rect.height(), rect.left, rect.top);
}

void PrintTo(Rgba colour, std::ostream* out) {
    *out << fmt::format("#{:02x}{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b, colour.a);
}

}  // namespace cresset
