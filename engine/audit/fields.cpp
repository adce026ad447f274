#include "audit/fields.hpp"

#include <fmt/format.h>

namespace cresset::audit {

std::optional<std::string> keyOf(const xml::Element& field) {
    std::string kind = lowered(field.name());
    if (!field.form().repeats) return kind;
    const xml::Value name = field.is("resists") ? field["type"] : field["name"];
    const std::string_view word = field.is("param") ? field.text().text() : name.text();
    return word.empty() ? std::nullopt : std::optional(kind + " " + lowered(word));
}

std::string written(const xml::Value& attribute) {
    return fmt::format(R"({}="{}")", lowered(attribute.name()), attribute.onOneLine());
}

std::string childrenOf(const xml::Element& field) {
    std::string text;
    for (const xml::Element& child : field.children()) {
        const std::string name = lowered(child.name());
        text += "<" + name;
        for (const xml::Value& attribute : child.attributes()) text += " " + written(attribute);
        const std::string inside = child.text().onOneLine() + childrenOf(child);
        text += inside.empty() ? "/>" : fmt::format(">{}</{}>", inside, name);
    }
    return text;
}

}  // namespace cresset::audit
