// All that a frame shows, as a plain value: what each draw is, for tests and reports, and where each of its pixels
// comes from, for the painters. They paint flats, sky, walls, inlays, shadows and then `draws`, each in order.
#pragma once

#include <variant>

#include "image/pixel_rect.hpp"
#include "view/shading.hpp"
#include "view/sight.hpp"
#include "view/textures.hpp"

namespace cresset {

/// The bits of a cell, or of a wall's height, in a place that is stepped from pixel to pixel.
inline constexpr int steppedBits = 24;

/// One of the map's axes along a row of pixels.
struct FlatAxis {
    std::int32_t start = 0;
    std::int32_t step = 0;
    std::int32_t pixelsPerCell = 0;

    constexpr std::int32_t at(int x) const { return start + step * x; }
};

/// Where a row of pixels meets the floor or the ceiling, in the scene's cells.
struct FlatRow {
    bool isInSight = false;
    FlatAxis x;
    FlatAxis y;
};

/// A cell's floor or ceiling.
struct FlatDraw {
    enum class Shows : std::uint8_t { Darkness, Picture, Sky };

    Shows shows = Shows::Darkness;
    Flat flat;
    bool isCrisp = false;
    Id<LightPatch> light;
};

struct InlayDraw {
    Inlay inlay;
    Cell onMap;
    FlatDraw flat;
    PixelRect area;
    int firstSpan = 0;
    int endSpan = 0;
};

/// One column of pixels on a wall, a panel or the sky.
struct Column {
    int top = 0;
    int bottom = 0;
    std::uint32_t start = 0;  ///< How far down the picture row 0 of the frame would be. It may wrap round.
    std::uint32_t step = 0;
    std::int32_t offset = 0;  ///< Of the mip.
    std::int32_t stride = 0;
    TexelPlace across = 0;
    TexelAxis down;
    LightRow light{};  ///< From the top.
    /// The rows of the mip outside which it reads only clear texels. A painter may use that to skip them.
    Extent shown{0, imageSideLimit + 2};

    constexpr Fraction fractionAt(int y) const {
        const auto place = static_cast<std::int32_t>(start + step * y);
        return std::clamp(place, 0, (1 << steppedBits) - 1) >> (steppedBits - fractionBits);
    }
};

/// The wall that one column of pixels comes to, over a cell's shaft and all that join it.
struct ShaftWall {
    Cell seenFrom;
    Column column;
};

struct FaceDraw {
    enum class Kind : std::uint8_t { Wall, Door, Frame, Panel, Fixture, Relief, Rim, Glow };

    Kind kind = Kind::Wall;
    FaceRun run;
    Cell onMap;
    Id<Picture> picture;
    Fixed lift;
    bool isCrisp = false;
    Id<LightPatch> light;
    PixelRect area;
    int firstColumn = 0;    ///< In `DrawList::columns`, for the left of `area`.
    std::string_view name;  ///< Of a fixture.
    Id<Mechanism> mechanism;
};

/// One of a mip's axes along a row or a column of pixels, in 65536ths of a texel.
struct BlitAxis {
    std::int32_t start = 0;  ///< At the first pixel of the blit's area.
    std::int32_t step = 0;
    std::uint32_t mask = 0;

    constexpr TexelPlace at(int pixel) const { return static_cast<TexelPlace>(start + step * pixel) >> 8U & mask; }
};

/// An evenly lit picture over a rectangle of the frame.
struct Blit {
    PixelRect area;
    Mip mip;
    BlitAxis x;
    BlitAxis y;
    Channels gain{};
};

struct FigureDraw {
    Figure figure;
    Cell onMap;
    View view = View::Front;
    Id<Picture> picture;
    bool isMirrored = false;
    Fixed depth;
    Fixed shadow;    ///< The share of its colour that distance takes.
    int x = 0;       ///< Of its middle.
    int y = 0;       ///< Of its feet.
    PixelRect area;  ///< Before any clipping.
    int firstBlit = 0;
    int endBlit = 0;
    bool isScreened = false;  ///< Whether walls, doors and their frames hide most of a monster.
};

using Draw = std::variant<FaceDraw, FigureDraw>;

struct DrawList {
    Camera camera;
    bool isDithered = false;
    std::uint32_t greyness = 0;  ///< For `greyed`, which is the last thing done to each pixel.

    std::vector<FlatRow> rows;
    Grid<FlatDraw> floors;
    Grid<FlatDraw> ceilings;
    bool isSkyBeyond = false;  ///< Whether a ceiling out of sight is sky.
    std::vector<Column> sky;   ///< One for each of the frame's, or none.

    std::vector<FaceDraw> walls;  ///< Far to near. They are opaque, and no two share a column.
    std::vector<InlayDraw> inlays;
    std::vector<Blit> shadows;
    std::vector<Draw> draws;  ///< Far to near.

    Table<LightPatch> lights;
    std::vector<Column> columns;
    std::vector<Blit> blits;
    std::vector<PixelRect> spans;  ///< Each is one row high, and shows nothing but one floor or ceiling.
    std::vector<int> wallFeet;     ///< The first row below the wall in each column, if there are inlays.
    std::vector<int> wallTops;     ///< Likewise, its own first row.
    std::vector<std::optional<ShaftWall>> shaftWalls;  ///< The latest in each column.

    Size size() const { return camera.lens.size; }

    std::span<const PixelRect> spansOf(const InlayDraw& draw) const {
        return std::span(spans).subspan(draw.firstSpan, draw.endSpan - draw.firstSpan);
    }

    /// What pixel row `y` shows of the cell at that place, if no wall hides it.
    FlatDraw flatAt(int y, std::int32_t placeX, std::int32_t placeY) const {
        const Cell cell{placeX >> steppedBits, placeY >> steppedBits};
        const bool isFloor = y >= camera.lens.horizon;
        if (rows[y].isInSight && floors.contains(cell)) return isFloor ? floors[cell] : ceilings[cell];
        return {!isFloor && isSkyBeyond ? FlatDraw::Shows::Sky : FlatDraw::Shows::Darkness};
    }
};

/// Where in its cell a stepped place is.
constexpr Fraction fractionOf(std::int32_t place) {
    return static_cast<Fraction>(place) >> (steppedBits - fractionBits) & ((1U << fractionBits) - 1);
}

/// How one row of pixels reads one cell's flat.
struct FlatSampler {
    FlatSampler(const FlatDraw& draw, const FlatRow& row, const Textures& textures)
        : mip(textures[draw.flat.picture].mipFor(std::int64_t{row.x.pixelsPerCell} * draw.flat.parts.width,
                                                 std::int64_t{row.y.pixelsPerCell} * draw.flat.parts.height)),
          x(TexelAxis::over(mip.size.width, draw.isCrisp && row.x.pixelsPerCell >= mip.size.width, draw.flat.part.x,
                            draw.flat.parts.width)),
          y(TexelAxis::over(mip.size.height, draw.isCrisp && row.y.pixelsPerCell >= mip.size.height, draw.flat.part.y,
                            draw.flat.parts.height)) {}

    Mip mip;
    TexelAxis x;
    TexelAxis y;
};

}  // namespace cresset
