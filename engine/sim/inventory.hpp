// Where items are, and the ways in which they get somewhere else.
#pragma once

#include "sim/command.hpp"

namespace cresset {

/// A hand or a pack takes anything.
bool fits(const ItemKind& kind, Pocket pocket);
/// Whether its boons count there.
bool isWorn(const ItemKind& kind, Pocket pocket);
/// Where `command::Apply` would put it on: an empty pocket if there is one. None for what isn't worn or wielded.
std::optional<Pocket> pocketToWear(const Content& content, const Champion& champion, Id<ItemKind> kind);

bool stacksOn(const Content& content, Item item, Item other);
/// The first pocket of the pack that is empty or holds its like.
std::optional<Pocket> roomInPack(const Content& content, const Champion& champion, Item item);
/// Puts it on its like or in an empty pocket of the pack. False if there is no room.
bool pack(const Content& content, Champion& champion, Item item);

std::optional<Pocket> findItem(const Champion& champion, Id<ItemKind> kind);
/// In any pocket, or held.
bool isCarried(const Party& party, Id<ItemKind> kind);
/// Takes one of them out.
Item takeOne(Item& from);
/// Uses up one that the party carries.
void spend(World& world, Id<ItemKind> kind, Events& events);

/// Keeps the level's items sorted, and joins things that stack.
void putDown(const Content& content, LevelState& level, const FloorItem& lying);

/// The alcove or the open chest that the party faces.
Id<Mechanism> holderAhead(const World& world);
/// What lies in the party's cell or the next, or is in the holder ahead.
bool isWithinReach(const World& world, const FloorItem& lying);
/// The index of what `take` would pick up.
std::optional<int> itemFor(const World& world, command::Take take);

}  // namespace cresset
