#include "regress/draw_record.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "view/draw_json.hpp"

namespace cresset::regress {
namespace {

using Json = nlohmann::json;

/// In pixels. Past anything that the renderer gives, and short of what would overflow a rectangle's far edge.
constexpr int farOff = (1 << 30) - 1;

std::string oneLine(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

int wholeNumber(const Json& value) {
    return static_cast<int>(std::clamp<double>(value.get<double>(), -farOff, farOff));
}

PixelRect areaFrom(const Json& rect) {
    const int left = wholeNumber(rect.at(0));
    const int top = wholeNumber(rect.at(1));
    return {left, top, left + std::max(wholeNumber(rect.at(2)), 0), top + std::max(wholeNumber(rect.at(3)), 0)};
}

RecordedDraw drawFrom(const Json& draw) {
    return {.kind = draw.at("kind").get<std::string>(),
            .id = draw.value("id", ""),
            .cell = {wholeNumber(draw.at("cell").at(0)), wholeNumber(draw.at("cell").at(1))},
            .slot = draw.value("slot", ""),
            .side = draw.value("side", ""),
            .view = draw.value("view", ""),
            .image = draw.value("image", ""),
            .isMirrored = draw.value("flipped", false),
            .scale = draw.value("scale", 0.0),
            .shadow = draw.value("shadow", 0.0),
            .x = draw.contains("x") ? wholeNumber(draw["x"]) : 0,
            .y = draw.contains("y") ? wholeNumber(draw["y"]) : 0,
            .area = draw.contains("rect") ? areaFrom(draw["rect"]) : PixelRect{}};
}

}  // namespace

std::string recordText(const DrawList& list, const Table<Picture>& pictures) {
    const nlohmann::ordered_json record = toJson(list, pictures);
    std::vector<std::string> lines;
    for (const auto& draw : record["draws"]) lines.push_back("\n  " + oneLine(draw));
    return fmt::format("{{\"width\": {}, \"height\": {}, \"draws\": [{}\n]}}\n", list.size().width, list.size().height,
                       fmt::join(lines, ","));
}

std::optional<std::vector<RecordedDraw>> parseRecord(std::string_view text) {
    try {
        const Json record = Json::parse(text);
        if (!record.at("draws").is_array()) return std::nullopt;
        std::vector<RecordedDraw> draws;
        for (const Json& draw : record["draws"]) draws.push_back(drawFrom(draw));
        return draws;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

bool sameRecord(std::string_view a, std::string_view b) {
    const auto parsed = [](std::string_view text) { return Json::parse(text, nullptr, false); };
    const Json first = parsed(a);
    return !first.is_discarded() && first == parsed(b);
}

}  // namespace cresset::regress
