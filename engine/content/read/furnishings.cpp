// Reads what stands and lies in a level: props, lights, places and items.

#include "content/read/fields.hpp"
#include "content/read/items.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

Slot slotOf(const xml::Element& element) {
    const xml::Value slot = element["slot"];
    return sameWord(slot.text(), "center") ? Slot::Centre : slot.choice<Slot>(slotNames).value_or(Slot::Centre);
}

/// From the middle of the cell: a `slot`, moved by `dx` and `dy`.
Point offsetOf(const xml::Element& element, Point start = {}) {
    const Point offset = start + offsetOf(slotOf(element)) +
                         Point{element["dx"].fixed().value_or(0_fx), element["dy"].fixed().value_or(0_fx)};
    // A hair inside, so that it is always in the cell that it is filed under.
    constexpr Fixed most = 0.499_fx;
    return {std::clamp(offset.x, -most, most), std::clamp(offset.y, -most, most)};
}

}  // namespace

void readProp(LevelDraft& draft, const xml::Element& element) {
    const Id<PropKind> id = lookUp(draft.content.props, element["ref"], "prop");
    const auto cell = draft.openCellOf(element);
    const auto side = element["side"].direction();
    const auto facing = element["facing"].direction();
    const auto blocks = element["blocks"].flag();
    const Fixed wallGap = id ? draft.content.props[id].wallGap : 0_fx;
    const Point offset = offsetOf(element, side ? unitTo(*side) * (0.5_fx - wallGap) : Point{});
    if (!id || !cell) return;

    const PropKind& kind = draft.content.props[id];
    draft.level.props.push_back({*cell, offset, facing.value_or(side ? opposite(*side) : Direction::North), id});
    if (blocks.value_or(kind.blocks)) draft.level.tiles[*cell].isBlocked = true;
    if (kind.lamp) draft.level.lights.push_back({*cell, offset, *kind.lamp});
}

void readLight(LevelDraft& draft, const xml::Element& element) {
    Lamp lamp;
    updateLamp(lamp, element);
    const Point offset = offsetOf(element);
    if (const auto cell = draft.openCellOf(element)) draft.level.lights.push_back({*cell, offset, lamp});
}

void readPlace(LevelDraft& draft, const xml::Element& element) {
    const xml::Element* area = element.child("area");
    const Area shownIn = area != nullptr ? draft.areaOf(*area) : Area{};
    const auto name = element["name"].word();
    const auto facing = element["facing"].direction();
    const auto cell = facing ? draft.openCellOf(element) : draft.cellOf(element);
    if (!name || !cell) return;
    const auto [first, isNew] = draft.placeLines.try_emplace(lowered(*name), element.line());
    if (!isNew) element.error(fmt::format("there is a place {} on line {} already", inQuotes(*name), first->second));
    draft.level.places.push_back({*name, *cell, facing, shownIn});
}

void readNote(LevelDraft& draft, const xml::Element& element) {
    std::string text = textOf(element.text());
    if (const auto cell = draft.cellOf(element)) draft.level.markers.push_back({*cell, std::move(text)});
}

void readFloorItem(LevelDraft& draft, const xml::Element& element) {
    const Item item = readItem(element, draft.content);
    const Slot slot = slotOf(element);
    if (const auto cell = draft.openCellOf(element)) draft.level.items.push_back({*cell, slot, item});
}

std::vector<Item> readContents(const LevelDraft& draft, const xml::Element& holder) {
    std::vector<Item> items;
    for (const xml::Element& element : holder.children()) {
        if (!element.is("item")) continue;
        items.push_back(readItem(element, draft.content));
    }
    return items;
}

}  // namespace cresset
