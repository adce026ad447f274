#include "softlock/chances.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "bot/diagnosis.hpp"
#include "softlock/alarms.hpp"
#include "softlock/reach.hpp"

namespace cresset::softlock {

namespace {

std::string atCell(Cell cell) { return fmt::format("at {},{}", cell.x, cell.y); }

class Chances {
public:
    Chances(const Board& board, const Floor& floor, MoveMaker& moves)
        : board_(board), floor_(floor), moves_(moves), reach_(board, floor), now_(board, {}) {}

    void addAll() {
        addWalks();
        for (std::size_t index = 0; index < floor_.relevance.lots().size(); ++index) addLot(index);
        for (const auto& [cell, bit] : floor_.bits.laden) addWeights(cell, bit);
        for (Id<GroupStart> id{0}; id.index < std::ssize(floor_.level.groups); ++id.index) addFight(id);
        for (const auto& [target, lures] : floor_.relevance.lures()) addLuring(target, lures);
        for (const Id<Mechanism> id : floor_.relevance.mattering()) {
            if (board_.diagrams.isExhausted()) return;
            std::visit([&](const auto& type) { this->addUse(id, type); }, floor_[id].type);
            addUnlocking(id);
            addWaiting(id);
        }
    }

private:
    using Deed = std::function<void(Consequences&)>;

    void offer(const Access& access, States when, const Step& step, const Deed& deed) {
        for (const auto& [zone, isInReach] : access) {
            if (board_.diagrams.isExhausted()) return;
            Consequences act(board_, board_.zones[zone].spot);
            act.require(when & isInReach);
            deed(act);
            moves_.addAct(std::move(act), step);
        }
    }

    void offerSwitch(const Access& access, States when, std::string_view verb, Id<Mechanism> id, States to) {
        offer(access, when, stepOn(id, verb), [&](Consequences& act) { act.set(id, to); });
    }

    Step stepOn(Id<Mechanism> id, std::string_view verb) const {
        return {fmt::format("{} {}", verb, bot::describe(floor_.level, id)), floor_.id, floor_[id].cell, id};
    }

    std::string nameOfItem(Id<ItemKind> kind) const { return inQuotes(board_.content.items[kind].name); }
    States isOn(Id<Mechanism> id) const { return now_.isOn(floor_, id); }
    Access handOn(Id<Mechanism> id) const { return reach_.byHand(floor_[id].cell); }

    void addWalks() {
        std::map<std::pair<Id<Zone>, Id<Zone>>, States> ways;
        for (const Cell cell : floor_.relevance.tour()) {
            if (!floor_.zoneToStandIn(cell)) continue;
            for (const Direction side : allDirections) {
                const auto crossing = crossingFrom(floor_.level, floor_.relevance, cell, side);
                if (!crossing || floor_.zoneOf[crossing->to] == floor_.zoneOf[cell]) continue;
                ways[{floor_.zoneOf[cell], floor_.zoneOf[crossing->to]}] |= reach_.isClear(*crossing);
            }
        }
        for (const auto& [ends, isOpen] : ways) {
            Consequences act(board_, board_.zones[ends.first].spot);
            act.require(isOpen);
            act.moveTo(board_.zones[ends.second].spot);
            const Step step = stepBetween(act.origin().cell, act.at().cell);
            moves_.addWalk(std::move(act), step);
        }
    }

    Step stepBetween(Cell from, Cell to) const {
        const std::vector<Id<Mechanism>> left = sensorsOf(floor_.level, floor_.relevance, from);
        const std::vector<Id<Mechanism>> entered = sensorsOf(floor_.level, floor_.relevance, to);
        const auto isPlate = [&](Id<Mechanism> id) { return floor_[id].isAny<mechanism::Plate>(); };
        for (const Id<Mechanism> id : entered) {
            if (std::ranges::count(left, id) == 0) return stepOn(id, isPlate(id) ? "step on" : "enter");
        }
        for (const Id<Mechanism> id : left) {
            if (std::ranges::count(entered, id) == 0) return stepOn(id, isPlate(id) ? "step off" : "leave");
        }
        return {.level = floor_.id, .cell = to};
    }

    void addLot(std::size_t index) {
        const Lot& lot = floor_.relevance.lots()[index];
        const Id<Bit> taken = floor_.bits.taken[index];
        const Mechanism* holder = lot.holder && floor_.relevance.matters(lot.holder) ? &floor_[lot.holder] : nullptr;
        // What an alcove has and wants is taken by using the alcove.
        const bool fillsAlcove =
            holder != nullptr && holder->isAny<mechanism::Alcove>() && itemWantedBy(*holder) == lot.item.kind;
        const int count = lot.item.count - (fillsAlcove ? 1 : 0);
        if (!taken || count == 0) return;

        const bool isInChest = holder != nullptr && holder->isAny<mechanism::Chest>();
        const Step step{fmt::format("take {} {}", nameOfItem(lot.item.kind), atCell(lot.cell)), floor_.id, lot.cell};
        offer(accessTo(lot), (isInChest ? isOn(lot.holder) : always) - now_[taken], step, [&](Consequences& act) {
            act.put(taken, always);
            act.addToPack(lot.item.kind, count);
            if (lot.group) act.kill(lot.group);
        });
    }

