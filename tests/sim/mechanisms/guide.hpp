// Plays a walkthrough: the words of `cresset run`, and a few more that find their own way and timing.
//
//     go:X,Y      walks there, opening doors and fighting what it meets
//     face:DIR    turns
//     kill:X,Y    hunts down the group whose post that is, and picks up what it drops
//     loot        takes all that is within reach
//     hold:ITEM   takes that item out of a pack
//     apply:ITEM  drinks, reads or puts on that item
//     spell:NAME  is cast by whoever can
//     recover     rests, once nothing hunts the party
//
// A # starts a comment.
#pragma once

#include "sim/script.hpp"

namespace cresset {

class Guide {
public:
    explicit Guide(World& world);
    Guide(World& world, Driver driver) : world_(world), driver_(std::move(driver)) {}

    /// Throws, naming the word, at one that can't be done.
    void follow(std::string_view walkthrough);

private:
    bool obey(std::string_view word);
    /// Waits until it can be done. False if it is refused.
    bool act(const Command& command);
    void pass() const;

    void face(Direction direction);
    /// One tick of a fight with a group that is upon the party. False if there is none.
    bool fight();
    /// One move towards `goal`.
    void advanceOn(Cell goal);
    template <class Done, class Step>
    bool persist(const Done& isDone, const Step& step);

    bool go(Cell goal);
    bool kill(Cell post);
    bool loot();
    bool recover();
    template <class Handling>
    bool handle(std::string_view item);
    bool cast(std::string_view spell);

    World& world_;
    Driver driver_;
};

}  // namespace cresset
