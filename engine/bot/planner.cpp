#include "bot/planner.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

#include "bot/imagination.hpp"
#include "bot/worth.hpp"
#include "sim/inventory.hpp"
#include "sim/movement.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

/// What a plan pays beyond its time, so that it touches as little as it can and jumps down no pit to save a step.
constexpr Ticks meddlingCost = std::chrono::seconds(15);
constexpr Ticks throwingCost = std::chrono::seconds(5);
constexpr Ticks harmCost{30};  ///< For each point of health.
constexpr Ticks trapCost = std::chrono::seconds(2);
constexpr Ticks longestWait = std::chrono::minutes(2);

/// In acts tried by the rules.
constexpr int briefEffort = 3'000;
constexpr int puzzleEffort = 20'000;
constexpr int utmostEffort = 40'000;

/// Dijkstra's search over the party's cell and the states of the mechanisms that matter.
class Search {
public:
    /// With a `puzzle`, it works nothing else but buttons, which undo themselves.
    Search(const World& world, const Wiring& wiring, const Wishes& wishes, Imagination& imagination,
           Id<Mechanism> puzzle, Findings& findings)
        : world_(world),
          level_(*world.level),
          wiring_(wiring),
          wishes_(wishes),
          imagination_(imagination),
          puzzle_(puzzle),
          findings_(findings) {}

    /// False if it ran out of effort.
    bool run(int effort) {
        offer({imagination_.present()});
        while (!open_.empty() && !findings_.plan) {
            if (trials_ > effort) return false;
            const int index = open_.top().second;
            open_.pop();
            visit(index);
        }
        return true;
    }

private:
    struct Node {
        Moment moment;
        Ticks cost{};
        int parent = -1;
        Act act;
        std::optional<Goal> gained;
    };

    /// Each timer that beats would multiply the states, so its phase counts only where it is felt.
    std::uint64_t keyOf(const Moment& moment) const {
        const Cell cell = moment.at.cell;
        return hashOf(moment.situation->hash + (wiring_.feelsBeat(cell) ? moment.situation->beat : 0),
                      cell.y * levelSideLimit + cell.x);
    }

    Ticks alarmFor(const Moment& moment) const {
        return wiring_.feelsBeat(moment.at.cell) ? moment.situation->nextAlarm() : moment.situation->deadline;
    }

    /// To be in the same place again is worth something only with more time in hand.
    bool isNews(const Moment& moment) const {
        constexpr Ticks margin{9};
        const auto found = slack_.find(keyOf(moment));
        return found == slack_.end() || alarmFor(moment) - moment.now - margin > found->second;
    }

    void offer(Node node) {
        if (!node.gained && !isNews(node.moment)) return;
        open_.emplace(node.cost, static_cast<int>(nodes_.size()));
        nodes_.push_back(std::move(node));
    }

    Plan planTo(int index, Goal goal) const {
        Plan plan{goal, {}, nodes_[index].moment.at.cell};
        for (; nodes_[index].parent >= 0; index = nodes_[index].parent) plan.acts.push_back(nodes_[index].act);
        std::ranges::reverse(plan.acts);
        return plan;
    }

    void visit(int index) {
        if (const std::optional<Goal> goal = nodes_[index].gained) {
            if (goal->kind != Goal::Kind::Exit) findings_.plan = planTo(index, *goal);
            if (goal->kind == Goal::Kind::Exit && !findings_.exits.contains(*goal)) {
                findings_.exits.emplace(*goal, planTo(index, *goal));
            }
            return;
        }
        const Moment moment = nodes_[index].moment;
        nodes_[index].moment.situation.reset();
        if (!isNews(moment)) return;
        const Ticks alarm = alarmFor(moment);
        slack_[keyOf(moment)] = alarm == Ticks::max() ? alarm : alarm - moment.now;
        findings_.reached.insert(moment.at.cell);
        if (arrive(index, moment)) return;

        for (const Direction way : allDirections) step(index, moment, way);
        if (alarm < moment.now + longestWait) attempt(index, moment, {.kind = Act::Kind::Wait, .until = alarm}, {});
        if (wishes_.onlyWalks) return;
        for (const Chance& chance : wiring_.chancesAt(moment.at.cell)) {
            const bool isButton = level_.mechanisms[chance.target].isAny<mechanism::Button>();
            if (!puzzle_ || isButton || wiring_.puzzleOf(chance.target) == puzzle_) take(index, moment, chance);
        }
    }

    bool isWanted(Goal goal) const { return !wishes_.shunned.contains(goal); }

    bool arrive(int index, const Moment& moment) {
        const Cell cell = moment.at.cell;
        const auto found = wishes_.errands.lower_bound(cell);
        if (found != wishes_.errands.end() && found->first == cell) {
            findings_.plan = planTo(index, found->second.goal);
            if (std::optional<Act> act = found->second.act) {
                act->from = cell;
                findings_.plan->acts.push_back(*act);
            }
        } else if (const Goal ground{Goal::Kind::Ground, cell};
                   wishes_.isCurious && world_.here().seen[cell] == 0 && isWanted(ground)) {
            findings_.plan = planTo(index, ground);
        }
        return findings_.plan.has_value();
    }

