#include "import/warlock/fields.hpp"

#include <cmath>

namespace cresset::foreign::warlock {

xml::Value fieldOf(const xml::Element& element, std::string_view name) {
    if (const xml::Value attribute = element[name]) return attribute;
    const xml::Element* child = element.firstChild(name);
    if (child == nullptr) return {};
    return (*child)["value"] ? (*child)["value"] : child->text();
}

std::optional<double> parseDecimal(std::string_view text) {
    constexpr double most = 1e6;
    if (text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
    const auto number = parseNumber<double>(text);
    return number && std::abs(*number) <= most ? number : std::nullopt;
}

std::optional<double> decimalOf(const xml::Value& value) {
    if (value.text().empty()) return std::nullopt;
    const auto number = parseDecimal(value.text());
    return number ? number : value.mustBe("a number within the limit of -1000000 to 1000000");
}

std::optional<double> meanOf(const xml::Element& element, std::string_view name) {
    const xml::Element* stat = element.firstChild(name);
    const auto least = stat != nullptr ? decimalOf(fieldOf(*stat, "min")) : std::nullopt;
    const auto most = stat != nullptr ? decimalOf(fieldOf(*stat, "max")) : std::nullopt;
    if (least && most) return (*least + *most) / 2;
    if (least || most) return least ? least : most;
    return decimalOf(fieldOf(element, name));
}

Spot spotIn(const xml::Element& element) {
    const auto coordinate = [&](std::string_view name) {
        const xml::Value value = fieldOf(element, name);
        if (value.text().empty()) element.warning(fmt::format("<{}> has no {}, so that is 0", element.name(), name));
        return decimalOf(value).value_or(0);
    };
    return {coordinate("x"), coordinate("y")};
}

Direction facingIn(const xml::Element& element) {
    const long quarters = std::lround(decimalOf(fieldOf(element, "rot")).value_or(0) / 90);
    return allDirections.at((4 - quarters % 4) % 4);
}

}  // namespace cresset::foreign::warlock
