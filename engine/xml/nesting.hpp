// A pass over the tags before parsing. RapidXML recurses without a bound, and doesn't say which tag is unclosed.
#pragma once

#include <optional>

#include "xml/source.hpp"

namespace cresset::xml {

inline constexpr std::size_t depthLimit = 100;
inline constexpr std::size_t elementLimit = 2'000'000;

/// The first tag that is past a limit, is never closed, or closes the wrong element.
std::optional<Fault> checkNesting(const Source& source);

}  // namespace cresset::xml
