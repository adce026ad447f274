// A game for testing the rules of fighting, in which nothing is left to chance unless a test asks for it.
#pragma once

#include "sim/command.hpp"
#include "support/drawing.hpp"
#include "support/game_folder.hpp"

namespace cresset {

using namespace std::chrono_literals;
using Kind = Event::Kind;

/// A drawn world, with a content of its own: see armoury.cpp for what that holds.
class Fight : private Content, public DrawnWorld {
public:
    /// `guard` is more children for the drawn monsters' definition, and `definitions` more for the database.
    /// Any attacks in it take the place of the guard's own.
    explicit Fight(std::string_view drawing, const Details& details = {}, std::string_view guard = {},
                   std::string_view definitions = {});
    Fight(const Fight&) = delete;
    Fight& operator=(const Fight&) = delete;

    Group& group(int index = 0) { return here().groups[{index}]; }
    Monster& monster() { return group().members.at(0); }
    Alertness alertness(int index = 0) { return group(index).mind.alertness; }

    /// Champions count from 1, as in a script.
    Champion& champion(int number) { return party.champions.at(number - 1); }
    Item item(std::string_view name, int count = 1) const;
    void give(int number, std::string_view name, Pocket pocket = Pocket::MainHand, int count = 1);

    Verdict verdictOn(std::string_view word) const;
    /// Without waiting, before or after.
    void order(std::string_view word);
    /// Runs until it happens. Throws if it hasn't within a minute.
    Event until(Event::Kind kind);

    Events all(Event::Kind kind) const;
    int total(Event::Kind kind) const;  ///< Of the amounts.
};

/// For `Details::level`.
inline constexpr const char* unlit = "ambient='#000'";

}  // namespace cresset
