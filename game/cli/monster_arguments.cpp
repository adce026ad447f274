#include "cli/argument_values.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"

namespace cresset::cli {

void declareMonsterCommands(CommandLine& line) {
    CLI::App& monster = line.addParent({"monster", "Make, look at and try out monsters",
                                        "  cresset monster new goblin --mod mods/goblins\n"
                                        "  cresset monster preview goblin --mod mods/goblins -o goblin.png"});
    declareBenchCommands(line, monster);
    line.add(monster, {"list", "List the monsters in force", "  cresset monster list --mod mods/rats --json"},
             listMonsters);
    const auto [show, name] = line.add(
        monster,
        {"show", "Print a monster's values, and which file set each", "  cresset monster show rat --mod mods/rats"},
        showMonster);
    show.add_option("NAME", name, "The name of a <monster>")->type_name("")->required();
}

}  // namespace cresset::cli