    /// Whether to come or go there may set anything off.
    bool isLive(Cell cell) const {
        const auto isFloor = [&](const MechanismAt& at) {
            const Mechanism& each = level_.mechanisms[at.id];
            return each.isAny<mechanism::Stairs>() || (!each.side && wiring_.matters(at.id));
        };
        const auto matters = [&](const MechanismAt& at) { return wiring_.matters(at.id); };
        return std::ranges::any_of(thingsAt(level_.mechanismCells, cell), isFloor) ||
               std::ranges::any_of(thingsAt(level_.regionCells, cell), matters);
    }

    template <class Type>
    bool has(Cell cell) const {
        return std::ranges::any_of(thingsAt(level_.mechanismCells, cell),
                                   [&](const MechanismAt& at) { return level_.mechanisms[at.id].isAny<Type>(); });
    }

    void step(int index, const Moment& moment, Direction way) {
        const Situation& situation = *moment.situation;
        const Cell from = moment.at.cell;
        const std::optional<Cell> next = level_.beside(from, way);
        if (!next || !level_.tiles[*next].hasRoom()) return;
        const Id<Edge> edge = level_.tiles[from].edges[way];
        const Id<Mechanism> door = doorAt(level_, from, way);
        if (edge && !door && stopsMovement(level_.edges[edge].stops)) return;

        const bool isShut = door && !situation[door].isOn;
        if (isShut && !opensByHand(situation, door)) return smash(index, moment, way, door);
        const Id<Mechanism> obstacle = level_.tiles[*next].obstacle;
        if (obstacle && !situation[obstacle].isOn) return smash(index, moment, way, obstacle);

        const bool isByAPit = !situation.agenda.empty() && (has<mechanism::Pit>(from) || has<mechanism::Pit>(*next));
        const Act act{
            .kind = situation.isUrgent || isByAPit ? Act::Kind::Dash : Act::Kind::Walk, .way = way, .from = from};
        if (const Id<Group> group = groupAt(world_, *next)) return meet(index, moment, act, group);

        const Moment after{moment.situation, {*next, facingFor(act, moment.at.facing)}, endOf(moment, act, door)};
        const Ticks extra = has<mechanism::Plate>(*next) ? trapCost : Ticks{};
        const bool isEventful = isLive(from) || isLive(*next) || (isShut && wiring_.matters(door));
        if (!isEventful && alarmFor(after) > after.now && !isNews(after)) return;
        if (isEventful || situation.nextAlarm() <= after.now) return attempt(index, moment, act, extra);
        offer({after, nodes_[index].cost + after.now - moment.now + extra, index, act});
    }

    bool opensByHand(const Situation& situation, Id<Mechanism> id) const {
        const auto& door = std::get<mechanism::Door>(level_.mechanisms[id].type);
        if (situation[id].isLocked) return isCarried(situation.party, door.key) && (door.worksByHand || !door.isSecret);
        return door.worksByHand;
    }

    /// Of a step that sets nothing off.
    Ticks endOf(const Moment& moment, const Act& act, Id<Mechanism> door) const {
        const Rules& rules = world_.content->rules;
        const Side turn = sideOf(facingFor(act, moment.at.facing), moment.at.facing);
        Ticks time = moment.now + rules.turnTime * (turn == Side::Behind ? 2 : static_cast<int>(turn) % 2);
        if (door) {
            const MechanismState& state = (*moment.situation)[door];
            time = std::max(time, state.change.end()) + (state.isOn ? Ticks{} : rules.doorTime);
        }
        return std::max(time, moment.situation->party.stillUntil) + stepTime_;
    }

    void meet(int index, const Moment& moment, const Act& act, Id<Group> group) {
        const Goal goal{Goal::Kind::Group, {}, group.index};
        if (isWanted(goal) && !wishes_.onlyWalks) offer({moment, nodes_[index].cost, index, act, goal});
    }

    void smash(int index, const Moment& moment, Direction way, Id<Mechanism> barrier) {
        const auto* door = level_.mechanisms[barrier].as<mechanism::Door>();
        if (wishes_.onlyWalks || (door != nullptr && door->life == 0)) return;
        attempt(index, moment, {.kind = Act::Kind::Break, .way = way}, meddlingCost);
    }

    void take(int index, const Moment& moment, const Chance& chance) {
        const Act act{.kind = Act::Kind::Work, .way = chance.way, .mechanism = chance.target};
        switch (chance.kind) {
            case Chance::Kind::Work: return attempt(index, moment, act, meddlingCost);
            case Chance::Kind::Put: return putOrTake(index, moment, chance);
            case Chance::Kind::Cast: return castAt(index, moment, chance);
            case Chance::Kind::Throw:
                const Id<ItemKind> weight = weightIn(*moment.situation);
                if (!weight || (*moment.situation)[chance.target].isOn) return;
                return attempt(index, moment, {.kind = Act::Kind::Throw, .way = chance.way, .item = weight},
                               meddlingCost + throwingCost);
        }
    }

