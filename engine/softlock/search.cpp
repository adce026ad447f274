#include "softlock/search.hpp"

namespace cresset::softlock {

namespace {

/// More are mostly the same mistake again.
constexpr std::size_t wayLimit = 3;

/// A set of states for each zone.
using Spread = std::vector<States>;

/// The zones that have news for their neighbours. The one nearest the start goes first, so that each part of a level
/// is done before the next builds on it: a set that is half done makes a far bigger diagram.
using Agenda = std::set<Id<Zone>>;

Id<Zone> takeFrom(Agenda& agenda) { return agenda.extract(agenda.begin()).value(); }

class Search {
public:
    Search(const Moves& moves, Diagrams& diagrams)
        : moves_(moves),
          diagrams_(diagrams),
          leaving_(moves.zoneCount),
          entering_(moves.zoneCount),
          finds_(moves.zoneCount) {
        for (const Move& move : moves.all) {
            leaving_[move.from.index].push_back(&move);
            entering_[move.to.index].push_back(&move);
        }
        // What can be done within a zone is done before the news goes out.
        const auto staysPut = [](const Move* move) { return move->from == move->to; };
        for (auto& list : leaving_) std::stable_partition(list.begin(), list.end(), staysPut);
        for (auto& list : entering_) std::stable_partition(list.begin(), list.end(), staysPut);
    }

    Ways run() {
        const Spread reached = reachable();
        hopeful_ = winnable(reached);
        if (diagrams_.isExhausted()) return {};
        if (hopeful_[outside.index].isEmpty()) return {.found = {std::vector<Step>{}}};
        for (int zone = goal.index + 1; zone < moves_.zoneCount; ++zone) {
            if (reached[zone] == hopeful_[zone]) continue;
            const States lost = diagrams_.oneOf(reached[zone] - hopeful_[zone]);
            std::vector<Step> anyWay = wayTo(lost, firstFindOf(lost, {zone}));
            if (diagrams_.isExhausted()) return {};
            std::vector<std::vector<Step>> shortest = shortestWays();
            return shortest.empty() ? Ways{{std::move(anyWay)}, false} : Ways{std::move(shortest)};
        }
        return {};
    }

private:
    /// How some states of a zone were come to. Those that no earlier find has were come to `by` that move, `from`
    /// some of those states.
    struct Find {
        States states;
        const Move* by = nullptr;
        States from;
    };

    /// Whether any of them is new.
    static bool absorb(States& known, States more) {
        const States old = known;
        known |= more;
        return known != old;
    }

    Spread reachable() {
        Spread reached(moves_.zoneCount, never);
        reached[outside.index] = always;
        Agenda agenda{outside};
        while (!agenda.empty() && !diagrams_.isExhausted()) {
            const Id<Zone> zone = takeFrom(agenda);
            for (const Move* move : leaving_[zone.index]) {
                diagrams_.spend(1);
                if (move->to == goal) continue;
                const States from = reached[zone.index];
                if (!absorb(reached[move->to.index], diagrams_.after(from, move->change))) continue;
                finds_[move->to.index].push_back({reached[move->to.index], move, from});
                agenda.insert(move->to);
            }
        }
        return reached;
    }

    Spread winnable(const Spread& reached) {
        Spread hopeful(moves_.zoneCount, never);
        hopeful[goal.index] = always;
        Agenda agenda{goal};
        while (!agenda.empty() && !diagrams_.isExhausted()) {
            const Id<Zone> zone = takeFrom(agenda);
            for (const Move* move : entering_[zone.index]) {
                diagrams_.spend(1);
                const int from = move->from.index;
                if (hopeful[from] == reached[from]) continue;
                const States earlier = diagrams_.before(hopeful[zone.index], move->change);
                if (absorb(hopeful[from], earlier & reached[from])) agenda.insert(move->from);
            }
        }
        return hopeful;
    }

