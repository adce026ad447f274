// Divides the space round a solid, and grows wherever it is asked.
//
// A cube near the surface is small, and lists the few parts that matter in it. A cube far from the surface is large,
// and answers from the distances at its corners.
#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "bake/shape/gauge.hpp"

namespace cresset::bake::shape {

/// Threads may share a cube. An octant is the same whoever makes it, so two that race to do so need no lock.
class Cube {
public:
    /// The one that holds all others, and lists every part. `halvings` lead from it to the smallest.
    Cube(Shortlist list, Vec3 middle, float halfSide, int halvings);
    ~Cube();
    Cube(const Cube&) = delete;
    Cube& operator=(const Cube&) = delete;

    bool isDivided() const { return division_ != nullptr; }
    /// Of a divided cube. Bits 0, 1 and 2 of `index` choose the high end of x, y and z.
    const Cube& octant(unsigned index, Gauge& gauge) const {
        const Cube* known = division_->octants[index].load(std::memory_order_acquire);
        return known != nullptr ? *known : makeOctant(index, gauge);
    }

    float distance(Vec3 at, float reach, Gauge& gauge) const {
        return list_.empty() ? betweenCorners(at) : gauge.distance(list_, at, reach);
    }
    const Shortlist& list() const { return list_; }

private:
    struct Division {
        std::array<std::atomic<const Cube*>, 8> octants{};  ///< Each is null until it is needed.
        std::array<std::atomic<float>, 27> lattice;         ///< At the octants' corners; NaN until it is needed.
        int halvings = 0;
    };

    Cube(const Cube& outer, unsigned index, Gauge& gauge);
    void divide(int halvings);
    const Cube& makeOctant(unsigned index, Gauge& gauge) const;
    float latticeDistance(Vec3 step, Gauge& gauge) const;
    float betweenCorners(Vec3 at) const;

    std::unique_ptr<Division> division_;
    Shortlist list_;  ///< Empty in a far cube.
    Vec3 middle_;
    float halfSide_ = 0;
    std::array<float, 8> corners_{};  ///< Of a far cube.
    float furthest_ = faraway;        ///< No point in it is further from the surface.
};

}  // namespace cresset::bake::shape
