// Where the game's own files are. They are found from the running program, which therefore holds no absolute path.
#pragma once

#include <filesystem>

namespace cresset {

struct Installation {
    std::filesystem::path data;  ///< Holds databases, gfx and maps.
    std::filesystem::path fonts;
};

/// Where the files belong, whether or not they are there: in the prefix that the program is installed in, or for a
/// program in a build folder, in the checkout.
Installation findInstallation();

}  // namespace cresset
