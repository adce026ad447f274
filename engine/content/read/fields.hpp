// Reads of the kinds of field that databases and levels share.
#pragma once

#include "base/result.hpp"
#include "base/ticks.hpp"
#include "content/catalogue.hpp"
#include "content/name_hints.hpp"
#include "content/prop_kind.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Leaves `field` as it is if nothing was read, which is how a patch changes only what it gives.
template <class Field, class Read>
void update(Field& field, const std::optional<Read>& read) {
    if (read) field = *read;
}

template <class Field>
void update(std::optional<Field>& field, const std::optional<Field>& read) {
    if (read) field = read;
}

/// Reports that there is no `noun` by this name. `hint` ends the message.
void reportUnknown(const xml::Value& name, std::string_view noun, std::string_view hint);

void reportRemoved(const xml::Value& name, std::string_view noun, const Location& removal);

/// Gives none for an absent name, and reports an unknown one.
template <class T>
Id<T> lookUp(const Catalogue<T>& catalogue, const xml::Value& name, std::string_view noun) {
    if (!name) return {};
    const Id<T> id = catalogue.find(name.text());
    if (id || !catalogue.isWhole) return id;
    if (const auto removal = catalogue.removals.find(lowered(name.text())); removal != catalogue.removals.end()) {
        reportRemoved(name, noun, removal->second);
    } else {
        reportUnknown(name, noun, name.hasRoomForError() ? hintAmong(catalogue, name.text()) : "");
    }
    return id;
}

/// Leaves `id` as it is for an absent name.
template <class T>
void updateId(Id<T>& id, const Catalogue<T>& catalogue, const xml::Value& name, std::string_view noun) {
    if (name) id = lookUp(catalogue, name, noun);
}

/// Text that may be wrapped and indented in the file, as one line.
std::optional<std::string> readProse(const xml::Value& text);

/// Written in seconds. At least one tick.
std::optional<Ticks> readDuration(const xml::Value& seconds);

/// Whether it says remove="yes".
bool isRemoval(const xml::Element& element);

/// Takes in the attributes that describe a light.
void updateLamp(Lamp& lamp, const xml::Element& element);

/// Takes in the <light> of a definition, if it has one.
void updateLight(std::optional<Lamp>& lamp, const xml::Element& definition);

}  // namespace cresset
