#include "content/read/fields.hpp"

#include <fmt/ranges.h>

#include "content/level.hpp"

namespace cresset {

void reportUnknown(const xml::Value& name, std::string_view noun, std::span<const std::string_view> names) {
    name.error(fmt::format("no {} {}{}", noun, inQuotes(name.text()), didYouMean(name.text(), names)));
}

std::optional<std::string> readProse(const xml::Value& text) {
    if (!text) return std::nullopt;
    return fmt::format("{}", fmt::join(split(text.text()), " "));
}

std::optional<Ticks> readDuration(const xml::Value& seconds) {
    const auto read = seconds.fixed(0_fx, 3600_fx);
    if (!read) return std::nullopt;
    return Ticks{std::max<std::int64_t>((std::int64_t{read->raw} * ticksPerSecond + Fixed::one / 2) / Fixed::one, 1)};
}

void updateLight(std::optional<Lamp>& lamp, const xml::Element& definition) {
    const xml::Element* light = definition.child("light");
    if (light == nullptr) return;
    light->allow({"colour", "color", "radius", "strength", "flicker", "height"});
    updateLamp(lamp ? *lamp : lamp.emplace(), *light);
}

void updateLamp(Lamp& lamp, const xml::Element& element) {
    update(lamp.colour, element["colour"].colour());
    update(lamp.colour, element["color"].colour());
    update(lamp.radius, element["radius"].fixed(0.25_fx, 32_fx));
    update(lamp.strength, element["strength"].fixed(0_fx, 16_fx));
    update(lamp.flicker, element["flicker"].fixed(0_fx, 1_fx));
    update(lamp.height, element["height"].fixed(0_fx, wallHeight));
}

}  // namespace cresset
