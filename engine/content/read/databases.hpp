// The database files of all mods, and the rules that every kind of definition shares: patching and `extends`.
#pragma once

#include <map>

#include "content/catalogue.hpp"
#include "content/mods.hpp"
#include "xml/document.hpp"

namespace cresset {

/// One mod's say about a definition.
struct Part {
    const xml::Element* element = nullptr;
    Layer layer = 0;
};

struct Definition {
    std::string name;
    std::string_view title;   ///< The last that it is given, for hints.
    xml::Value extends;       ///< Absent if it starts from the defaults.
    std::vector<Part> parts;  ///< The earliest mod's first.
    bool isSound = true;      ///< False if its `extends` has had an error, which explains whatever it lacks.
    const xml::Element* removal = nullptr;  ///< What has taken it out of the game, if anything has.
};

/// One that extends nothing, and so must give all that is required.
struct NewDefinition {
    const xml::Element& first;  ///< The element that it starts with.
    std::span<const Definition> fellows;

    /// It may be a patch with a misspelt name, so the nearest of its fellows is suggested.
    void reportLack(std::string_view what) const;
};

class Databases {
public:
    Databases(const Mods& mods, Problems& problems);

    /// Every element of this name, the earliest mod's first.
    std::vector<Part> partsNamed(std::string_view element) const;

    /// Every definition of one kind, each after what it extends.
    const std::vector<Definition>& parentsFirst(std::string_view element) const;

    /// Builds each definition of one kind: `apply(T&, const Part&)` takes in one part, on top of the earlier ones and
    /// of what it extends, and `finish(T&, const NewDefinition&)` then reports what it still lacks.
    template <class T, class Apply, class Finish>
    Catalogue<T> resolve(std::string_view element, const Apply& apply, const Finish& finish) const {
        Catalogue<T> catalogue;
        catalogue.isWhole = isWhole_;
        Catalogue<T> removed;  // Others may still extend these.
        const std::vector<Definition>& definitions = parentsFirst(element);
        catalogue.reserve(definitions.size());
        for (const Definition& definition : definitions) {
            const Catalogue<T>& elders =
                definition.extends && removed.find(definition.extends.text()) ? removed : catalogue;
            const Id<T> parent = definition.extends ? elders.find(definition.extends.text()) : Id<T>{};
            T value = parent ? elders[parent] : T{};
            if constexpr (requires { value.title; }) {
                // With no title of its own or of a parent's, it goes by its own name.
                if (value.title == value.name) value.title = definition.name;
            }
            value.name = definition.name;
            for (const Part& part : definition.parts) apply(value, part);
            if (isWhole_ && definition.isSound && !parent)
                finish(value, NewDefinition{*definition.parts.front().element, definitions});
            if (definition.removal != nullptr) {
                catalogue.removals[lowered(definition.name)] = definition.removal->location();
            }
            (definition.removal != nullptr ? removed : catalogue).add(std::move(value));
        }
        return catalogue;
    }

    /// The same for a kind that can lack nothing.
    template <class T, class Apply>
    Catalogue<T> resolve(std::string_view element, const Apply& apply) const {
        return resolve<T>(element, apply, [](const T&, const NewDefinition&) {});
    }

    /// Just the names, under the ids that `resolve` gives them, for definitions that refer to each other.
    template <class T>
    Catalogue<T> declare(std::string_view element) const {
        return resolve<T>(element, [](T&, const Part&) {});
    }

private:
    std::vector<Definition> ordered(std::string_view element) const;
    void addFile(xml::Document document, Layer layer);

    std::vector<xml::Document> documents_;
    std::map<std::string_view, std::vector<Part>> parts_;                  ///< By their elements' names.
    mutable std::map<std::string_view, std::vector<Definition>> ordered_;  ///< A kind is declared, and later read.
    bool isWhole_;
};

}  // namespace cresset
