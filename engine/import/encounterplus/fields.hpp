// The values of Encounter+, which are the texts of child elements. An empty one counts as absent.
#pragma once

#include "import/notes.hpp"
#include "import/sketch.hpp"

namespace cresset::foreign::encounterplus {

/// Of any position or length, in pixels, either way from 0.
inline constexpr double pixelLimit = 10'000'000;

std::vector<const xml::Element*> childrenNamed(const xml::Element& parent, std::string_view name);
xml::Value field(const xml::Element& parent, std::string_view name);
/// Its <x> and <y>, in pixels; none unless it has both.
std::optional<Spot> positionOf(const xml::Element& element);
/// The `ref` of a child such as <content ref="/page/cave"/>, or else that child's text.
std::string_view referenceIn(const xml::Element& parent, std::string_view name);
/// "cave" for "/page/cave" if `kind` is "page"; else empty.
std::string_view targetOf(std::string_view reference, std::string_view kind);

/// Reports each attribute and child that holds something and isn't `honoured`.
void leaveOutOtherFields(Notes& notes, const xml::Element& element, xml::Names honoured);

}  // namespace cresset::foreign::encounterplus
