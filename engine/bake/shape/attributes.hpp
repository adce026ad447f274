// Reads of attributes as the shape baker's types. An absent or bad value gives the fallback.
#pragma once

#include <span>
#include <vector>

#include <fmt/core.h>

#include "bake/floats.hpp"
#include "bake/named.hpp"
#include "bake/shape/path.hpp"
#include "base/text.hpp"
#include "xml/element.hpp"

namespace cresset::bake::shape {

Vec3 vectorOf(const xml::Value& value);
/// One number may stand for all three.
Vec3 extentOf(const xml::Value& value, float fallback = 1);
/// In linear light.
std::optional<Vec3> colourOf(const xml::Value& value);
/// "x y z size, x y z size". Empty if the value is absent or bad.
Path pathOf(const xml::Value& value);
/// "x y, x y, x y". Empty if the value is absent or bad.
Outline outlineOf(const xml::Value& value, std::size_t fewest);

/// The attributes of a part, as the `<change>`s of a pose leave them. A later change wins.
class Attributes {
public:
    /// Warns of what a change gives that the part can't have.
    Attributes(const xml::Element& element, std::span<const xml::Element* const> changes);

    bool is(std::string_view name) const { return element_.is(name); }
    xml::Value operator[](std::string_view name) const;

private:
    const xml::Element& element_;
    std::span<const xml::Element* const> changes_;
};

/// What `name` names. If that is nothing, reports it and gives an empty T.
template <class T>
T lookUp(const Named<T>& known, const xml::Value& name, std::string_view noun) {
    if (!name) return {};
    if (const auto found = known.find(name.text()); found != known.end()) return found->second;
    name.error(fmt::format("unknown {} {}{}", noun, inQuotes(name.text()), suggestionFor(name, known)));
    return {};
}

/// Reports a name that is taken.
template <class T>
void enter(Named<T>& known, const xml::Value& name, T thing, std::string_view noun) {
    const auto word = name.word();
    if (word && !known.emplace(*word, std::move(thing)).second) {
        name.error(fmt::format("a second {} named {}", noun, inQuotes(*word)));
    }
}

}  // namespace cresset::bake::shape
