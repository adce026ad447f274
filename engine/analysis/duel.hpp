// Many seeded fights of a monster against the party, or against another monster, by the game's own rules.
#pragma once

#include "analysis/tactics.hpp"
#include "base/workers.hpp"

namespace cresset {

struct Contender {
    Id<MonsterKind> kind;
    int count = 1;  ///< Members of its group.
};

struct Duel {
    Contender monster;
    std::optional<Contender> rival;           ///< With none, it fights the party.
    std::vector<Id<ChampionKind>> champions;  ///< Empty for the default party.
    Id<Strength> strength;                    ///< None for the party as it starts the game.
    Tactic tactic = Tactic::Stand;
    Difficulty difficulty = Difficulty::Normal;
    std::uint64_t seed = defaultSeed;
    int fights = 200;
};

/// One side's sums over all the fights. Those that a monster summons or splits into count as its side.
struct Score {
    int wins = 0;
    int life = 0;             ///< That it starts each fight with.
    std::int64_t damage = 0;  ///< That it took.
    std::int64_t deaths = 0;

    friend bool operator==(const Score&, const Score&) = default;
};

struct DuelResult {
    Score monster;
    Score opponent;
    Ticks time{};  ///< Of all the fights.
    Ticks shortest{};
    Ticks longest{};

    friend bool operator==(const DuelResult&, const DuelResult&) = default;
};

void strengthen(const Content& content, Party& party, const Strength& strength);

/// The result is the same on any number of threads. A fight that neither side wins within `Fighter::longestFight`, or
/// that kills both, is a draw.
DuelResult runDuel(const Content& content, const Duel& duel, Workers& workers);

}  // namespace cresset
