// Convex polygons in OpenGL's clip space, and how they are cut.
#pragma once

#include <array>

namespace cresset::opengl {

struct Vertex {
    std::array<float, 4> place{};  ///< The frame's top row is OpenGL's row 0.
    std::array<float, 2> texel{};  ///< From 0 to 1 across the texture.
    std::array<float, 3> light{};  ///< 1 leaves a colour as it is.
};

/// A rectangle of the frame, which runs from -1 to 1 each way.
struct Window {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

struct Polygon {
    std::array<Vertex, 8> corners;  ///< Each side of a window adds at most one to a quad's.
    int count = 0;
};

/// Also drops whatever is behind the eye.
Polygon clipped(const std::array<Vertex, 4>& quad, Window window);

}  // namespace cresset::opengl
