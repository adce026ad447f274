// The subcommands of `monster`, which make one, picture it, try it in a fight and show its values.
#pragma once

#include <variant>

#include "analysis/tactics.hpp"
#include "cli/invocation.hpp"

namespace cresset::cli {

/// Each has a model in gfx/models/starters, and stats in game/templates/bodies.
inline constexpr std::array<std::string_view, 5> bodyNames{"biped", "quadruped", "crawler", "blob", "flyer"};

struct NewMonsterOptions {
    std::string name;
    std::string_view body = bodyNames.front();
};
/// In the last of the mods, whose folder need not be there yet.
void newMonster(const NewMonsterOptions& options, Invocation& invocation);

struct PreviewOptions {
    std::string monster;
    std::string theme;  ///< Empty for the game's usual one.
    std::filesystem::path output;
};
void previewMonster(const PreviewOptions& options, Invocation& invocation);

struct DuelOptions {
    std::string monster;
    int count = 1;
    std::string rival;  ///< Empty for the party.
    int rivalCount = 1;
    std::string strength;            ///< Empty for the party as it starts the game.
    std::vector<std::string> party;  ///< Empty for the default one.
    Tactic tactic = Tactic::Stand;
    Difficulty difficulty = Difficulty::Normal;
    std::uint64_t seed = defaultSeed;
    int fights = 200;
};
void duelMonsters(const DuelOptions& options, Invocation& invocation);

void listMonsters(const std::monostate& options, Invocation& invocation);
void showMonster(const std::string& name, Invocation& invocation);

}  // namespace cresset::cli
