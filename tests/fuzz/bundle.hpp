// Several files in one input, for formats whose files name one another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cresset::fuzz {

struct BundledFile {
    std::string name;  ///< Relative, and never leads out of a folder. Empty for the first.
    std::string bytes;
};

/// The first file, and then one more after each line like "==> data/rat.xml <==", as `tail` writes them.
std::vector<BundledFile> unbundled(std::string_view input);
std::string bundled(const std::vector<BundledFile>& files);

}  // namespace cresset::fuzz
