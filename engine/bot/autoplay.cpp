#include "bot/autoplay.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bot/care.hpp"
#include "bot/diagnosis.hpp"
#include "bot/recital.hpp"
#include "bot/sitting.hpp"
#include "bot/surroundings.hpp"
#include "sim/champions.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

constexpr Ticks betweenSaves = std::chrono::seconds(20);
constexpr Ticks truceTime = std::chrono::seconds(45);
constexpr Ticks idleTime = std::chrono::seconds(10);
/// With nothing new seen, killed or set off.
constexpr Ticks longestLull = std::chrono::minutes(20);
/// How often it takes one way out of a level, with nothing gained in between.
constexpr int mostCrossings = 2;

/// What a reload takes back.
struct Memory {
    std::vector<Recollection> levels;
    std::map<std::pair<Id<Level>, Goal>, int> crossings;  ///< Since the last gain.
    Ticks gainedAt{};
};

class Bot {
public:
    Bot(World& world, const Options& options, Recorder* recorder)
        : world_(world),
          options_(options),
          sitting_(world, recorder),
          fighter_(hands_, options.style, ~world.random.seed),
          kit_(world),
          scores_(world.levels.size()) {
        briefings_.reserve(world.levels.size());
        for (const Level& level : world.levels) briefings_.emplace_back(*world.content, level);
        for (const Briefing& briefing : briefings_) {
            for (const std::vector<SolutionWord>& words : briefing.solutions) keepItemsOf(words);
        }
        memory_ = {.levels = std::vector<Recollection>(world.levels.size()), .gainedAt = world.now};
        saved_ = memory_;
    }

    Report play() {
        std::optional<Ending> ending;
        while (!ending) ending = takeTurn();
        report_.ending = *ending;
        report_.levels = sitting_.levels();
        for (const auto& [level, count] : deathsOn_) {
            auto found = std::ranges::find(report_.levels, level, &LevelReport::level);
            (found != report_.levels.end() ? *found : report_.levels.emplace_back(LevelReport{level})).deaths = count;
        }
        if (*ending == Ending::Won || *ending == Ending::Arrived) {
            report_.failure.clear();
            report_.reasons.clear();
        }
        return report_;
    }

private:
    const Briefing& briefing() const { return briefings_[world_.levelId().index]; }
    Recollection& recollection() { return memory_.levels[world_.levelId().index]; }
    WishList wishList() { return {world_, briefing(), recollection(), kit_}; }

    void keepItemsOf(const std::vector<SolutionWord>& words) {
        for (const SolutionWord& word : words) {
            if (const auto* hold = std::get_if<cue::Hold>(&word.does)) kit_.keep(hold->item);
        }
    }

    void trace(const std::string& text) const {
        if (!options_.trace) return;
        const auto seconds = world_.now.count() / ticksPerSecond;
        const Cell cell = world_.party.at.cell;
        options_.trace(fmt::format("{}:{:02} {} {},{} health {}%: {}", seconds / 60, seconds % 60, world_.level->stem,
                                   cell.x, cell.y, leastShareOf(world_, Pool::Health), text));
    }

    std::optional<Ending> takeTurn() {
        if (world_.outcome == Outcome::Won) return Ending::Won;
        if (world_.outcome == Outcome::Dead) return mourn();
        if (world_.levelId() == options_.until) return Ending::Arrived;
        noteGains();
        if (world_.now > memory_.gainedAt + longestLull) {
            explain({}, "went round in circles");
            return Ending::Stuck;
        }
        // So that no turn takes no time.
        hands_.wait(std::max(world_.party.move.time.end() - world_.now, Ticks{1}));
        if (!hands_.isPlaying() || fightIfMet(isInHaste() ? Temper::Hurried : Temper::Bold)) return std::nullopt;
        const Level* level = world_.level;
        if (!isInHaste()) keepUp();
        if (!hands_.isPlaying() || world_.level != level || fightIfMet(Temper::Hurried)) return std::nullopt;
        return chooseAndGo() ? std::nullopt : std::optional(Ending::Stuck);
    }

