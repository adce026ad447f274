// The threads of one bake, which say how far they have come and can be told to stop.
#pragma once

#include <exception>
#include <functional>

#include "bake/bake.hpp"

namespace cresset::bake {

/// Unwinds a bake that was told to stop. It never leaves `bakeModel`.
struct Stopped : std::exception {};

class Crew {
public:
    Crew(Workers& workers, const BakeOrder& order) : workers_(workers), order_(order) {}

    BakeQuality quality() const { return order_.quality; }
    /// How many calls of `forEach` make the whole bake.
    void expectPasses(std::size_t passes) { passes_ = passes; }
    /// As `Workers::forEach`. Throws `Stopped` when the tasks under way have ended, if a stop has been asked for.
    void forEach(int count, const std::function<void(int)>& task);

private:
    Workers& workers_;
    const BakeOrder& order_;
    std::size_t passes_ = 1;
    std::size_t passesDone_ = 0;
};

}  // namespace cresset::bake
