// Any bytes as XML and back, and a hash of what an element says.
#pragma once

#include "xml/element.hpp"

namespace cresset {

/// ` name="value"`. Whatever a reader of XML would trim, change or refuse is written as %XX.
std::string attributeText(std::string_view name, std::string_view value);
/// The value that `attributeText` was given.
std::string storedText(const xml::Value& attribute);

/// Two digits a byte, on indented lines.
std::string hexLines(std::string_view bytes);
/// None unless it is all pairs of digits and white space.
std::optional<std::string> bytesOfHex(std::string_view lines);

/// Of its names, attributes and words, but not of layout, comments, or its own attribute `leftOut`.
std::uint64_t elementHash(const xml::Element& element, std::string_view leftOut = {});

/// Its attributes and children as XML, on one line.
std::string elementText(const xml::Element& element);

}  // namespace cresset
