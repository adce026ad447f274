#include "program.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "cli/cli.hpp"

namespace cresset {

nlohmann::json Printout::json() const { return nlohmann::json::parse(out); }

Printout runProgram(const std::filesystem::path& gameFolder, std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::run(std::move(arguments), gameFolder, out, err);
    return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace cresset
