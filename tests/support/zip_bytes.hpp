// Writes zip archives byte by byte, so that tests can also make those that no tool would.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cresset {

struct ZipMember {
    std::string name;
    std::string bytes;
    std::optional<std::uint32_t> statedSize;  ///< Unpacked, if the header is to lie about it.
};

/// Deflated.
std::string zipBytes(const std::vector<ZipMember>& members);

}  // namespace cresset