    void noteGains() {
        const std::int64_t score = scoreOf(world_);
        if (std::exchange(scores_[world_.levelId().index], score) >= score) return;
        memory_.gainedAt = world_.now;
        memory_.crossings.clear();
    }

    /// Whether a button or a timer that matters is running out.
    bool isInHaste() const {
        return std::ranges::any_of(world_.here().agenda, [&](const auto& alarm) {
            const Mechanism& armed = world_.level->mechanisms[alarm.second];
            const auto* timer = armed.as<mechanism::Timer>();
            return briefing().wiring.matters(alarm.second) &&
                   (armed.isAny<mechanism::Button>() || (timer != nullptr && !timer->pause));
        });
    }

    std::optional<Ending> mourn() {
        const Id<Group> killer = sitting_.lastAssailant();
        const Id<Level> level = world_.levelId();
        const std::string cause = killer ? describe(world_, killer) : "a trap or a fall";
        trace("killed by " + cause);
        ++report_.deaths;
        ++deathsOn_[level];
        if (report_.reloads == options_.mostReloads) {
            report_.failedOn = level;
            report_.failure = fmt::format("the party died at {},{} with no reloads left, killed by {}",
                                          world_.party.at.cell.x, world_.party.at.cell.y, cause);
            report_.reasons.clear();
            return Ending::Dead;
        }
        ++report_.reloads;
        report_.undone += world_.now - sitting_.savedAt();
        sitting_.reload();
        memory_ = saved_;
        // The same commands at the same ticks would end the same way.
        constexpr int longestPause = 3 * ticksPerSecond;
        hands_.wait(
            Ticks{Random{world_.random.seed, static_cast<std::uint64_t>(report_.reloads)}.between(1, longestPause)});
        // After a second death it sees what else there is to do first.
        if (killer && ++deathsBy_[{level, killer}] % 2 == 0)
            memory_.levels[level.index].truces[killer] = world_.now + 4 * truceTime;
        return std::nullopt;
    }

    void keepUp() {
        hands_.setHood(false);
        tendWounds(hands_);
        if (!isQuietSpot(world_)) return;
        kit_.arrange(hands_);
        while (const Id<ItemKind> dropped = kit_.shed(hands_)) {
            recollection().done.insert({Goal::Kind::Item, world_.party.at.cell, dropped.index});
        }
        constexpr int fit = 80;  // percent
        const bool isFit = leastShareOf(world_, Pool::Health) >= fit;
        if (!isFit || std::min(leastShareOf(world_, Pool::Mana), leastShareOf(world_, Pool::Stamina)) < fit * 3 / 4) {
            if (isHunted(world_)) giveFirstAid(hands_, false);
            return rest(hands_);
        }
        if (!hands_.isPlaying() || isHunted(world_) || hasFallen(world_.party) ||
            world_.now < sitting_.savedAt() + betweenSaves)
            return;
        sitting_.save();
        saved_ = memory_;
    }

    enum class Temper : std::uint8_t { Bold, Hurried };

    bool fightIfMet(Temper temper) {
        const std::set<Id<Group>> spared = sparedGroups(world_, recollection());
        // One that is hurt wants its rest or a fire, and no more fights than come to it.
        constexpr int fitToFight = 60;  // percent
        const bool isBold =
            temper == Temper::Bold && leastShareOf(world_, Pool::Health) >= fitToFight && !hasFallen(world_.party);
        const Id<Group> foe = fighter_.foeNear(spared, isBold);
        if (foe) fight(foe);
        return static_cast<bool>(foe);
    }

    void fight(Id<Group> foe) {
        trace("fight " + describe(world_, foe));
        const Id<Group> unmarked = fighter_.fight(foe, sparedGroups(world_, recollection()));
        if (!unmarked) return;
        trace("can make no mark on " + describe(world_, unmarked));
        const int times = ++recollection().failures[{Goal::Kind::Group, {}, unmarked.index}];
        recollection().truces[unmarked] = times < Recollection::mostTries ? world_.now + truceTime : Ticks::max();
    }

