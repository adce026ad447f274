#include "view/draw_json.hpp"

#include <cmath>
#include <map>

#include <nlohmann/json.hpp>

#include "view/figures.hpp"

namespace cresset {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 8> faceKindNames{"wall",    "door",   "frame", "panel",
                                                        "fixture", "relief", "rim",   "glow"};
constexpr std::array<std::string_view, 6> figureKindNames{"item", "prop", "fixture", "remains", "monster", "missile"};

double toThreePlaces(double value) { return std::round(value * 1000) / 1000; }

struct Describer {
    const Lens& lens;
    const Table<Picture>& pictures;

    Json operator()(const FaceDraw& draw) const {
        Json json{{"kind", faceKindNames[static_cast<std::size_t>(draw.kind)]}};
        if (!draw.name.empty()) json["id"] = draw.name;
        json["cell"] = {draw.onMap.x, draw.onMap.y};
        if (draw.kind != FaceDraw::Kind::Relief) json["side"] = nameOf(draw.run.side);
        json["image"] = pictures[draw.picture].name;
        json["rect"] = rectOf(draw.area);
        return json;
    }

    Json operator()(const InlayDraw& draw) const {
        const std::string_view bareKind = draw.inlay.isGlow ? "glow" : "decal";
        return {{"kind", draw.inlay.mechanism ? "fixture" : bareKind},
                {"id", draw.inlay.name},
                {"cell", {draw.onMap.x, draw.onMap.y}},
                {"image", pictures[draw.inlay.flat.picture].name},
                {"rect", rectOf(draw.area)}};
    }

    Json operator()(const FigureDraw& draw) const {
        return {{"kind", figureKindNames[static_cast<std::size_t>(draw.figure.kind)]},
                {"id", draw.figure.name},
                {"cell", {draw.onMap.x, draw.onMap.y}},
                {"slot", nameOf(draw.figure.slot)},
                {"view", nameOf(draw.view)},
                {"image", pictures[draw.picture].name},
                {"flipped", draw.isMirrored},
                {"scale", toThreePlaces(scaleOf(draw, lens))},
                {"shadow", toThreePlaces(draw.shadow.toDouble())},
                {"x", draw.x},
                {"y", draw.y},
                {"rect", rectOf(draw.area)}};
    }

    static Json rectOf(PixelRect area) { return {area.left, area.top, area.width(), area.height()}; }
};

/// A relief is painted in many layers and slices, and is listed once, in the place of its first.
std::vector<Draw> withReliefsJoined(const std::vector<Draw>& draws) {
    std::vector<Draw> joined;
    std::map<Cell, std::size_t> reliefs;
    for (const Draw& draw : draws) {
        const auto* face = std::get_if<FaceDraw>(&draw);
        if (face != nullptr && face->kind == FaceDraw::Kind::Relief) {
            if (const auto [first, isNew] = reliefs.try_emplace(face->run.cell, joined.size()); !isNew) {
                PixelRect& area = std::get<FaceDraw>(joined[first->second]).area;
                area = boundsOf(area, face->area);
                continue;
            }
        }
        joined.push_back(draw);
    }
    return joined;
}

}  // namespace

Json toJson(const DrawList& list, const Table<Picture>& pictures) {
    const Describer describe{list.camera.lens, pictures};
    Json draws = Json::array();
    for (const FaceDraw& wall : list.walls) draws.push_back(describe(wall));
    for (const InlayDraw& inlay : list.inlays) draws.push_back(describe(inlay));
    for (const Draw& draw : withReliefsJoined(list.draws)) draws.push_back(std::visit(describe, draw));
    return {{"width", list.size().width}, {"height", list.size().height}, {"draws", std::move(draws)}};
}

}  // namespace cresset
