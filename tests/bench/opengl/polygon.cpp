#include "polygon.hpp"

#include <algorithm>
#include <span>

namespace cresset::opengl {
namespace {

template <std::size_t Count>
std::array<float, Count> mix(std::array<float, Count> from, const std::array<float, Count>& to, float share) {
    for (std::size_t i = 0; i < Count; ++i) from[i] += (to[i] - from[i]) * share;
    return from;
}

/// Keeps the part that lies beyond `bound` on one axis of the frame, the way that `sign` points.
void cut(Polygon& polygon, int axis, float bound, float sign) {
    const auto margin = [&](const Vertex& vertex) { return sign * (vertex.place[axis] - bound * vertex.place[3]); };
    const auto isInside = [&](const Vertex& vertex) { return margin(vertex) >= 0; };
    const std::span corners(polygon.corners.data(), polygon.count);
    if (std::ranges::all_of(corners, isInside)) return;

    Polygon kept;
    for (int i = 0; i < polygon.count; ++i) {
        Vertex from = corners[i];
        Vertex to = corners[(i + 1) % polygon.count];
        if (isInside(from)) kept.corners.at(kept.count++) = from;
        if (isInside(from) == isInside(to)) continue;
        // Always from the inside, so that neighbours cut their common edge at the very same place.
        if (isInside(to)) std::swap(from, to);
        const float share = margin(from) / (margin(from) - margin(to));
        kept.corners.at(kept.count++) = {mix(from.place, to.place, share), mix(from.texel, to.texel, share),
                                         mix(from.light, to.light, share)};
    }
    polygon = kept;
}

}  // namespace

Polygon clipped(const std::array<Vertex, 4>& quad, Window window) {
    Polygon polygon{{quad[0], quad[1], quad[2], quad[3]}, 4};
    cut(polygon, 1, window.top, 1);
    cut(polygon, 1, window.bottom, -1);
    cut(polygon, 0, window.left, 1);
    cut(polygon, 0, window.right, -1);
    return polygon;
}

}  // namespace cresset::opengl
