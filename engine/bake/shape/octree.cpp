#include "bake/shape/octree.hpp"

#include <limits>
#include <numbers>

namespace cresset::bake::shape {

namespace {

/// In half sides, from a cube's middle to the surface. From here on distance is smooth enough to interpolate.
constexpr float farEnough = 2.7F;

/// From the middle of a cube whose half side is 1.
Vec3 cornerOf(unsigned octant) {
    const auto end = [octant](unsigned bit) { return (octant & bit) != 0 ? 1.0F : -1.0F; };
    return {end(1), end(2), end(4)};
}

}  // namespace

Cube::Cube(Shortlist list, Vec3 middle, float halfSide, int halvings)
    : list_(std::move(list)), middle_(middle), halfSide_(halfSide) {
    divide(halvings);
}

Cube::Cube(const Cube& outer, unsigned index, Gauge& gauge)
    : middle_(outer.middle_ + cornerOf(index) * (outer.halfSide_ / 2)), halfSide_(outer.halfSide_ / 2) {
    const float radius = halfSide_ * std::numbers::sqrt3_v<float>;
    const float gap = gauge.distance(outer.list_, middle_, outer.furthest_);
    furthest_ = std::max(gap, 0.0F) + radius;
    if (std::abs(gap) <= farEnough * halfSide_) {
        list_ = sifted(outer.list_, middle_, radius, furthest_);
        divide(outer.division_->halvings - 1);
        return;
    }
    for (unsigned corner = 0; corner < corners_.size(); ++corner) {
        corners_[corner] = outer.latticeDistance((cornerOf(index) + cornerOf(corner)) / 2, gauge);
    }
}

Cube::~Cube() {
    if (!division_) return;
    for (const std::atomic<const Cube*>& inner : division_->octants) delete inner.load();
}

void Cube::divide(int halvings) {
    if (halvings == 0) return;
    division_ = std::make_unique<Division>();
    division_->halvings = halvings;
    for (std::atomic<float>& known : division_->lattice) {
        known.store(std::numeric_limits<float>::quiet_NaN(), std::memory_order_relaxed);
    }
}

const Cube& Cube::makeOctant(unsigned index, Gauge& gauge) const {
    std::unique_ptr<const Cube> made(new Cube(*this, index, gauge));
    const Cube* rival = nullptr;
    return division_->octants[index].compare_exchange_strong(rival, made.get()) ? *made.release() : *rival;
}

/// Each of `step` is -1, 0 or 1 half sides from the middle.
float Cube::latticeDistance(Vec3 step, Gauge& gauge) const {
    std::atomic<float>& known = division_->lattice[static_cast<std::size_t>(dot(step + evenly(1), {1, 3, 9}))];
    float gap = known.load(std::memory_order_relaxed);
    if (std::isnan(gap)) {
        gap = gauge.distance(list_, middle_ + step * halfSide_, furthest_);
        known.store(gap, std::memory_order_relaxed);
    }
    return gap;
}

float Cube::betweenCorners(Vec3 at) const {
    const Vec3 share = (at - middle_) * (0.5F / halfSide_) + evenly(0.5F);
    const auto edge = [&](std::size_t first) { return between(corners_[first], corners_[first + 1], share.x); };
    return between(between(edge(0), edge(2), share.y), between(edge(4), edge(6), share.y), share.z);
}

}  // namespace cresset::bake::shape
