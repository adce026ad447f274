#include "content/read/fields.hpp"

#include <algorithm>

#include "content/level.hpp"

namespace cresset {

void reportUnknown(const xml::Value& name, std::string_view noun, std::string_view hint) {
    name.error(fmt::format("no {} {}{}", noun, inQuotes(name.text()), hint));
}

void reportRemoved(const xml::Value& name, std::string_view noun, const Location& removal) {
    name.error(
        fmt::format("the {} {} is removed at {}:{}", noun, inQuotes(name.text()), removal.file.string(), removal.line));
}

std::optional<std::string> readProse(const xml::Value& text) {
    if (!text) return std::nullopt;
    return text.onOneLine();
}

std::optional<Ticks> readDuration(const xml::Value& seconds) {
    const auto read = seconds.fixed(0_fx, 3600_fx);
    if (!read) return std::nullopt;
    return Ticks{std::max<std::int64_t>((std::int64_t{read->raw} * ticksPerSecond + Fixed::one / 2) / Fixed::one, 1)};
}

bool isRemoval(const xml::Element& element) {
    if (!element["remove"].flag().value_or(false)) return false;
    const bool saysMore = std::ranges::any_of(element.attributes(), [](const xml::Value& value) {
        return !sameWord(value.name(), "remove") && !sameWord(value.name(), "name");
    });
    if (saysMore || !element.children().empty()) element.warning("this is removed, so the rest of it does nothing");
    return true;
}

void updateLight(std::optional<Lamp>& lamp, const xml::Element& definition) {
    const xml::Element* light = definition.child("light");
    if (light == nullptr) return;
    if (isRemoval(*light)) return lamp.reset();
    updateLamp(lamp ? *lamp : lamp.emplace(), *light);
}

void updateLamp(Lamp& lamp, const xml::Element& element) {
    update(lamp.colour, element["colour"].colour());
    update(lamp.radius, element["radius"].fixed());
    update(lamp.strength, element["strength"].fixed());
    update(lamp.flicker, element["flicker"].fixed());
    update(lamp.height, element["height"].fixed(0_fx, wallHeight));
}

}  // namespace cresset
