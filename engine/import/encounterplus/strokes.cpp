#include "import/encounterplus/strokes.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "import/encounterplus/fields.hpp"

namespace cresset::foreign::encounterplus {
namespace {

void refuseSegments(const xml::Element& where) {
    where.error(fmt::format("the map's walls are past the limit of {} segments", levelThingLimit));
}

/// The first of `names` if the field is absent, or is a word that a later version of the app has added.
template <class Enum>
Enum wordIn(const xml::Element& wall, std::string_view name, xml::Names names, Notes& notes) {
    const xml::Value value = field(wall, name);
    const auto found = std::ranges::find_if(names, [&](std::string_view each) { return sameWord(each, value.text()); });
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    if (value) {
        notes.approximated(value.location(), fmt::format("an unknown <{}> of a wall is {}", name, names[0]),
                           value.text());
    }
    return {};
}

Stroke strokeOfWall(const xml::Element& wall, Notes& notes) {
    leaveOutOtherFields(notes, wall, {"data", "type", "door"});
    Stroke stroke{
        &wall,
        wordIn<WallType>(wall, "type", {"normal", "door", "secretDoor", "invisible", "terrain", "ethereal"}, notes),
        wordIn<DoorState>(wall, "door", {"closed", "open", "locked"}, notes)};
    const xml::Value data = field(wall, "data");
    const Result<std::vector<double>> numbers = parseNumbers(data.text());
    if (!numbers || numbers->size() % 2 != 0) {
        data.error(fmt::format("can't read this wall: {}", numbers ? "its last x has no y" : numbers.error()));
        return stroke;
    }
    const std::vector<double>& xy = *numbers;
    for (std::size_t i = 2; i < xy.size(); i += 2)
        stroke.segments.push_back({{xy[i - 2], xy[i - 1]}, {xy[i], xy[i + 1]}});
    if (stroke.segments.empty()) notes.leftOut(wall.location(), "walls with fewer than two points");
    return stroke;
}

/// In pixels. None for another unit, such as a percentage.
std::optional<double> lengthOf(const xml::Value& value) {
    std::string_view text = value.text();
    if (text.ends_with("px")) text.remove_suffix(2);
    const std::optional<double> length = parseNumber<double>(text);
    return length && *length > 0 && std::isfinite(*length) ? length : std::nullopt;
}

/// Its corner, and its width and height.
std::optional<std::pair<Spot, Spot>> viewBoxOf(const xml::Element& svg) {
    const std::vector<double> box = parseNumbers(svg["viewBox"].text()).value_or(std::vector<double>());
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) return std::nullopt;
    return std::pair(Spot{box[0], box[1]}, Spot{box[2], box[3]});
}

/// Fits the viewBox into the middle of the canvas.
Transform viewOf(const xml::Element& svg) {
    const auto box = viewBoxOf(svg);
    if (!box) return {};
    const auto [corner, extent] = *box;
    const Spot size = *sizeOfCanvas(svg);
    Spot scale{size.x / extent.x, size.y / extent.y};
    if (!sameWord(svg["preserveAspectRatio"].text(), "none")) scale.x = scale.y = std::min(scale.x, scale.y);
    return {.a = scale.x,
            .d = scale.y,
            .e = (size.x - extent.x * scale.x) / 2 - corner.x * scale.x,
            .f = (size.y - extent.y * scale.y) / 2 - corner.y * scale.y};
}

/// Empty if the element leaves it to its parent.
std::string strokeColourOf(const xml::Element& element) {
    std::string colour(element["stroke"].text());
    for (const std::string_view rule : split(element["style"].text(), ";")) {
        const std::vector<std::string_view> parts = split(rule, ":");
        if (parts.size() == 2 && sameWord(parts[0], "stroke")) colour = parts[1];
    }
    std::erase(colour, ' ');
    return lowered(colour);
}

class CanvasReader {
public:
    /// What an element takes from those round it.
    struct Setting {
        Transform transform;
        bool isWall = false;
        bool isCyan = false;
    };

    explicit CanvasReader(Notes& notes) : notes_(notes) {}

    void visit(const xml::Element& element, Setting setting) {
        constexpr auto cyans = std::to_array<std::string_view>({"#00ffff", "#0ff", "cyan", "aqua", "rgb(0,255,255)"});
        if (count_ > levelThingLimit) return;
        const Result<Transform> own = parseTransform(element["transform"].text());
        if (!own) return element["transform"].error(fmt::format("can't read this transform: {}", own.error()));
        setting.transform = setting.transform.after(*own);
        if (const xml::Value classes = element["class"]) {
            setting.isWall =
                std::ranges::any_of(split(classes.text()), [](auto word) { return sameWord(word, "wall"); });
        }
        if (const std::string colour = strokeColourOf(element); !colour.empty()) {
            setting.isCyan = std::ranges::count(cyans, colour) > 0;
        }
        if (element.is("svg") || element.is("g")) {
            for (const xml::Element& child : element.children()) visit(child, setting);
        } else if (element.is("path") && setting.isWall) {
            addWall(element, setting);
        } else {
            notes_.leftOut(element.location(), "what the canvas has besides paths of the class \"wall\"");
        }
    }

    std::vector<Stroke> take() { return std::move(strokes_); }

private:
    void addWall(const xml::Element& path, const Setting& setting) {
        Result<Outline> outline = parsePath(path["d"].text(), levelThingLimit - count_);
        if (!outline) return path["d"].error(fmt::format("can't read this path: {}", outline.error()));
        count_ += outline->sourceCount;
        if (count_ > levelThingLimit) return refuseSegments(path);
        const auto isSane = [](Spot spot) { return std::abs(spot.x) <= pixelLimit && std::abs(spot.y) <= pixelLimit; };
        for (Segment& segment : outline->segments) {
            segment = {setting.transform(segment.from), setting.transform(segment.to)};
            if (isSane(segment.from) && isSane(segment.to)) continue;
            return path.error(fmt::format("this path goes past the limit of {:.0f} pixels", pixelLimit));
        }
        if (outline->segments.empty()) return;
        strokes_.push_back({.origin = &path,
                            .type = setting.isCyan ? WallType::Door : WallType::Normal,
                            .segments = std::move(outline->segments)});
    }

    Notes& notes_;
    std::vector<Stroke> strokes_;
    std::size_t count_ = 0;
};

}  // namespace

std::vector<Stroke> strokesOfWalls(const xml::Element& map, Notes& notes) {
    std::vector<Stroke> strokes;
    std::size_t count = 0;
    for (const xml::Element* wall : childrenNamed(map, "wall")) {
        Stroke stroke = strokeOfWall(*wall, notes);
        count += stroke.segments.size();
        if (count > levelThingLimit) {
            refuseSegments(*wall);
            return {};
        }
        if (!stroke.segments.empty()) strokes.push_back(std::move(stroke));
    }
    return strokes;
}

std::vector<Stroke> strokesOfCanvas(const xml::Element& svg, Notes& notes) {
    if (!svg.is("svg")) {
        svg.error(fmt::format("the canvas starts with {}, not <svg>", inQuotes(svg.name())));
        return {};
    }
    CanvasReader reader(notes);
    reader.visit(svg, {viewOf(svg)});
    return reader.take();
}

std::optional<Spot> sizeOfCanvas(const xml::Element& svg) {
    const std::optional<double> width = lengthOf(svg["width"]);
    const std::optional<double> height = lengthOf(svg["height"]);
    if (width && height) return Spot{*width, *height};
    const auto box = viewBoxOf(svg);
    return box ? std::optional(box->second) : std::nullopt;
}

}  // namespace cresset::foreign::encounterplus
