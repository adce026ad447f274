// Entities, in both directions.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "xml/source.hpp"

namespace cresset::xml {

/// A fault's offset counts from the start of `text`.
tl::expected<std::string, Fault> unescaped(std::string_view text);

/// Safe as text or as an attribute's value, in XML and in HTML.
std::string escaped(std::string_view text);

}  // namespace cresset::xml
