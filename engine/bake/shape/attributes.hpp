// Range-checked reads of attributes as the shape baker's types. An absent or bad value gives the fallback.
#pragma once

#include <map>

#include <fmt/core.h>

#include "bake/shape/path.hpp"
#include "base/text.hpp"
#include "xml/element.hpp"

namespace cresset::bake::shape {

struct Range {
    double low = 0;
    double high = 0;
};

inline constexpr Range shares{0, 1};
inline constexpr Range coordinates{-1000, 1000};
inline constexpr Range sizes{0.01, 1000};
inline constexpr Range margins{0, 100};
inline constexpr Range angles{-360, 360};
inline constexpr Range scales{0.01, 100};

inline constexpr std::size_t pointLimit = 64;

float numberOf(const xml::Value& value, Range range, float fallback = 0);
Vec3 vectorOf(const xml::Value& value, Range range);
/// One number may stand for all three.
Vec3 extentOf(const xml::Value& value, Range range, float fallback = 1);
/// In linear light.
std::optional<Vec3> colourOf(const xml::Value& value);
/// "x y z size, x y z size". Empty if the value is absent or bad.
Path pathOf(const xml::Value& value);
/// "x y, x y, x y". Empty if the value is absent or bad.
Outline outlineOf(const xml::Value& value, std::size_t fewest);

/// The attributes of a part, as the `<change>` of a pose leaves them.
class Attributes {
public:
    Attributes(const xml::Element& element, const xml::Element* change) : element_(element), change_(change) {}

    bool is(std::string_view name) const { return element_.is(name); }
    xml::Value operator[](std::string_view name) const { return isChanged(name) ? (*change_)[name] : element_[name]; }
    xml::Value required(std::string_view name) const {
        return isChanged(name) ? (*change_)[name] : element_.required(name);
    }
    /// Warns about any attribute that is neither among `own` nor one that every part has.
    void allow(xml::Names own) const;

private:
    bool isChanged(std::string_view name) const { return change_ != nullptr && (*change_)[name]; }

    const xml::Element& element_;
    const xml::Element* change_;
};

/// Things that a file names, by name.
template <class T>
using Named = std::map<std::string, T, std::less<>>;

/// What `name` names. If that is nothing, reports it and gives an empty T.
template <class T>
T lookUp(const Named<T>& known, const xml::Value& name, std::string_view noun) {
    if (!name) return {};
    if (const auto found = known.find(name.text()); found != known.end()) return found->second;
    std::vector<std::string_view> names;
    if (name.hasRoomForError()) {
        for (const auto& entry : known) names.emplace_back(entry.first);
    }
    name.error(fmt::format("unknown {} {}{}", noun, inQuotes(name.text()), didYouMean(name.text(), names)));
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
