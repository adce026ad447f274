#include "installation/installation.hpp"

#include <fstream>
#include <string>

#include <sys/auxv.h>

namespace cresset {
namespace {

namespace fs = std::filesystem;

/// With links followed, so that a link to the program may lie anywhere.
fs::path programFile() {
    std::error_code error;
    fs::path file = fs::read_symlink("/proc/self/exe", error);
    if (!error) return file;
    // A chroot may have no /proc. The path that was given to exec does as well, since the game never changes folder.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): getauxval gives every kind of value as a number.
    return fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), error);
}

}  // namespace

Installation findInstallation() {
    const fs::path programFolder = programFile().parent_path();
    const auto fromProgram = [&](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(programFolder / path, ignored);
    };

    // CMake writes this beside each program that it builds, and doesn't install it.
    std::ifstream signpost(programFolder / "cresset.paths");
    if (std::string data, fonts; std::getline(signpost, data) && std::getline(signpost, fonts))
        return {fromProgram(data), fromProgram(fonts)};

    const fs::path data = fromProgram(CRESSET_DATA_FROM_PROGRAM);
    return {data, data / "fonts"};
}

}  // namespace cresset
