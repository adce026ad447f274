// Finds what foreign names stand for in the mapping database, and scales foreign numbers.
#pragma once

#include "import/sketch.hpp"

namespace cresset::foreign {

enum class Role : std::uint8_t { Monster, Item, Prop, Wall, Floor };

/// The counterpart with the longest phrase that `name` holds; of equals the last in the name, and then a later mod's.
/// Null if none of that role has one.
const Counterpart* counterpartOf(const Content& content, std::string_view name, Role role);

/// The counterpart for any name; of several, a later mod's. Null if none of that role is one.
const Counterpart* standInFor(const Content& content, Role role);

/// The look that `name` has as a wall or a floor. Empty if it has none, or the theme lacks it.
std::string lookFor(const Content& content, const Theme& theme, std::string_view name, Role role);

/// As the mapping database has it; with no entry there, it scales nothing.
ForeignFormat formatNamed(const Content& content, std::string_view name);

const Theme& themeOf(const Content& content, const ForeignFormat& format, const Sketch& sketch);

/// None if the scale is empty.
std::optional<double> scaled(const Scale& scale, std::optional<double> foreign);

/// The nearest whole number from `low` to `high`.
int wholeWithin(double value, int low, int high);

}  // namespace cresset::foreign
