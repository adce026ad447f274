// Values as Warlock's Gauntlet reads them.
#pragma once

#include "import/sketch.hpp"
#include "xml/element.hpp"

namespace cresset::foreign::warlock {

/// An attribute, or else the first child of that name: its text, or its `value`.
xml::Value fieldOf(const xml::Element& element, std::string_view name);

/// "20.0f" too. None for anything that is no number, or is too large for any map.
std::optional<double> parseDecimal(std::string_view text);

/// The same, with an error for a bad one.
std::optional<double> decimalOf(const xml::Value& value);

/// Halfway between the `min` and the `max` of the child of that name.
std::optional<double> meanOf(const xml::Element& element, std::string_view name);

/// A missing x or y is 0.
Spot spotIn(const xml::Element& element);

/// The nearest to `rot`, which is in degrees anticlockwise from north.
Direction facingIn(const xml::Element& element);

}  // namespace cresset::foreign::warlock
