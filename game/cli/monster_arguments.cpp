#include "cli/argument_values.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"

namespace cresset::cli {

void declareMonsterCommands(CommandLine& line) {
    [[maybe_unused]] CLI::App& monster = line.addParent({"monster", "Make, look at and try out monsters",
                                                         "  cresset monster new rat --mod mods/rats\n"
                                                         "  cresset monster preview rat --mod mods/rats -o rat.png"});
}

}  // namespace cresset::cli
