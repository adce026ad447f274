// Reads a map's markers, tiles and lights.

#include <cmath>

#include "base/text.hpp"
#include "import/encounterplus/map_draft.hpp"

namespace cresset::foreign::encounterplus {
namespace {

/// In cells. None, with a note, if the element has no position.
std::optional<Spot> siteOf(const MapDraft& draft, const xml::Element& element) {
    const std::optional<Spot> pixel = positionOf(element);
    if (pixel) return draft.grid.inCells(*pixel);
    draft.notes().leftOut(element.location(), "things with no x and y", element.name());
    return std::nullopt;
}

/// Six digits, or eight with the alpha first.
Rgba colourOfLight(const xml::Value& value, Notes& notes) {
    const std::string_view digits = value.text().substr(value.text().starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const bool isHex = std::from_chars(digits.begin(), digits.end(), bits, 16).ptr == digits.end();
    if (!isHex || (digits.size() != 6 && digits.size() != 8)) {
        if (value) notes.approximated(value.location(), "a light whose colour can't be read is white", value.text());
        return {255, 255, 255};
    }
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return {byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

/// The spot itself, unless it is on the wrong side of a wall from the middle of its cell.
Spot onItsOwnSide(Spot spot, const Areas& areas) {
    const Spot middle = spotOf(areas.cellFor(spot));
    constexpr double most = 0.499;
    return {std::clamp(spot.x, middle.x - most, middle.x + most), std::clamp(spot.y, middle.y - most, middle.y + most)};
}

void addLight(MapDraft& draft, const xml::Element& light, Spot at, double feetToACell) {
    leaveOutOtherFields(draft.notes(), light, {"enabled", "radiusMin", "radiusMax", "color", "opacity", "x", "y"});
    const double bright = field(light, "radiusMin").number(0, pixelLimit).value_or(0);
    const double reach = std::max(field(light, "radiusMax").number(0, pixelLimit).value_or(0), bright);
    if (!field(light, "enabled").flag().value_or(true) || reach == 0) {
        return draft.notes().leftOut(light.location(), "lights that are off, or have no radius");
    }
    Rgba colour = colourOfLight(field(light, "color"), draft.notes());
    // The app lights all that is in reach; its opacity only says how strong the tint is.
    const double opacity = std::min(field(light, "opacity").number(0, pixelLimit).value_or(0.5), 1.0);
    const double strength = 0.8 + opacity * std::exchange(colour.a, 255) / 255 + 0.6 * bright / reach;
    draft.sketch.lights.push_back({light.location(), at, colour, reach / feetToACell, strength});
}

void addTile(MapDraft& draft, const xml::Element& tile, SourcePicture& picture, Spot at, const Areas& areas) {
    const double scale = field(tile, "scale").number(0, 1000).value_or(1);
    const auto length = [&](std::string_view name, int natural) {
        const double pixels = field(tile, name).number(-pixelLimit, pixelLimit).value_or(natural);
        return std::clamp(std::abs(pixels) * scale / draft.grid.pitch, 0.01, double{levelSideLimit});
    };
    const Spot size{length("width", picture.size.width), length("height", picture.size.height)};
    const double angle = std::fmod(field(tile, "rotation").number(-pixelLimit, pixelLimit).value_or(0), 360);
    const double opacity = std::min(field(tile, "opacity").number(0, pixelLimit).value_or(1), 1.0);
    if (!sameWord(field(tile, "layer").text(), "map")) {
        draft.sketch.props.push_back({.origin = tile.location(),
                                      .name = picture.file.path().stem(),
                                      .at = onItsOwnSide(at, areas),
                                      .picture = picture.file,
                                      .width = size.x});
        return draft.notes().approximated(tile.location(),
                                          "a tile above the map layer stands upright, with no rotation or opacity");
    }
    const Grid<sketch::Ground>& ground = draft.sketch.ground;
    if (at.x + size.x / 2 <= 0 || at.y + size.y / 2 <= 0 || at.x - size.x / 2 >= ground.width() ||
        at.y - size.y / 2 >= ground.height()) {
        return draft.notes().leftOut(tile.location(), "tiles that are off the map");
    }
    Tag& decal = draft.sketch.verbatim.emplace_back(Tag{"decal"}).set("image", nameInMod(draft.module.import, picture));
    decal.set("x", at.x).set("y", at.y).set("width", size.x).set("height", size.y);
    if (angle != 0) decal.set("angle", angle);
    if (opacity < 1) decal.set("opacity", opacity);
}

}  // namespace

void readMarkers(MapDraft& draft, const Areas& areas) {
    bool hasNamedStart = false;
    for (const xml::Element* marker : childrenNamed(draft.map, "marker")) {
        const bool isForEncounter = !targetOf(referenceIn(*marker, "content"), "encounter").empty();
        leaveOutOtherFields(draft.notes(), *marker, {"name", "label", "x", "y", isForEncounter ? "content" : ""});
        const std::optional<Spot> spot = siteOf(draft, *marker);
        if (!spot) continue;
        const std::string_view name = field(*marker, "name").text();
        const std::string_view label = field(*marker, "label").text();
        const std::string title(!name.empty() ? name : !label.empty() ? label : "Marker");
        const Cell cell = areas.cellFor(*spot);
        draft.inUse.push_back(cell);
        draft.sketch.places.push_back(
            {.origin = marker->location(), .name = title, .at = spotOf(cell), .isEntrance = !isForEncounter});
        const std::string note = label.empty() || label == title ? title : fmt::format("{}: {}", label, title);
        draft.sketch.sited.push_back({spotOf(cell), {"note", std::string(shortened(note, levelTextLimit))}});

        const bool isNamedStart = lowered(name).find("start") != std::string::npos;
        if (!draft.sketch.start || (isNamedStart && !hasNamedStart)) draft.sketch.start = spotOf(cell);
        hasNamedStart = hasNamedStart || isNamedStart;
    }
}

void readTiles(MapDraft& draft, const Areas& areas) {
    std::vector<std::pair<double, const xml::Element*>> tiles;
    for (const xml::Element* tile : childrenNamed(draft.map, "tile")) {
        tiles.emplace_back(field(*tile, "zIndex").number(-pixelLimit, pixelLimit).value_or(0), tile);
    }
    std::ranges::sort(tiles);  // Of two with one zIndex, the earlier has the lower address.
    for (const auto& [zIndex, tile] : tiles) {
        leaveOutOtherFields(draft.notes(), *tile,
                            {"x", "y", "width", "height", "scale", "rotation", "opacity", "layer", "zIndex", "hidden",
                             "asset", "light"});
        const xml::Element* asset = tile->firstChild("asset");
        const std::optional<Spot> at = siteOf(draft, *tile);
        if (!at || asset == nullptr || !field(*asset, "resource")) continue;
        leaveOutOtherFields(draft.notes(), *asset, {"resource"});
        if (field(*tile, "hidden").flag().value_or(false) || sameWord(field(*tile, "layer").text(), "dm")) {
            draft.notes().leftOut(tile->location(), "tiles that only the game master sees",
                                  field(*asset, "name").text());
        } else if (SourcePicture* picture = pictureNamed(draft.module, field(*asset, "resource"))) {
            addTile(draft, *tile, *picture, *at, areas);
        } else {
            draft.sketch.props.push_back(
                {tile->location(), std::string(field(*asset, field(*asset, "name") ? "name" : "resource").text()),
                 *at});
        }
    }
}

void readLights(MapDraft& draft, const Areas& areas) {
    const double feetToACell = field(draft.map, "gridScale").number(0.001, pixelLimit).value_or(5);
    for (const xml::Element& holder : draft.map.children()) {
        const xml::Element* light = holder.is("light")  ? &holder
                                    : holder.is("tile") ? holder.firstChild("light")
                                                        : nullptr;
        if (light == nullptr) continue;
        if (const std::optional<Spot> at = siteOf(draft, holder))
            addLight(draft, *light, onItsOwnSide(*at, areas), feetToACell);
    }
}

}  // namespace cresset::foreign::encounterplus