    Access accessTo(const Lot& lot) const {
        if (lot.group) return reach_.toGroup(floor_.level.groups[lot.group.index], &Reacher::byHand);
        if (lot.holder) return reach_.byHand(lot.cell);
        Access access = reach_.byStooping(lot.cell);
        const Id<Mechanism> carrier = carrierIn(floor_.level, lot.cell);
        if (!carrier) return access;
        const States hasGone = now_[floor_.bitsOf(carrier).used];
        const Spot end = endOf(floor_[carrier], floor_.id);
        for (auto& [zone, when] : access) when -= hasGone;
        if (!board_.stage.has(end.level)) return access;
        if (const Id<Zone> zone = board_.floorOf(end.level).zoneOf[end.cell]) access[zone] |= hasGone;
        return access;
    }

    void addWeights(Cell cell, Id<Bit> laden) {
        Id<Mechanism> floor = carrierIn(floor_.level, cell);
        for (const MechanismAt& at : thingsAt(floor_.level.mechanismCells, cell)) {
            if (floor_[at.id].isAny<mechanism::Plate>()) floor = at.id;
        }
        offer(reach_.byMissile(cell), ~now_[laden], stepOn(floor, "put or throw something on"),
              [&](Consequences& act) { act.load(cell); });
        offer(reach_.byStooping(cell), now_[laden], stepOn(floor, "clear"),
              [&](Consequences& act) { act.unload(cell); });
    }

    void addFight(Id<GroupStart> id) {
        const Id<Bit> dead = floor_.bits.dead[id.index];
        if (!dead) return;
        const GroupStart& group = floor_.level.groups[id.index];
        const std::string& name = board_.content.monsters[group.kind].name;
        const Step step{fmt::format("kill the {} {}", name, atCell(group.at.cell)), floor_.id, group.at.cell};
        offer(reach_.toGroup(group, &Reacher::byMissile), ~now_[dead], step, [&](Consequences& act) { act.kill(id); });
    }

    void addLuring(Id<Mechanism> target, const Lures& lures) {
        const States isAnyLeft = reach_.whereAnyCanCome(lures, floor_[target].cell);
        const Access near = reach_.byLure(floor_[target].cell);
        if (floor_[target].isAny<mechanism::Cresset>()) {
            return offerSwitch(near, isAnyLeft & isOn(target), "let a monster douse", target, never);
        }
        const Id<Bit> trodden = floor_.bitsOf(target).trodden;
        const Deed turn = [&](Consequences& act) {
            act.put(trodden, ~now_[trodden]);
            act.alertListeners(target);
        };
        offer(near, isAnyLeft - now_[trodden], stepOn(target, "get a monster onto"), turn);
        offer(near, now_[trodden], stepOn(target, "let the monster leave"), turn);
    }

    void addUnlocking(Id<Mechanism> id) {
        const Id<ItemKind> key = floor_[id].keyItem();
        const auto* door = floor_[id].as<mechanism::Door>();
        if (!key || (door != nullptr && door->isSecret && !door->worksByHand)) return;
        offer(door != nullptr ? reach_.beside(id) : handOn(id), now_[floor_.bitsOf(id).locked] & now_.carries(key),
              stepOn(id, fmt::format("spend {} on", nameOfItem(key))), [&](Consequences& act) {
                  act.addToPack(key, -1);
                  act.set(id, always);
              });
    }

    void addWaiting(Id<Mechanism> id) {
        const States due = whereDue(board_, floor_, id);
        if (due.isEmpty()) return;
        Step step = stepOn(id, "wait for");
        if (const auto* wire = floor_[id].as<mechanism::Wire>(); wire != nullptr && floor_[id].name.empty()) {
            step.text = "wait for the delay after " + bot::describe(floor_.level, bot::inputsOf(*wire).front());
        }
        offer(reach_.everywhere(), due, step, [&](Consequences& act) { ring(act, floor_, id); });
    }

    /// Shutting one is worth trying only if a wire would notice.
    void addOpening(Id<Mechanism> id, const Access& access) {
        const MechanismBits& own = floor_.bitsOf(id);
        if (floor_.relevance.isHeeded(id)) offerSwitch(access, isOn(id), "shut", id, never);
        offerSwitch(access, ~isOn(id) - now_[own.locked], "open", id, always);
    }

