// The whole program as a function, so that tests can call it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace cresset::cli {

enum class ExitStatus : std::uint8_t { Success, Failure, BadUsage };

/// `arguments` leave out the program's name. `gameFolder` holds the game's own databases, gfx and maps.
ExitStatus run(std::vector<std::string> arguments, const std::filesystem::path& gameFolder, std::ostream& out,
               std::ostream& err);

}  // namespace cresset::cli
