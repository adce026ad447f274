#include <nlohmann/json.hpp>

#include "analysis/duel.hpp"
#include "cli/monster_commands.hpp"
#include "cli/names.hpp"

namespace cresset::cli {
namespace {

std::optional<Duel> planDuel(const Content& content, const DuelOptions& options, Problems& problems) {
    if (problems.hasErrors()) return std::nullopt;
    Duel duel{.monster = {findNamed(content.monsters, options.monster, "monster", problems), options.count},
              .tactic = options.tactic,
              .difficulty = options.difficulty,
              .seed = options.seed,
              .fights = options.fights};
    if (!options.rival.empty()) {
        duel.rival = {findNamed(content.monsters, options.rival, "monster", problems), options.rivalCount};
    }
    if (!options.strength.empty()) duel.strength = findNamed(content.strengths, options.strength, "strength", problems);
    duel.champions = findAllNamed(content.champions, options.party, "champion", problems);
    return problems.hasErrors() ? std::nullopt : std::optional(duel);
}

double secondsIn(Ticks time) { return std::chrono::duration<double>(time).count(); }

double perFight(std::int64_t sum, const Duel& duel) { return static_cast<double>(sum) / duel.fights; }

std::string headingOf(const Content& content, Contender contender) {
    const std::string& title = content.monsters[contender.kind].title;
    return contender.count == 1 ? title : fmt::format("{} x {}", contender.count, title);
}

std::string opponentOf(const Content& content, const Duel& duel) {
    if (duel.rival) return headingOf(content, *duel.rival);
    const std::string strength = duel.strength ? content.strengths[duel.strength].name + ", " : "";
    return fmt::format("the party ({}{}, {})", strength, tacticNames[static_cast<std::size_t>(duel.tactic)],
                       difficultyNames[static_cast<std::size_t>(duel.difficulty)]);
}

int drawsOf(const Duel& duel, const DuelResult& result) {
    return duel.fights - result.monster.wins - result.opponent.wins;
}

void printDuel(const Content& content, const Duel& duel, const DuelResult& result, Invocation& invocation) {
    const auto printSide = [&](const Score& score, std::string_view name) {
        invocation.say(fmt::format("{:>7.1f}% {:>8} {:>13.1f} {:>7.2f}  {}", 100 * perFight(score.wins, duel),
                                   score.life, perFight(score.damage, duel), perFight(score.deaths, duel), name));
    };
    invocation.say(fmt::format("{:>8} {:>8} {:>13} {:>7}", "wins", "life", "damage taken", "deaths"));
    printSide(result.monster, headingOf(content, duel.monster));
    printSide(result.opponent, opponentOf(content, duel));
    invocation.say(fmt::format("{} of {:.1f} s on average, from {:.1f} to {:.1f} s", counted(duel.fights, "fight"),
                               secondsIn(result.time) / duel.fights, secondsIn(result.shortest),
                               secondsIn(result.longest)));
    if (const int draws = drawsOf(duel, result); draws > 0) {
        invocation.say(fmt::format("{}: both sides died, or neither within {:.0f} s", counted(draws, "draw"),
                                   secondsIn(Fighter::longestFight)));
    }
}

Json contenderJson(const Content& content, Contender contender) {
    return {{"name", content.monsters[contender.kind].name}, {"count", contender.count}};
}

Json partyJson(const Content& content, const Duel& duel) {
    Json names = Json::array();
    for (const Id<ChampionKind> id : duel.champions.empty() ? content.rules.party : duel.champions) {
        names.push_back(content.champions[id].name);
    }
    return {{"party", names},
            {"strength", duel.strength ? Json(content.strengths[duel.strength].name) : Json()},
            {"tactic", tacticNames[static_cast<std::size_t>(duel.tactic)]},
            {"difficulty", difficultyNames[static_cast<std::size_t>(duel.difficulty)]}};
}

Json duelJson(const Content& content, const Duel& duel, const DuelResult& result) {
    const auto withScore = [&](Json side, const Score& score) {
        side.update({{"wins", score.wins},
                     {"winRate", perFight(score.wins, duel)},
                     {"life", score.life},
                     {"damageTaken", perFight(score.damage, duel)},
                     {"deaths", perFight(score.deaths, duel)}});
        return side;
    };
    return {{"fights", duel.fights},
            {"seed", duel.seed},
            {"draws", drawsOf(duel, result)},
            {"seconds",
             {{"mean", secondsIn(result.time) / duel.fights},
              {"shortest", secondsIn(result.shortest)},
              {"longest", secondsIn(result.longest)}}},
            {"monster", withScore(contenderJson(content, duel.monster), result.monster)},
            {"opponent",
             withScore(duel.rival ? contenderJson(content, *duel.rival) : partyJson(content, duel), result.opponent)}};
}

}  // namespace

void duelMonsters(const DuelOptions& options, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    const std::optional<Duel> duel = planDuel(content, options, invocation.problems);
    if (!duel) return;
    const DuelResult result = runDuel(content, *duel, invocation.workers);
    printDuel(content, *duel, result, invocation);
    invocation.answer(duelJson(content, *duel, result));
}

}  // namespace cresset::cli
