#include "view/reference_painter.hpp"

namespace cresset {
namespace {

constexpr Rgba black;

struct Painter {
    const DrawList& list;
    const Textures& textures;
    Image& frame;

    void put(int x, int y, const Channels& colour, const Channels& gain, Rgba behind) const {
        frame.at(x, y) = shade(colour, gain, roundingAt(x, y, list.isDithered), behind);
    }

    void paintFlatPixel(int x, int y) const {
        const FlatRow& row = list.rows[y];
        const FlatDraw draw = list.flatAt(y, row.x.at(x), row.y.at(x));
        frame.at(x, y) = black;
        if (draw.shows == FlatDraw::Shows::Sky) paintColumnPixel(list.sky[x], x, y, black);
        if (draw.shows == FlatDraw::Shows::Picture) layFlatPixel(draw, x, y);
    }

    void layFlatPixel(const FlatDraw& draw, int x, int y) const {
        const FlatRow& row = list.rows[y];
        const Fraction east = fractionOf(row.x.at(x));
        const Fraction south = fractionOf(row.y.at(x));
        const FlatSampler sampler(draw, row, textures);
        const Channels colour = filter(textures.texels(), sampler.mip.offset, sampler.mip.stride(), sampler.x.at(east),
                                       sampler.y.at(south));
        const auto lightOn = [&](std::uint32_t nodeRow) {
            const LightRow& nodes = list.lights[draw.light][nodeRow];
            return blend(nodes[lightStepOf(east)], nodes[lightStepOf(east) + 1], lightWeightOf(east));
        };
        put(x, y, colour, blend(lightOn(lightStepOf(south)), lightOn(lightStepOf(south) + 1), lightWeightOf(south)),
            frame.at(x, y));
    }

    void paintInlay(const InlayDraw& draw) const {
        for (const PixelRect& span : list.spansOf(draw)) {
            for (int x = span.left; x < span.right; ++x) layFlatPixel(draw.flat, x, span.top);
        }
    }

    void paintColumnPixel(const Column& column, int x, int y, Rgba behind) const {
        const Fraction down = column.fractionAt(y);
        const Channels colour =
            filter(textures.texels(), column.offset, column.stride, column.across, column.down.at(down));
        const Channels gain =
            blend(column.light[lightStepOf(down)], column.light[lightStepOf(down) + 1], lightWeightOf(down));
        put(x, y, colour, gain, behind);
    }

    void paintFace(const FaceDraw& draw, bool isOpaque) const {
        for (int x = draw.area.left; x < draw.area.right; ++x) {
            const Column& column = list.columns[draw.firstColumn + x - draw.area.left];
            for (int y = column.top; y < column.bottom; ++y) {
                paintColumnPixel(column, x, y, isOpaque ? black : frame.at(x, y));
            }
        }
    }

    void paintBlit(const Blit& blit) const {
        for (int y = blit.area.top; y < blit.area.bottom; ++y) {
            for (int x = blit.area.left; x < blit.area.right; ++x) {
                const Channels colour = filter(textures.texels(), blit.mip.offset, blit.mip.stride(),
                                               blit.x.at(x - blit.area.left), blit.y.at(y - blit.area.top));
                put(x, y, colour, blit.gain, frame.at(x, y));
            }
        }
    }

    void operator()(const FaceDraw& panel) const { paintFace(panel, false); }
    void operator()(const FigureDraw& figure) const {
        for (int i = figure.firstBlit; i < figure.endBlit; ++i) paintBlit(list.blits[i]);
    }
};

}  // namespace

void paintReference(const DrawList& list, const Textures& textures, Image& frame) {
    const Painter painter{list, textures, frame};
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) painter.paintFlatPixel(x, y);
    }
    for (const FaceDraw& wall : list.walls) painter.paintFace(wall, true);
    for (const InlayDraw& inlay : list.inlays) painter.paintInlay(inlay);
    for (const Blit& shadow : list.shadows) painter.paintBlit(shadow);
    for (const Draw& draw : list.draws) std::visit(painter, draw);
    if (list.greyness == 0) return;
    for (Rgba& pixel : frame.pixels()) pixel = greyed(pixel, list.greyness);
}

}  // namespace cresset
