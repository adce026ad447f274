#include "content/read/fields.hpp"

#include "content/level.hpp"

namespace cresset {

void reportUnknown(const xml::Value& name, std::string_view noun, std::span<const std::string_view> names) {
    name.error(fmt::format("no {} {}{}", noun, inQuotes(name.text()), didYouMean(name.text(), names)));
}

std::optional<Ticks> readDuration(const xml::Value& seconds) {
    const auto read = seconds.fixed(0_fx, 500_fx);
    if (!read) return std::nullopt;
    return Ticks{std::max((*read * ticksPerSecond).rounded(), 1)};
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