    /// False if there is nothing left to try.
    bool chooseAndGo() {
        const Wiring& wiring = briefing().wiring;
        Wishes pressing = wishList().solutions().fire().wishes;
        pressing.onlyWalks = true;
        Findings findings = pressing.errands.empty() ? Findings{} : seek(world_, wiring, pressing);
        if (!findings.plan) findings = seek(world_, wiring, wishList().solutions().fire().everythingElse().wishes);
        if (findings.plan) {
            follow(*findings.plan);
            return true;
        }
        if (endTruces() || awaitMonsters() || forgive()) return true;
        if (!report_.failedOn || leadsOn(world_, world_.levelId()) || !leadsOn(world_, report_.failedOn)) {
            explain(findings, "found nothing more to do");
        }
        return leave(findings.exits);
    }

    bool endTruces() {
        const auto isPassing = [&](const auto& truce) {
            return truce.second != Ticks::max() && truce.second > world_.now;
        };
        return std::erase_if(recollection().truces, isPassing) > 0;
    }

    /// What failed may go better with all that has been gained since.
    bool forgive() {
        Recollection& here = recollection();
        if (here.failures.empty() || here.forgivenAt >= memory_.gainedAt) return false;
        here.forgivenAt = world_.now;
        here.failures.clear();
        here.truces.clear();
        return true;
    }

    /// While a lair that a wire waits for has more to send.
    bool awaitMonsters() {
        const auto isBrooding = [&](Id<Mechanism> id) {
            const auto* lair = world_.level->mechanisms[id].as<mechanism::Lair>();
            return lair != nullptr && world_.here()[id].isOn && world_.here()[id].count < lair->total;
        };
        if (std::ranges::none_of(briefing().wiring.mattering(), isBrooding) ||
            world_.now > memory_.gainedAt + longestLull / 4)
            return false;
        hands_.waitWhile(idleTime, [&] { return huntersBeside(world_, world_.party.at.cell) == 0; });
        return true;
    }

    /// By the way that it has taken least, to somewhere new, and by stairs rather than down a pit.
    bool leave(const std::map<Goal, Plan>& exits) {
        const auto rankOf = [&](Goal exit) {
            const Mechanism& carrier = world_.level->mechanisms[{exit.index}];
            const Destination& to = *carrier.destination();
            const bool isKnown = to.level && world_.states[to.level.index].seen[to.cell] != 0;
            const bool leadsBack = to.level < world_.levelId();
            const bool isAstray = to.level != options_.until;
            return std::tuple(memory_.crossings[{world_.levelId(), exit}], isAstray, isKnown, leadsBack,
                              !carrier.isAny<mechanism::Stairs>());
        };
        const auto best = std::ranges::min_element(exits, {}, [&](const auto& exit) { return rankOf(exit.first); });
        if (best == exits.end() || std::get<0>(rankOf(best->first)) >= mostCrossings) return false;
        const Id<Level> level = world_.levelId();
        follow(best->second);
        if (world_.levelId() != level) ++memory_.crossings[{level, best->first}];
        return true;
    }

    enum class Progress : std::uint8_t { Done, Failed, Interrupted };

    Progress walk(const Plan& plan) {
        const Level* level = world_.level;
        const bool isTimed = std::ranges::any_of(
            plan.acts, [](const Act& act) { return act.kind == Act::Kind::Dash || act.kind == Act::Kind::Wait; });
        const bool isQuiet = plan.goal.kind == Goal::Kind::Solution || plan.goal.kind == Goal::Kind::Fire;
        for (const Act& act : plan.acts) {
            if (!hands_.isPlaying() || world_.level != level) return Progress::Interrupted;
            if (fightIfMet(isTimed || isQuiet ? Temper::Hurried : Temper::Bold)) return Progress::Interrupted;
            if (act.kind == Act::Kind::Cast && !isTimed) rest(hands_);
            if (act.kind == Act::Kind::Walk && !isTimed && world_.party.at.cell == act.from)
                letMissilesPass(act.way.value());
            if (world_.party.at.cell != act.from || !carryOut(hands_, act)) return Progress::Failed;
        }
        return Progress::Done;
    }

