// What one act comes to, worked out for all states at once. It follows the rules of sim/mechanisms, but where those
// hold a yes or a no, this holds the states in which it is yes.
#pragma once

#include <functional>

#include "softlock/board.hpp"

namespace cresset::softlock {

/// All `States` here are of the moment before the act.
class Consequences {
public:
    /// With no level in `at` for a party that has not set out.
    Consequences(const Board& board, Spot at) : board_(&board), origin_(at), at_(at) {}

    /// Gives every bit its first value, and lets the wires of every level answer, with the party at `at`.
    void begin(Spot at);

    Spot origin() const { return origin_; }
    Spot at() const { return at_; }
    void moveTo(Spot spot);

    /// Where the act can be done, and goes this way.
    States guard() const { return guard_; }
    void require(States condition) { guard_ &= condition; }
    /// Gives the case in which `condition` holds, and keeps the other.
    Consequences split(States condition);

    /// Off for a bit that there is not.
    States operator[](Id<Bit> bit) const;
    void put(Id<Bit> bit, States value, States when = always);
    const std::map<Id<Bit>, States>& written() const { return written_; }

    States isOn(const Floor& floor, Id<Mechanism> id) const { return stateOf(floor, id, Time::Now); }
    States carries(Id<ItemKind> kind) const;
    void addToPack(Id<ItemKind> kind, int count);

    // These act on the party's level.
    void set(Id<Mechanism> id, States isOn, States when = always);
    /// For a sensor whose reading may have changed.
    void alertListeners(Id<Mechanism> id);
    void fire(Id<Mechanism> wire, States when = always);
    void kill(Id<GroupStart> group, States when = always);
    void killBrood(Id<Mechanism> lair);
    /// Lets an item come down in a cell.
    void load(Cell cell, States when = always);
    void unload(Cell cell, States when = always);
    /// Lets the wires answer, and those too whose delays are too short for the party to act in.
    void settle();

    // What is left to do with the party. Each is given only once.
    States takeWin() { return std::exchange(won_, never); }
    /// Where the carrier under the party has come on.
    States takeOpening() { return std::exchange(opened_, never); }
    std::map<Cell, States> takeSummons() { return std::exchange(summons_, {}); }

private:
    enum class Time : std::uint8_t { Before, Now };

    const Floor& here() const { return board_->floorOf(at_.level); }
    States valueOf(Id<Bit> bit, Time time) const;
    States stateOf(const Floor& floor, Id<Mechanism> id, Time time, int depth = 0) const;
    States holds(const Floor& floor, const Signal& signal, Time time, int depth = 0) const;
    States areAllDead(const Floor& floor, Id<Mechanism> tally, Time time) const;
    States whereIs(const Number& number, int value) const;
    States isAtLeast(const Number& number, int value) const;
    void change(const Number& number, States when, const std::function<int(int)>& to);
    void reset(const Number& number, int value, States when = always);

    void answerAlerts();
    void wake();
    void layOut(Id<Mechanism> id);
    void alertSensors();
    void alertTallies();
    void carry(Id<Mechanism> carrier, States when);
    void move(Id<Mechanism> mover, States when);
    void perform(const std::vector<Action>& actions, States when);
    void perform(action::Switch change, States when);
    void perform(action::Count count, States when);
    void perform(action::Show show, States when);

    const Board* board_;
    Spot origin_;
    Spot at_;
    States guard_ = always;
    std::map<Id<Bit>, States> written_;
    std::map<const Mechanism*, States> wires_;         ///< Those that have been asked again.
    std::set<std::pair<int, Id<Mechanism>>> alerted_;  ///< By rank.
    std::set<std::pair<Ticks, Id<Mechanism>>> brief_;  ///< Wires whose short delays have started.
    States won_ = never;
    States opened_ = never;
    std::map<Cell, States> summons_;  ///< Where wires move the party.
};

}  // namespace cresset::softlock
