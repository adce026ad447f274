// What a kind of file may hold. One such description feeds the loader's checks, the schema and the reference tables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cresset::xml {

/// What the text of an attribute or an element may be.
struct ValueType {
    enum class Kind : std::uint8_t { Text, Integer, Number, Flag, Colour, Direction, Choice };

    Kind kind = Kind::Text;
    double low = 0;  ///< Of each number.
    double high = 0;
    std::size_t fewest = 1;  ///< Numbers in a list.
    std::size_t most = 1;
    std::vector<std::string_view> choices;
    std::string_view label;    ///< What the reference calls it, such as "time". Empty to spell it out.
    std::string_view pattern;  ///< For a schema, of text whose reader has a small grammar of its own.
};

/// An attribute, an element, or a set of both that several elements share.
struct Form {
    std::vector<std::string_view> names;        ///< Several, if they are alike in all that is described here.
    std::string_view otherSpelling;             ///< Is read as the first name, as "color" is for "colour".
    std::vector<std::string_view> mistakenFor;  ///< What people write when they mean this, as "health" for "life".
    std::string about;
    std::string_view usual;         ///< The default, in words or as it would be written. Empty for none.
    std::optional<ValueType> type;  ///< None for an element that holds no text.
    bool isRequired = false;
    bool repeats = false;
    bool takesAnyAttribute = false;  ///< Its reader checks those that aren't described.
    bool takesAnything = false;      ///< The same for all that is inside it.

    std::vector<const Form*> ownAttributes;
    std::vector<const Form*> ownChildren;
    std::vector<const Form*> shares;
    // Its own, and then those that it shares.
    std::vector<const Form*> attributes;
    std::vector<const Form*> children;
    /// Every spelling of each of those, side by side for a quick search.
    using Index = std::vector<std::pair<std::string_view, const Form*>>;
    Index attributeIndex;
    Index childIndex;

    std::string_view name() const { return names.front(); }
    /// In any letter case, and in its other spelling too.
    bool isNamed(std::string_view word) const;
    // Null for an unknown name.
    const Form* attribute(std::string_view word) const;
    const Form* child(std::string_view word) const;
    /// Once `attributes` and `children` are whole.
    void makeIndex();
};

/// A kind of file.
struct Format {
    std::string_view name;  ///< A noun, such as "level".
    std::string about;
    int version = 1;
    std::vector<const Form*> roots;
    bool takesAnyRoot = false;  ///< The names of its one root are then only the usual ones.
};

}  // namespace cresset::xml