    /// Breadth first, through states that are not lost yet.
    std::vector<std::vector<Step>> shortestWays() {
        std::set<std::string> endings = fatalSteps();
        seen_.assign(moves_.zoneCount, never);
        finds_.assign(moves_.zoneCount, {});
        Spread frontier(moves_.zoneCount, never);
        frontier[outside.index] = always;
        std::vector<std::vector<Step>> ways;
        while (!std::ranges::all_of(frontier, &States::isEmpty) && !diagrams_.isExhausted()) {
            walkAbout(frontier);
            Spread next(moves_.zoneCount, never);
            for (const Move& move : moves_.all) {
                const States from = frontier[move.from.index];
                const States lost = endings.contains(move.step.text) ? lostBy(move, from) : never;
                if (!lost.isEmpty()) {
                    std::vector<Step> way = wayTo(diagrams_.oneOf(lost), {lost, &move, from});
                    if (diagrams_.isExhausted()) return ways;
                    ways.push_back(std::move(way));
                    endings.erase(move.step.text);
                    if (endings.empty() || ways.size() == wayLimit) return ways;
                }
                if (!move.isPlain) next[move.to.index] |= discover(move, from);
            }
            frontier = std::move(next);
        }
        return ways;
    }

    States lostBy(const Move& move, States from) {
        return diagrams_.after(from, move.change) - hopeful_[move.to.index];
    }

    std::set<std::string> fatalSteps() {
        std::set<std::string> texts;
        for (const Move& move : moves_.all) {
            if (!lostBy(move, hopeful_[move.from.index]).isEmpty()) texts.insert(move.step.text);
        }
        return texts;
    }

    void walkAbout(Spread& frontier) {
        Agenda agenda;
        for (Id<Zone> zone{0}; zone.index < moves_.zoneCount; ++zone.index) agenda.insert(zone);
        while (!agenda.empty() && !diagrams_.isExhausted()) {
            const Id<Zone> zone = takeFrom(agenda);
            for (const Move* move : leaving_[zone.index]) {
                if (move->isPlain && absorb(frontier[move->to.index], discover(*move, frontier[zone.index]))) {
                    agenda.insert(move->to);
                }
            }
        }
    }

    States discover(const Move& move, States from) {
        diagrams_.spend(1);
        if (move.to == goal) return never;
        const int to = move.to.index;
        const States found = (diagrams_.after(from, move.change) & hopeful_[to]) - seen_[to];
        if (found.isEmpty()) return never;
        seen_[to] |= found;
        finds_[to].push_back({found, &move, from});
        return found;
    }

    Find firstFindOf(States state, Id<Zone> zone) const {
        for (const Find& find : finds_[zone.index]) {
            if (!(find.states & state).isEmpty()) return find;
        }
        return {};
    }

    /// Back from one lost state, to which `find` has led. It ends with the step that loses the game.
    std::vector<Step> wayTo(States state, Find find) {
        std::vector<Step> way;
        while (!diagrams_.isExhausted() && find.by->from != outside) {
            const Move& move = *find.by;
            state = diagrams_.oneOf(diagrams_.before(state, move.change) & find.from);
            const bool isLostAlready = (state & hopeful_[move.from.index]).isEmpty();
            if (!isLostAlready && (!move.isPlain || way.empty())) way.push_back(move.step);
            find = firstFindOf(state, move.from);
        }
        std::ranges::reverse(way);
        return way;
    }

    const Moves& moves_;
    Diagrams& diagrams_;
    std::vector<std::vector<const Move*>> leaving_;
    std::vector<std::vector<const Move*>> entering_;
    Spread hopeful_;  ///< What can be reached, and can still be won.
    Spread seen_;
    std::vector<std::vector<Find>> finds_;
};

}  // namespace

Ways waysToGetStuck(const Moves& moves, Diagrams& diagrams) { return Search(moves, diagrams).run(); }

}  // namespace cresset::softlock