    Id<ItemKind> weightIn(const Situation& situation) const {
        const auto isThere = [&](Id<ItemKind> kind) { return isCarried(situation.party, kind); };
        const auto found = std::ranges::find_if(wishes_.weights, isThere);
        return found == wishes_.weights.end() ? Id<ItemKind>{} : *found;
    }

    void putOrTake(int index, const Moment& moment, const Chance& chance) {
        const Situation& situation = *moment.situation;
        const auto* alcove = level_.mechanisms[chance.target].as<mechanism::Alcove>();
        const Id<Mechanism> holder = alcove != nullptr ? chance.target : Id<Mechanism>{};
        const Id<ItemKind> wanted = alcove != nullptr ? alcove->wants : Id<ItemKind>{};
        for (const FloorItem& lying : thingsAt(situation.items, moment.at.cell)) {
            if (lying.holder != holder || (wanted && lying.item.kind != wanted)) continue;
            return attempt(index, moment, {Act::Kind::Take, chance.way, holder, lying.item.kind}, meddlingCost);
        }
        const Id<ItemKind> item = wanted ? wanted : weightIn(situation);
        if (isCarried(situation.party, item))
            attempt(index, moment, {Act::Kind::Put, chance.way, {}, item}, meddlingCost);
    }

    void castAt(int index, const Moment& moment, const Chance& chance) {
        const bool isLit = (*moment.situation)[chance.target].isOn;
        for (const Id<Spell> id : world_.party.spells) {
            const Spell& spell = world_.content->spells[id];
            if (!kindles(*world_.content, spell.effects, !isLit) || !isAnyAbleToCast(world_, spell)) continue;
            attempt(index, moment, {.kind = Act::Kind::Cast, .way = chance.way, .spell = id},
                    meddlingCost + throwingCost);
        }
    }

    void attempt(int index, const Moment& moment, Act act, Ticks extra) {
        ++trials_;
        act.from = moment.at.cell;
        std::optional<Sequel> sequel = imagination_.after(moment, act);
        if (!sequel) return;
        const Ticks cost = nodes_[index].cost + sequel->moment.now - moment.now + extra + harmCost * sequel->harm;
        const std::optional<Goal> gained = gainOf(act, *sequel);
        if (gained || sequel->moment.situation) offer({std::move(sequel->moment), cost, index, act, gained});
    }

    std::optional<Goal> gainOf(const Act& act, const Sequel& sequel) const {
        if (sequel.isWon) {
            const Goal victory{Goal::Kind::Wire, act.from, -1};
            return wishes_.isCurious && isWanted(victory) ? std::optional(victory) : std::nullopt;
        }
        if (!sequel.moment.situation) return exitBy(act);
        if (!wishes_.isCurious) return std::nullopt;
        for (const Id<Mechanism> wire : wiring_.boons()) {
            const Goal goal{Goal::Kind::Wire, {}, wire.index};
            if ((*sequel.moment.situation)[wire].count > world_.here()[wire].count && isWanted(goal)) return goal;
        }
        return std::nullopt;
    }

    std::optional<Goal> exitBy(const Act& act) const {
        const bool isStep = act.kind == Act::Kind::Walk || act.kind == Act::Kind::Dash;
        const Cell cell = isStep ? level_.beside(act.from, act.way.value()).value() : act.from;
        for (const MechanismAt& at : thingsAt(level_.mechanismCells, cell)) {
            if (level_.mechanisms[at.id].destination() != nullptr) return Goal{Goal::Kind::Exit, cell, at.id.index};
        }
        return std::nullopt;
    }

    const World& world_;
    const Level& level_;
    const Wiring& wiring_;
    const Wishes& wishes_;
    Imagination& imagination_;
    Id<Mechanism> puzzle_;
    Findings& findings_;
    Ticks stepTime_ = stepTimeOf(world_, Side::Ahead);
    int trials_ = 0;
    std::vector<Node> nodes_;
    std::priority_queue<std::pair<Ticks, int>, std::vector<std::pair<Ticks, int>>, std::greater<>> open_;
    std::unordered_map<std::uint64_t, Ticks> slack_;  ///< The most time to the next alarm that each place has had.
};

}  // namespace

Findings seek(const World& world, const Wiring& wiring, const Wishes& wishes) {
    Findings findings;
    Imagination imagination(world, wiring);
    const auto isSettledBy = [&](Id<Mechanism> puzzle, int effort) {
        const bool isWhole = Search(world, wiring, wishes, imagination, puzzle, findings).run(effort);
        return findings.plan || (isWhole && !puzzle);
    };
    if (isSettledBy({}, briefEffort) || wishes.onlyWalks) return findings;
    // The states of separate puzzles multiply, so a deep one is found far sooner on its own.
    if (std::ranges::any_of(wiring.puzzles(),
                            [&](Id<Mechanism> puzzle) { return isSettledBy(puzzle, puzzleEffort); })) {
        return findings;
    }
    findings.isCutShort = !isSettledBy({}, utmostEffort);
    return findings;
}

}  // namespace cresset::bot
