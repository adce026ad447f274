// The few parts of a solid that decide its distance in one small cube of space.
#pragma once

#include "bake/shape/solid.hpp"

namespace cresset::bake::shape {

/// A solid in a tree that is laid out flat: each is followed by its descendants.
struct Entry {
    const Solid* solid = nullptr;
    int descendants = 0;
    /// Those of `solid`, or of the group that it stands for as the only member left.
    Role role = Role::Add;
    float blend = 0;
    bool bringsCoat = true;
    bool needsBounds = true;  ///< False where they would neither rule the solid out nor correct its distance.

    const Entry* firstChild() const { return this + 1; }
    const Entry* nextSibling() const { return this + 1 + descendants; }
};

/// The root comes first.
using Shortlist = std::vector<Entry>;

/// Every part that is of the substances.
Shortlist listOf(const Solid& solid, Substances substances);

/// Leaves out the parts that change no coat, and no distance below `reach`, within `radius` of `middle`.
Shortlist sifted(const Shortlist& list, Vec3 middle, float radius, float reach);

}  // namespace cresset::bake::shape
