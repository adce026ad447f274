// A definition's fields as they are written, for telling which of them a later patch changes.
#pragma once

#include "xml/element.hpp"

namespace cresset::audit {

/// Such as "life", "attack sting" or "resists fire": a later field with the same key changes this one. None for an
/// entry of a list that has no name, which only adds to the list.
std::optional<std::string> keyOf(const xml::Element& field);

/// `name="text"`.
std::string written(const xml::Value& attribute);

/// Its children as XML, on one line.
std::string childrenOf(const xml::Element& field);

}  // namespace cresset::audit