    void addUse(Id<Mechanism> id, const mechanism::Door& door) {
        if (door.worksByHand) addOpening(id, reach_.beside(id));
        if (door.life == 0) return;
        offer(reach_.beside(id), ~isOn(id), stepOn(id, "break"), [&](Consequences& act) {
            act.set(id, always);
            act.put(floor_.bitsOf(id).broken, always);
        });
    }

    void addUse(Id<Mechanism> id, const mechanism::Chest& /*chest*/) { addOpening(id, handOn(id)); }

    void addUse(Id<Mechanism> id, const mechanism::Obstacle& /*obstacle*/) {
        offerSwitch(reach_.byMissile(floor_[id].cell), ~isOn(id), "break", id, always);
    }

    void addUse(Id<Mechanism> id, const mechanism::Lever& /*lever*/) {
        offerSwitch(handOn(id), always, "pull", id, ~isOn(id));
    }

    void addUse(Id<Mechanism> id, const mechanism::Inscription& /*inscription*/) {
        offerSwitch(handOn(id), always, "read", id, always);
    }

    void addUse(Id<Mechanism> id, const mechanism::Cresset& /*cresset*/) {
        const Access access = reach_.byMissile(floor_[id].cell);
        offerSwitch(access, ~isOn(id), "light", id, always);
        offerSwitch(access, isOn(id), "douse", id, never);
    }

    void addUse(Id<Mechanism> id, const mechanism::Button& /*button*/) {
        offer(handOn(id), always, stepOn(id, "press"), [&](Consequences& act) {
            act.set(id, always);
            act.settle();
            if (isMomentary(floor_[id])) act.set(id, never);
        });
    }

    void addUse(Id<Mechanism> id, const mechanism::Alcove& alcove) {
        const std::string what = alcove.wants ? nameOfItem(alcove.wants) : "something";
        const States hasOne = alcove.wants ? now_.carries(alcove.wants) : always;
        offer(handOn(id), hasOne - isOn(id), stepOn(id, fmt::format("put {} in", what)), [&](Consequences& act) {
            act.addToPack(alcove.wants, -1);
            act.set(id, always);
        });
        offer(handOn(id), isOn(id), stepOn(id, fmt::format("take {} from", what)), [&](Consequences& act) {
            act.addToPack(alcove.wants, 1);
            act.set(id, never);
        });
    }

    void addUse(Id<Mechanism> id, const mechanism::Prize& prize) {
        const Id<Bit> shown = floor_.bitsOf(id).shown;
        offer(reach_.byStooping(floor_[id].cell), now_[shown], stepOn(id, "take"), [&](Consequences& act) {
            act.put(shown, never);
            act.addToPack(prize.item.kind, prize.item.count);
            act.set(id, always);
        });
    }

    void addUse(Id<Mechanism> id, const mechanism::Lair& lair) {
        offer(reach_.toGroup(lair.group, &Reacher::byMissile), reach_.hasBrood(id), stepOn(id, "kill all from"),
              [&](Consequences& act) { act.killBrood(id); });
    }

    /// For a party that has arrived on them.
    void addUse(Id<Mechanism> id, const mechanism::Stairs& /*stairs*/) {
        const Cell cell = floor_[id].cell;
        if (floor_.zoneToStandIn(cell)) moves_.addWalk({board_, {floor_.id, cell}}, {});
    }

    void addUse(Id<Mechanism> id, const mechanism::Launcher& launcher) {
        const MissileKind& missile = board_.content.missiles[launcher.missile];
        const std::optional<bool> lights = kindlingOf(missile);
        const Placement muzzle{floor_[id].cell, opposite(floor_[id].side.value_or(Direction::North))};
        const auto landings = lights ? reach_.landingsFrom(muzzle, missile.range) : std::map<Cell, States>{};
        offer(reach_.everywhere(), isOn(id), stepOn(id, "wait for a shot from"), [&](Consequences& act) {
            if (!launcher.period) act.set(id, never);
            for (const auto& [cell, when] : landings) {
                for (const MechanismAt& at : thingsAt(floor_.level.mechanismCells, cell)) {
                    if (floor_[at.id].isAny<mechanism::Cresset>()) act.set(at.id, constant(*lights), when);
                }
            }
        });
    }

    /// The party has no hand in the other types.
    template <class Type>
    void addUse(Id<Mechanism> /*id*/, const Type& /*type*/) {}

    const Board& board_;
    const Floor& floor_;
    MoveMaker& moves_;
    Reacher reach_;
    Consequences now_;
};

}  // namespace

Moves movesOn(const Board& board) {
    MoveMaker moves(board);
    if (!board.diagrams.isExhausted()) moves.addStart();
    for (const Id<Level> level : board.stage.levels) {
        if (!board.diagrams.isExhausted()) Chances(board, board.floorOf(level), moves).addAll();
    }
    return std::move(moves).take();
}

}  // namespace cresset::softlock
