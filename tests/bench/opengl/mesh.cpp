// Surfaces are cut where the draw list changes mip. That gives its filtering exactly, and is faster than leaving the
// choice to OpenGL, which works it out for every four pixels.
#include "mesh.hpp"

#include "content/level.hpp"

namespace cresset::opengl {
namespace {

/// Thinner triangles cost more than their light is worth, so a far flat skips nodes along the line of sight.
constexpr int leastRowsPerLightStep = 20;
/// A sprite is drawn in bands this high, each without its clear margins.
constexpr int bandRows = 8;
/// Of a wall's height, so that rounding opens no crack between it and the floor or the ceiling.
constexpr Fixed wallStretch = 1.002_fx;

using Nodes = std::array<std::array<Vertex, lightSteps + 1>, lightSteps + 1>;

template <class Number>
float real(Number value) {
    return static_cast<float>(value);
}
float real(Fixed value) { return real(value.toDouble()); }

/// From a place across a picture to one across a mip and its border.
float withinBorder(float place, int texels) { return (place * real(texels) + 1) / real(texels + 2); }

/// Where the near edge of `pixel` is across a mip and its border.
float edgeOf(const BlitAxis& axis, int pixel, int texels) {
    return real(((axis.start + axis.step * (pixel - 0.5)) / Fixed::one + 0.5) / (texels + 2));
}

class Builder {
public:
    Builder(const DrawList& list, const Textures& textures, Mesh& mesh)
        : list_(list), camera_(list.camera), size_(list.size()), textures_(textures), mesh_(mesh) {}

    void addFlat(Cell cell, const FlatDraw& draw, Fixed aboveFloor) {
        if (draw.shows != FlatDraw::Shows::Picture) return;
        const Nodes nodes = nodesOf(draw.light, [&](Fixed east, Fixed south) {
            return Vertex{project(cornerOf(cell) + Point{east, south}, aboveFloor), {real(east), real(south)}};
        });
        const PixelRect rows = rowsOf(cell, aboveFloor);
        int skip = 1;
        while (skip < lightSteps && rows.height() * skip < leastRowsPerLightStep * lightSteps) skip *= 2;
        const Cell stride = stepTo(camera_.facing).x == 0 ? Cell{1, skip} : Cell{skip, 1};

        const auto mipAt = [&](int y) { return FlatSampler(draw, list_.rows[y], textures_).mip; };
        const int end = std::min(rows.bottom, size_.height);
        for (PixelRect part{0, std::max(rows.top, 0), size_.width}; part.top < end; part.top = part.bottom) {
            const Mip mip = mipAt(part.top);
            part.bottom = part.top + 1;
            while (part.bottom < end && mipAt(part.bottom).offset == mip.offset) ++part.bottom;
            addSurface(nodes, stride, part, mip);
        }
    }

    void addWall(const FaceDraw& wall) {
        const Point rightwards = unitTo(turned(wall.run.side, Side::Right));
        const Point leftEnd = middleOf(wall.run.cell) + (unitTo(wall.run.side) - rightwards) * 0.5_fx;
        const Nodes nodes = nodesOf(wall.light, [&](Fixed across, Fixed node) {
            const Fixed down = (node - 0.5_fx) * wallStretch + 0.5_fx;
            return Vertex{project(leftEnd + rightwards * across, wallHeight * (1_fx - down)),
                          {real(across), real(down)}};
        });
        const auto mipAt = [&](int x) {
            const Column& column = list_.columns[wall.firstColumn + x - wall.area.left];
            return Mip{column.offset, {column.stride - 2, static_cast<int>(column.down.scale / 16)}};
        };
        for (PixelRect part{wall.area.left, 0, 0, size_.height}; part.left < wall.area.right; part.left = part.right) {
            const Mip mip = mipAt(part.left);
            part.right = part.left + 1;
            while (part.right < wall.area.right && mipAt(part.right).offset == mip.offset) ++part.right;
            addSurface(nodes, {1, 1}, part, mip);
        }
    }

    void addBlit(const Blit& blit) {
        const auto corner = [&](int x, int y) {
            return Vertex{{clipX(x), clipY(y), 0, 1},
                          {edgeOf(blit.x, x - blit.area.left, blit.mip.size.width),
                           edgeOf(blit.y, y - blit.area.top, blit.mip.size.height)}};
        };
        const int first = vertexCount();
        for (int y = blit.area.top / bandRows * bandRows; y < blit.area.bottom; y += bandRows) {
            const PixelRect band = trimmed(blit, overlapOf(blit.area, {0, y, size_.width, y + bandRows}));
            if (band.isEmpty()) continue;
            addTriangles({{corner(band.left, band.top), corner(band.right, band.top), corner(band.right, band.bottom),
                           corner(band.left, band.bottom)},
                          4});
        }
        if (vertexCount() > first) mesh_.sprites.push_back({blit.mip, first, vertexCount() - first, blit.gain});
    }

private:
    float clipX(int x) const { return real(2 * x) / real(size_.width) - 1; }
    float clipY(int y) const { return real(2 * y) / real(size_.height) - 1; }
    int vertexCount() const { return static_cast<int>(mesh_.vertices.size()); }

