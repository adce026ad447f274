// Finds every state that the party can get into, and among them those from which the goal is out of reach.
#pragma once

#include "softlock/moves.hpp"

namespace cresset::softlock {

struct Ways {
    /// The shortest first, and each with another last step. One empty way if the goal can't be reached at all. None
    /// is a proof that there is no way, unless the diagrams are exhausted.
    std::vector<std::vector<Step>> found;
    bool areShortest = true;  ///< False if the effort ran to finding one, but not to finding the shortest.
};

Ways waysToGetStuck(const Moves& moves, Diagrams& diagrams);

}  // namespace cresset::softlock
