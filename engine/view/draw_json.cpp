#include "view/draw_json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "view/figures.hpp"

namespace cresset {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 4> faceKindNames{"wall", "door", "frame", "panel"};
constexpr std::array<std::string_view, 3> figureKindNames{"item", "prop", "monster"};

double toThreePlaces(double value) { return std::round(value * 1000) / 1000; }

struct Describer {
    const Lens& lens;
    const Table<Picture>& pictures;

    Json operator()(const FaceDraw& draw) const {
        return {{"kind", faceKindNames[static_cast<std::size_t>(draw.kind)]},
                {"cell", {draw.onMap.x, draw.onMap.y}},
                {"side", nameOf(draw.run.side)},
                {"image", pictures[draw.picture].name},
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

    static Json rectOf(Rect area) { return {area.left, area.top, area.width(), area.height()}; }
};

}  // namespace

Json toJson(const DrawList& list, const Table<Picture>& pictures) {
    const Describer describe{list.camera.lens, pictures};
    Json draws = Json::array();
    for (const FaceDraw& wall : list.walls) draws.push_back(describe(wall));
    for (const Draw& draw : list.draws) draws.push_back(std::visit(describe, draw));
    return {{"width", list.size().width}, {"height", list.size().height}, {"draws", std::move(draws)}};
}

}  // namespace cresset