    std::array<float, 4> project(Point point, Fixed aboveFloor) const {
        const float depth = real(camera_.depthOf(point));
        const float scale = real(2 * camera_.lens.focalLength);
        return {scale * real(dot(point - camera_.eye, camera_.right)) / real(size_.width),
                scale * real(camera_.height - aboveFloor) / real(size_.height) + clipY(camera_.lens.horizon) * depth, 0,
                depth};
    }

    /// The rows that a flat may cover, in the frame or out of it.
    PixelRect rowsOf(Cell cell, Fixed aboveFloor) const {
        const Fixed depth = camera_.depthOf(middleOf(cell));
        const Fixed reach = (abs(camera_.forward.x) + abs(camera_.forward.y)) / 2;
        const auto rowAt = [&](Fixed at) { return roundedPixels(camera_.yOf(aboveFloor, std::max(at, 0.01_fx))); };
        const auto [top, bottom] = std::minmax({rowAt(depth - reach), rowAt(depth + reach)});
        return {0, top - 1, size_.width, bottom + 1};
    }

    /// `vertexAt(across, down)` takes shares of the surface.
    template <class VertexAt>
    Nodes nodesOf(Id<LightPatch> patch, const VertexAt& vertexAt) const {
        Nodes nodes;
        for (int y = 0; y <= lightSteps; ++y) {
            for (int x = 0; x <= lightSteps; ++x) {
                const Rgba light = list_.lights[patch][y][x];
                nodes[y][x] = vertexAt(Fixed::ratio(x, lightSteps), Fixed::ratio(y, lightSteps));
                nodes[y][x].light = {real(light.r) / nodeUnity, real(light.g) / nodeUnity, real(light.b) / nodeUnity};
            }
        }
        return nodes;
    }

    /// The part that shows in `area`, as quads that each span `stride` nodes.
    void addSurface(const Nodes& nodes, Cell stride, PixelRect area, const Mip& mip) {
        const Window window{clipX(area.left), clipY(area.top), clipX(area.right), clipY(area.bottom)};
        const int first = vertexCount();
        for (int y = 0; y < lightSteps; y += stride.y) {
            const auto& upper = nodes[y];
            const auto& lower = nodes[y + stride.y];
            for (int x = 0; x < lightSteps; x += stride.x) {
                addTriangles(clipped({upper[x], upper[x + stride.x], lower[x + stride.x], lower[x]}, window));
            }
        }
        for (Vertex& vertex : std::span(mesh_.vertices).subspan(first)) {
            vertex.texel = {withinBorder(vertex.texel[0], mip.size.width),
                            withinBorder(vertex.texel[1], mip.size.height)};
        }
        if (vertexCount() > first) mesh_.masonry.push_back({mip, first, vertexCount() - first});
    }

    void addTriangles(const Polygon& polygon) {
        for (int i = 2; i < polygon.count; ++i) {
            for (const int corner : {0, i - 1, i}) mesh_.vertices.push_back(polygon.corners[corner]);
        }
    }

    /// `band` without the columns at either end that read only clear texels.
    PixelRect trimmed(const Blit& blit, PixelRect band) const {
        const auto rowAt = [&](int y) { return static_cast<int>(blit.y.at(y - blit.area.top) >> 8U); };
        Extent all;
        for (int row = rowAt(band.top); row <= rowAt(band.bottom - 1) + 1; ++row) {
            all = joined(all, textures_.rowExtent(blit.mip, row));
        }
        if (all.isEmpty()) return {};
        const auto columnOf = [&](int texel) {
            return blit.area.left + (texel * Fixed::one - blit.x.start) / blit.x.step;
        };
        const auto [left, right] = std::minmax({columnOf(all.begin - 1), columnOf(all.end)});
        return overlapOf(band, {left, band.top, right + 1, band.bottom});
    }

    const DrawList& list_;
    const Camera& camera_;
    Size size_;
    const Textures& textures_;
    Mesh& mesh_;
};

}  // namespace

void Mesh::build(const DrawList& list, const Textures& textures) {
    vertices.clear();
    masonry.clear();
    sprites.clear();
    Builder builder(list, textures, *this);
    list.floors.forEachCell([&](Cell cell) {
        builder.addFlat(cell, list.floors[cell], 0_fx);
        builder.addFlat(cell, list.ceilings[cell], wallHeight);
    });
    for (const FaceDraw& wall : list.walls) builder.addWall(wall);
    for (const Blit& shadow : list.shadows) builder.addBlit(shadow);
    for (const Blit& blit : list.blits) builder.addBlit(blit);
}

}  // namespace cresset::opengl
