// Calls the program as a user does, and keeps what it says.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "support/game_folder.hpp"

namespace cresset {

struct Printout {
    int status = 0;
    std::string out;
    std::string err;

    /// Throws unless `out` is exactly one value.
    nlohmann::json json() const;
};

Printout runProgram(const std::filesystem::path& gameFolder, std::vector<std::string> arguments);

}  // namespace cresset
