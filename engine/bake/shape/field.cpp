#include "bake/shape/field.hpp"

#include <bit>

namespace cresset::bake::shape {

namespace {

/// In units. Shading looks this far beyond a solid.
constexpr float surroundingRoom = 8;

}  // namespace

Field::Field(const Solid& solid, Substances substances, Culling culling, float grain)
    : bounds_(solid.bounds),
      isEmpty_(!solid.substances.overlap(substances)),
      gauge_(culling),
      cubesToAUnit_(1 / grain) {
    const Vec3 middle = (bounds_.low + bounds_.high) / 2;
    float halfSide = grain / 2;
    if (!bounds_.isEmpty() && culling == Culling::Full) {
        for (; halfSide < largestOf(bounds_.high - middle) + surroundingRoom && halvings_ < halvingLimit; ++halvings_) {
            halfSide *= 2;
        }
        cubesToASide_ = static_cast<float>(1 << halvings_);
    }
    corner_ = middle - evenly(halfSide);
    whole_ = std::make_shared<Cube>(listOf(solid, substances), middle, halfSide, halvings_);
    latestHalvings_ = halvings_;
    path_[halvings_] = whole_.get();
}

float Field::distance(Vec3 at, float reach) {
    if (isEmpty_) return reach;
    const float measured = cubeAround(at).distance(at, reach, gauge_);
    return std::min(std::max(measured, -at.y), reach);  // Nothing shows below the floor.
}

Coat Field::coat(const Site& site) {
    // Where the floor cuts a solid, its surface can lie in a far cube.
    const Shortlist& near = cubeAround(site.at).list();
    return gauge_.coat(near.empty() ? whole_->list() : near, site);
}

const Cube& Field::cubeAround(Vec3 at) {
    const Vec3 place = (at - corner_) * cubesToAUnit_;
    const bool isWithin = smallestOf(place) >= 0 && largestOf(place) < cubesToASide_;
    if (!isWithin) return *whole_;
    const Address address{static_cast<unsigned>(place.x), static_cast<unsigned>(place.y),
                          static_cast<unsigned>(place.z)};
    const unsigned changed = (address.x ^ latest_.x) | (address.y ^ latest_.y) | (address.z ^ latest_.z);
    int halvings = std::max(latestHalvings_, static_cast<int>(std::bit_width(changed)));
    const Cube* cube = path_[halvings];
    while (cube->isDivided()) {
        --halvings;
        const auto half = [halvings](unsigned along) { return (along >> halvings) & 1U; };
        cube = &cube->octant(half(address.x) | half(address.y) << 1U | half(address.z) << 2U, gauge_);
        path_[halvings] = cube;
    }
    latest_ = address;
    latestHalvings_ = halvings;
    return *cube;
}

}  // namespace cresset::bake::shape
