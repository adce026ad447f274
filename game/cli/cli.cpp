#include "cli/cli.hpp"

#include "cli/command_line.hpp"

namespace cresset::cli {

ExitStatus run(std::vector<std::string> arguments, const std::filesystem::path& gameFolder, std::ostream& out,
               std::ostream& err) {
    Invocation invocation(out, err);
    invocation.folders = {gameFolder};
    try {
        CommandLine line(invocation);
        declareCommands(line);
        declareMonsterCommands(line);
        return invocation.finish(line.run(std::move(arguments), out));
    } catch (const std::bad_alloc&) {
        invocation.problems.error({}, "out of memory");
    } catch (const std::exception& error) {
        invocation.problems.error({}, error.what());
    }
    return invocation.finish(ExitStatus::Failure);
}

}  // namespace cresset::cli
