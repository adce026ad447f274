// Reads the conditions that an <attack> and a <when> share.
#pragma once

#include <algorithm>

#include "content/monster_kind.hpp"
#include "xml/element.hpp"

namespace cresset {

inline constexpr auto circumstanceAttributes =
    std::to_array<std::string_view>({"life_below", "life_above", "party_within", "party_beyond", "hurt", "in_light",
                                     "seen", "alone", "param", "is", "at_least", "at_most"});

/// `names`, and then `circumstanceAttributes`.
template <std::size_t Count>
constexpr auto withCircumstances(const std::array<std::string_view, Count>& names) {
    std::array<std::string_view, Count + circumstanceAttributes.size()> all{};
    std::ranges::copy(circumstanceAttributes, std::ranges::copy(names, all.begin()).out);
    return all;
}

/// Takes in those attributes, and reports conditions that can never hold together.
void updateCircumstances(Circumstances& when, const xml::Element& element, const MonsterKind& monster);

/// As `ParamValue` holds it.
std::optional<int> readParam(const Param& param, const xml::Value& value);

}  // namespace cresset
