// A pass over the tags before parsing. RapidXML recurses without a bound, and doesn't say which tag is unclosed.
#pragma once

#include <tl/expected.hpp>

#include "xml/source.hpp"

namespace cresset::xml {

inline constexpr std::size_t depthLimit = 100;
inline constexpr std::size_t elementLimit = 2'000'000;

/// No fewer than there are.
struct Census {
    std::size_t elements = 0;
    std::size_t attributes = 0;
};

/// Some programs never look at the name in a closing tag, so their files have slips there.
enum class ClosingTags : std::uint8_t { MustMatch, MayDiffer };

/// Fails with the first tag that is past a limit, is never closed, or closes the wrong element.
tl::expected<Census, Fault> checkNesting(const Source& source, ClosingTags closing = ClosingTags::MustMatch);

}  // namespace cresset::xml
