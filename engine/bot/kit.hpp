// What the party picks up, wears, and throws away.
#pragma once

#include <set>

#include "bot/hands.hpp"

namespace cresset::bot {

class Kit {
public:
    /// Notes the items that any of the world's locks, alcoves and prizes asks for.
    explicit Kit(const World& world);

    /// It will never be thrown away.
    void keep(Id<ItemKind> kind) { keys_.insert(kind); }
    bool isKey(Id<ItemKind> kind) const { return keys_.contains(kind); }
    bool wants(const World& world, Id<ItemKind> kind) const;
    /// Each kind that is carried, from what would be missed least.
    std::vector<Id<ItemKind>> bySpareness(const World& world) const;

    /// Reads scrolls, puts on what is better, and shares out the load.
    void arrange(const Hands& hands) const;
    /// Drops one thing if the packs are full or too heavy, and says what.
    Id<ItemKind> shed(const Hands& hands) const;

private:
    int valueOf(const World& world, Stowage at) const;

    std::set<Id<ItemKind>> keys_;
};

/// Moves what is in a pocket into that champion's pack, in exchange for something else if it is full.
std::optional<Stowage> handOver(const Hands& hands, Stowage from, Seat to);

}  // namespace cresset::bot
