// The whole way from a world to pixels.
#pragma once

#include "sim/world.hpp"
#include "view/composer.hpp"
#include "view/options.hpp"
#include "view/tuned/painter.hpp"

namespace cresset {

enum class PainterKind : std::uint8_t { Tuned, Reference };
inline constexpr std::array<std::string_view, 2> painterNames{"tuned", "reference"};

/// Of every picture that a view of `level` can come to show.
std::optional<Textures> loadTextures(const Content& content, const Level& level, Workers& workers, Problems& problems);

/// Those of the party's level as it is now, with the monsters that have come in from other levels.
std::vector<Id<Picture>> picturesHere(const World& world);

/// Of those. What `earlier` has already is not decoded again.
std::optional<Textures> loadTextures(const World& world, Workers& workers, Problems& problems,
                                     const Textures* earlier = nullptr);

/// Whether loading the party's level would give nothing that `textures` lacks.
bool suffices(const Textures& textures, const World& world);

/// Keeps its memory from frame to frame.
class Renderer {
public:
    /// Both must outlive it.
    Renderer(const Textures& textures, Workers& workers) : textures_(textures), workers_(workers) {}

    /// Gives `frame` the lens's size and paints all of it. The list is good until the next call.
    const DrawList& render(const World& world, const Lens& lens, Image& frame, PainterKind painter = PainterKind::Tuned,
                           Fixed intoTick = {}, const ViewOptions& options = {});

private:
    const Textures& textures_;
    Workers& workers_;
    Scene scene_;
    Composer composer_;
    TunedPainter tuned_;
};

}  // namespace cresset
