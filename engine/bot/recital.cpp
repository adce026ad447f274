#include "bot/recital.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "bot/care.hpp"
#include "sim/mechanisms/circuit.hpp"

namespace cresset::bot {

namespace {

constexpr Ticks longestAwait = std::chrono::minutes(1);
/// For wires that act after a delay.
constexpr Ticks afterthoughtTime = std::chrono::seconds(5);

struct Recital {
    const Hands& hands;
    Combatant& fighter;
    const Kit& kit;
    const Wiring& wiring;
    const World& world = hands.world();

    const std::size_t living = livingOf(world.party).size();
    const int health = leastShareOf(world, Pool::Health);

    /// Whether this word has cost so much that to go on standing there would be death.
    bool isMauled() const {
        constexpr int lastReserve = 30;  // percent
        return livingOf(world.party).size() < living ||
               leastShareOf(world, Pool::Health) < std::min(health, lastReserve);
    }

    static Result<void> unless(bool isWell, std::string_view mishap) {
        return isWell ? Result<void>() : failure("{}", mishap);
    }

    Result<void> operator()(const Word& word) const {
        const Verdict verdict = hands.perform(word);
        return unless(!isRefusal(verdict), reasonFor(verdict));
    }

    Result<void> operator()(cue::Hold hold) const {
        const std::vector<Id<ItemKind>> spare = kit.bySpareness(world);
        return unless(hands.hold(hold.item || spare.empty() ? hold.item : spare.front()), "the party has none");
    }

    Result<void> operator()(cue::Cast cast) const {
        return unless(carryOut(hands, {.kind = Act::Kind::Cast, .spell = cast.spell}), "nobody has the mana");
    }

    Result<void> operator()(cue::Goto to) const {
        const Wishes wishes{.errands = {{to.cell, {{Goal::Kind::Ground, to.cell}}}}, .onlyWalks = true};
        const std::optional<Plan> plan = seek(world, wiring, wishes).plan;
        if (!plan) return failure("there is no way there");
        const auto isWalked = [&](const Act& act) { return world.party.at.cell == act.from && carryOut(hands, act); };
        return unless(std::ranges::all_of(plan->acts, isWalked), "something got in the way");
    }

    Result<void> operator()(cue::Face face) const {
        hands.face(face.way);
        return {};
    }

    Result<void> operator()(cue::Await await) const {
        const Level* level = world.level;
        const auto isAwaited = [&] { return world.level == level && world.here()[await.mechanism].isOn != await.isOn; };
        hands.waitWhile(longestAwait, [&] { return isAwaited() && !isMauled(); });
        return unless(!isAwaited(), isMauled() ? "the party was being killed" : "a minute went by");
    }

    Result<void> operator()(cue::Fight /*fight*/) const {
        if (const Id<Group> foe = fighter.foeNear({}, true)) fighter.fight(foe, {});
        return {};
    }
};

}  // namespace

Result<void> playSolution(const Hands& hands, Combatant& fighter, const Kit& kit, const Briefing& briefing, int index) {
    const World& world = hands.world();
    const Level* level = world.level;
    const Solution& solution = level->solutions[index];
    const std::vector<SolutionWord>& words = briefing.solutions[index];
    hands.face(solution.start.facing);
    hands.wait(world.party.torch.hooding.end() - world.now);
    std::string mishap;
    for (std::size_t next = 0; next < words.size() && hands.isPlaying() && world.level == level; ++next) {
        const Cell cell = world.party.at.cell;
        const Result<void> done = std::visit(Recital{hands, fighter, kit, briefing.wiring}, words[next].does);
        if (done) continue;
        if (mishap.empty())
            mishap = fmt::format("word {}, {}, failed at {},{}: {}", next + 1, inQuotes(words[next].text), cell.x,
                                 cell.y, done.error());
        // As in `run`, a refused command is skipped. The words that follow any other count on it.
        if (!std::holds_alternative<Word>(words[next].does)) break;
    }
    hands.putAway();
    hands.setHood(false);
    if (hands.waitWhile(afterthoughtTime, [&] { return world.level == level && !holds(world.here(), solution.until); }))
        return {};
    if (!mishap.empty()) return failure("{}", mishap);
    return failure("its words ended at {},{}, and \"until\" does not hold", world.party.at.cell.x,
                   world.party.at.cell.y);
}

}  // namespace cresset::bot
