// Reads the conditions that an <attack> and a <when> share.
#pragma once

#include "content/monster_kind.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Takes in the conditions, and reports those that can never hold together.
void updateCircumstances(Circumstances& when, const xml::Element& element, const MonsterKind& monster);

/// As `ParamValue` holds it.
std::optional<int> readParam(const Param& param, const xml::Value& value);

}  // namespace cresset
