#include <algorithm>

#include <fmt/format.h>
#include <utf8.h>

#include "cli/argument_values.hpp"
#include "cli/command_line.hpp"
#include "cli/monster_commands.hpp"

namespace cresset::cli {
namespace {

constexpr std::size_t newNameLimit = 64;  // bytes
constexpr int fightLimit = 100'000;

Result<std::size_t> indexAmong(std::span<const std::string_view> names, std::string_view text) {
    const auto found = std::ranges::find(names, lowered(trimmed(text)));
    if (found != names.end()) return found - names.begin();
    return failure("{} is not one of {}", inQuotes(text), fmt::join(names, ", "));
}

Result<std::string_view> parseBody(std::string_view text) {
    return indexAmong(bodyNames, text).map([](std::size_t index) { return bodyNames[index]; });
}

Result<Tactic> parseTactic(std::string_view text) {
    return indexAmong(tacticNames, text).map([](std::size_t index) { return static_cast<Tactic>(index); });
}

Result<std::string> parseNewName(std::string_view text) {
    const std::string_view name = trimmed(text);
    if (name.empty()) return failure("it is empty");
    if (name.size() > newNameLimit) return failure("it is past the limit of {} bytes", newNameLimit);
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }))
        return failure("it holds a control character");
    if (!utf8::is_valid(name.begin(), name.end())) return failure("it is not UTF-8");
    return std::string(name);
}

auto countUpTo(int most) {
    return [most](std::string_view text) -> Result<int> {
        const auto count = parseNumber<int>(trimmed(text));
        if (count && *count >= 1 && *count <= most) return *count;
        return failure("{} is not a whole number from 1 to the limit of {}", inQuotes(text), most);
    };
}

void declareNew(CommandLine& line, CLI::App& monster) {
    const auto [command, options] =
        line.add(monster,
                 {"new", "Write a working monster, with its model, images, arena and regression suite",
                  "  cresset monster new goblin --mod mods/goblins\n"
                  "  cresset monster new cave_bat --mod mods/goblins --body flyer"},
                 newMonster);
    addParsed(command, "NAME", "", options.name, parseNewName, "What levels will call it")->required();
    addParsed(command, "--body", "BODY", options.body, parseBody,
              "The model to start from: biped (the default), quadruped, crawler, blob or flyer");
    command.get_option("--mod")->required()->description(
        "The mod to add it to, which may be new; of several, the last");
}

void declarePreview(CommandLine& line, CLI::App& monster) {
    const auto [command, options] =
        line.add(monster,
                 {"preview", "Draw one sheet of a monster's views, distances, groups and stats",
                  "  cresset monster preview goblin --mod mods/goblins -o goblin.png"},
                 previewMonster);
    command.add_option("NAME", options.monster, "A monster of the game or a mod")->type_name("")->required();
    command.add_option("--theme", options.theme, "The masonry round it")->type_name("NAME");
    command.add_option("-o,--output", options.output, "The PNG to write")->type_name("OUT")->required();
}

void declareDuel(CommandLine& line, CLI::App& monster) {
    const auto [command, options] =
        line.add(monster,
                 {"duel", "Run many fights against the party or another monster, and print how they went",
                  "  cresset monster duel goblin --mod mods/goblins --count 3\n"
                  "  cresset monster duel MONSTER01 --strength veteran --tactic dodge\n"
                  "  cresset monster duel MONSTER01 rat --rival-count 4 --json"},
                 duelMonsters);
    command.add_option("NAME", options.monster, "A monster of the game or a mod")->type_name("")->required();
    auto* rival = command.add_option("RIVAL", options.rival, "A monster to fight in place of the party")->type_name("");
    addParsed(command, "--count", "N", options.count, countUpTo(groupSizeLimit), "Members of its group, 1 to 4");
    addParsed(command, "--rival-count", "N", options.rivalCount, countUpTo(groupSizeLimit), "Members of the rival's")
        ->needs(rival);
    command
        .add_option("--strength", options.strength, "The party's: fresh (the default), seasoned, veteran, or a mod's")
        ->type_name("NAME")
        ->excludes(rival);
    addParsed(command, "--party", "NAMES", options.party, parseParty, "Its champions, parted by commas")
        ->excludes(rival);
    addParsed(command, "--tactic", "NAME", options.tactic, parseTactic, "stand (the default) or dodge")
        ->excludes(rival);
    addParsed(command, "--difficulty", "NAME", options.difficulty, parseDifficulty, "easy, normal or hard")
        ->excludes(rival);
    addParsed(command, "--fights", "N", options.fights, countUpTo(fightLimit), "200 by default");
    addParsed(command, "--seed", "N", options.seed, parseSeed, "Seeds all the fights");
}

void declareList(CommandLine& line, CLI::App& monster) {
    line.add(monster, {"list", "List the monsters in force", "  cresset monster list --mod mods/rats --json"},
             listMonsters);
}

void declareShow(CommandLine& line, CLI::App& monster) {
    const auto [command, name] = line.add(
        monster,
        {"show", "Print a monster's values, and which file set each", "  cresset monster show rat --mod mods/rats"},
        showMonster);
    command.add_option("NAME", name, "The name of a <monster>")->type_name("")->required();
}

}  // namespace

void declareMonsterCommands(CommandLine& line) {
    CLI::App& monster = line.addParent({"monster", "Make, look at and try out monsters",
                                        "  cresset monster new goblin --mod mods/goblins\n"
                                        "  cresset monster preview goblin --mod mods/goblins -o goblin.png"});
    declareNew(line, monster);
    declarePreview(line, monster);
    declareDuel(line, monster);
    declareList(line, monster);
    declareShow(line, monster);
}

}  // namespace cresset::cli