    void letMissilesPass(Direction way) {
        constexpr Ticks patience = std::chrono::seconds(3);
        if (options_.style == Style::Plain || world_.here().missiles.empty()) return;
        hands_.waitWhile(patience, [&] {
            const Cell here = world_.party.at.cell;
            const std::optional<Cell> next = stepFrom(world_, here, way);
            return next && isMissileNear(world_, *next) && !isMissileNear(world_, here);
        });
    }

    void follow(const Plan& plan) {
        const Goal goal = plan.goal;
        trace(describe(world_, goal));
        const Level* level = world_.level;
        const Progress progress = walk(plan);
        if (!hands_.isPlaying() || world_.level != level || progress == Progress::Interrupted) return;
        if (goal.kind == Goal::Kind::Group) return confront({goal.index});
        if (progress == Progress::Failed) return fail(goal);
        if (goal.kind == Goal::Kind::Solution) return solve(goal);

        const bool isDoingAJob =
            goal.kind == Goal::Kind::Item && isFelt(*level, briefing().wiring, goal.cell, plan.acts.back().mechanism);
        if (isDoingAJob || goal.kind == Goal::Kind::Cresset || goal.kind == Goal::Kind::Ground)
            recollection().done.insert(goal);
        if (goal.kind == Goal::Kind::Wire && (goal.index < 0 || world_.here()[{goal.index}].count == 0)) fail(goal);
    }

    void fail(Goal goal) {
        // A monster in the way is soon out of it, one way or the other.
        const auto isOccupied = [&](Direction side) {
            const std::optional<Cell> cell = stepFrom(world_, world_.party.at.cell, side);
            return cell && world_.here().occupants[*cell];
        };
        if (std::ranges::any_of(allDirections, isOccupied)) return hands_.wait(Ticks{ticksPerSecond / 2});
        trace("failed to " + describe(world_, goal));
        ++recollection().failures[goal];
    }

    void confront(Id<Group> foe) {
        const Ticks before = world_.now;
        fight(foe);
        // It has moved off, or the way to it has shut.
        if (world_.now == before) hands_.wait(Ticks{ticksPerSecond / 4});
    }

    void solve(Goal goal) {
        if (isQuietSpot(world_)) rest(hands_);
        Recollection& here = recollection();
        const Result<void> solved = playSolution(hands_, fighter_, kit_, briefing(), goal.index);
        if (solved) return;
        trace("the solution failed: " + solved.error());
        here.mishaps[goal.index] = solved.error();
        ++here.failures[goal];
    }

    void explain(const Findings& findings, std::string_view what) {
        const Cell cell = world_.party.at.cell;
        report_.failedOn = world_.levelId();
        report_.failure = fmt::format("the bot {} at {},{}", what, cell.x, cell.y);
        report_.reasons = reasonsFor(world_, briefing(), recollection(), findings);
    }

    const World& world_;
    const Options& options_;
    Sitting sitting_;
    const Hands& hands_ = sitting_.hands();
    Combatant fighter_;
    Kit kit_;
    std::vector<Briefing> briefings_;
    std::vector<std::int64_t> scores_;  ///< Of each level, when it was last looked at.
    Memory memory_;
    Memory saved_;
    std::map<Id<Level>, int> deathsOn_;
    std::map<std::pair<Id<Level>, Id<Group>>, int> deathsBy_;
    Report report_;
};

}  // namespace

Report autoplay(World& world, const Options& options, Recorder* recorder) {
    return Bot(world, options, recorder).play();
}

}  // namespace cresset::bot
