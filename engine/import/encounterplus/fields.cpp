#include "import/encounterplus/fields.hpp"

#include "base/text.hpp"

namespace cresset::foreign::encounterplus {

std::vector<const xml::Element*> childrenNamed(const xml::Element& parent, std::string_view name) {
    std::vector<const xml::Element*> found;
    for (const xml::Element& child : parent.children()) {
        if (child.is(name)) found.push_back(&child);
    }
    return found;
}

xml::Value field(const xml::Element& parent, std::string_view name) {
    const xml::Element* child = parent.firstChild(name);
    return child == nullptr || child->text().text().empty() ? xml::Value() : child->text();
}

std::optional<Spot> positionOf(const xml::Element& element) {
    const auto x = field(element, "x").number(-pixelLimit, pixelLimit);
    const auto y = field(element, "y").number(-pixelLimit, pixelLimit);
    return x && y ? std::optional(Spot{*x, *y}) : std::nullopt;
}

std::string_view referenceIn(const xml::Element& parent, std::string_view name) {
    const xml::Element* child = parent.firstChild(name);
    if (child == nullptr) return {};
    return (*child)["ref"] ? (*child)["ref"].text() : child->text().text();
}

std::string_view targetOf(std::string_view reference, std::string_view kind) {
    const std::vector<std::string_view> parts = split(reference, "/");
    return parts.size() >= 2 && sameWord(parts[parts.size() - 2], kind) ? parts.back() : std::string_view();
}

void leaveOutOtherFields(Notes& notes, const xml::Element& element, xml::Names honoured) {
    const bool hasOwnLine = element.is("map") || element.is("module") || element.is("campaign");
    const std::string topic =
        hasOwnLine ? fmt::format("fields of <{}>", element.name()) : "fields of things on the map";
    const std::string prefix = hasOwnLine ? "" : fmt::format("{}/", element.name());
    const auto leaveOut = [&](std::string_view name) {
        // An id only tells the app's records apart.
        if (!sameWord(name, "id") && !honoured.has(name))
            notes.leftOut(element.location(), topic, prefix + std::string(name));
    };
    for (const xml::Value& attribute : element.attributes()) leaveOut(attribute.name());
    for (const xml::Element& child : element.children()) {
        const bool isEmpty = child.text().text().empty() && child.children().empty() && child.attributes().empty();
        if (!isEmpty) leaveOut(child.name());
    }
}

}  // namespace cresset::foreign::encounterplus
