#include "bake/shape/shortlist.hpp"

#include "bake/shape/blend.hpp"

namespace cresset::bake::shape {

namespace {

void listWhole(const Solid& solid, Substances substances, std::vector<Entry>& list) {
    const std::size_t start = list.size();
    list.push_back({.solid = &solid, .role = solid.role, .blend = solid.blend, .bringsCoat = solid.bringsCoat});
    for (const Solid& child : solid.children) {
        if (child.substances.overlap(substances)) listWhole(child, substances, list);
    }
    list[start].descendants = static_cast<int>(list.size() - start - 1);
}

/// In units. A part that is kept for a cube this small is seldom ruled out at any point in it.
constexpr float nearRadius = 1;

/// The least and the most that a distance is within a cube.
struct Interval {
    float low = faraway;
    float high = faraway;
};

/// Copies a tree without the parts that can't matter within `radius` of `middle`. It rests on this: over a step, a
/// distance changes by no more than the step.
class Sieve {
public:
    Sieve(Vec3 middle, float radius, std::vector<Entry>& kept) : middle_(middle), radius_(radius), kept_(kept) {}

    Interval sift(const Entry& entry, float reach) {
        const Solid& solid = *entry.solid;
        const std::size_t start = kept_.size();
        kept_.push_back(entry);
        const Interval bare = solid.primitive ? measure(solid) : siftChildren(entry, reach + solid.lumps.height);
        kept_[start].descendants = static_cast<int>(kept_.size() - start - 1);
        const float gap = distanceTo(solid.bounds, middle_);
        const bool isExactHere = solid.isExact && solid.lumps.height == 0 && radius_ < nearRadius;
        kept_[start].needsBounds = gap > -radius_ / 2 && !isExactHere;
        if (solid.lumps.height == 0) liftOnlyChild(start);
        return {std::max(bare.low - solid.lumps.height, gap - radius_),
                std::max(bare.high + solid.lumps.height, gap + radius_)};
    }

private:
    Interval measure(const Solid& solid) const {
        const float distance = distanceTo(solid, middle_);
        const float play = radius_ * solid.primitive->steepness();
        return {distance - play, distance + play};
    }

    Interval siftChildren(const Entry& group, float reach) {
        const std::size_t first = kept_.size();
        Interval soFar;
        for (const Entry* child = group.firstChild(); child != group.nextSibling(); child = child->nextSibling()) {
            const Role role = child->role;
            const float influence = influenceOf(role, child->blend, role == Role::Add ? soFar.high : soFar.low, reach);
            if (distanceTo(child->solid->bounds, middle_) - radius_ >= influence) continue;
            if (role == Role::Paint) {
                kept_.insert(kept_.end(), child, child->nextSibling());
                continue;
            }
            const std::size_t start = kept_.size();
            const Interval next = sift(*child, influence);
            if (role != Role::Keep && next.low >= influence) {
                kept_.resize(start);
                continue;
            }
            if (role == Role::Add && next.high + child->blend <= soFar.low) drop(first, start);
            const bool flips = role == Role::Cut;
            soFar = {blended(soFar.low, flips ? next.high : next.low, role, child->blend),
                     blended(soFar.high, flips ? next.low : next.high, role, child->blend)};
        }
        return soFar;
    }

    void liftOnlyChild(std::size_t group) {
        const Entry outer = kept_[group];
        if (outer.descendants == 0) return;
        Entry& child = kept_[group + 1];
        if (child.descendants + 1 != outer.descendants || child.role != Role::Add) return;
        child.role = outer.role;
        child.blend = outer.blend;
        child.bringsCoat = outer.bringsCoat;
        drop(group, group + 1);
    }

    void drop(std::size_t from, std::size_t to) {
        kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(from), kept_.begin() + static_cast<std::ptrdiff_t>(to));
    }

    Vec3 middle_;
    float radius_;
    std::vector<Entry>& kept_;
};

}  // namespace

Shortlist listOf(const Solid& solid, Substances substances) {
    Shortlist list;
    listWhole(solid, substances, list);
    return list;
}

Shortlist sifted(const Shortlist& list, Vec3 middle, float radius, float reach) {
    Shortlist kept;
    kept.reserve(list.size());
    Sieve(middle, radius, kept).sift(list.front(), reach);
    kept.shrink_to_fit();
    return kept;
}

}  // namespace cresset::bake::shape
