// Turns <cond> elements into signals, and adds the timers, counters and regions that those need.
#pragma once

#include "import/warlock/cast.hpp"

namespace cresset::foreign::warlock {

/// A signal, or else something that is always or never so.
struct Truth {
    std::string signal;
    bool isSo = true;  ///< With no signal.

    bool isNever() const { return signal.empty() && !isSo; }
};

class Conditions {
public:
    Conditions(Cast& cast, Sketch& sketch, Notes& notes) : cast_(cast), sketch_(sketch), notes_(notes) {}

    /// Of its <cond>. With none, it is always so.
    Truth of(const Actor& actor);
    /// While the party is in a region, and that region's own condition holds.
    Truth inside(const Actor& region);
    /// The name of a timer that runs for that long from when the party first enters.
    std::string timerOf(double seconds, const Location& origin);

private:
    Truth plainTruthOf(const xml::Element& condition);
    Truth killed(std::string_view name, const Location& origin);
    Truth everSo(const Truth& truth);

    Cast& cast_;
    Sketch& sketch_;
    Notes& notes_;
    std::map<const Actor*, Truth> regions_;
    std::map<std::string, std::string> helpers_;  ///< The names of timers and counters, by what they stand for.
    int depth_ = 0;
};

}  // namespace cresset::foreign::warlock
