// A draw list as triangles. It leaves out what the hall lacks: sky, panels, drapes and crisp pixel art.
#pragma once

#include "polygon.hpp"
#include "view/draw_list.hpp"

namespace cresset::opengl {

/// Vertices whose triangles read one mip. Its texture includes its border.
struct Batch {
    Mip mip;
    int first = 0;
    int count = 0;
    Channels gain{};  ///< Of a sprite. Masonry has its light in its vertices.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Batch> masonry;  ///< Opaque: floors and ceilings, then walls.
    std::vector<Batch> sprites;  ///< Far to near.

    /// Refills itself, keeping its memory.
    void build(const DrawList& list, const Textures& textures);
};

}  // namespace cresset::opengl
