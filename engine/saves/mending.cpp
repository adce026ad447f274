#include "saves/mending.hpp"

#include <set>

#include "sim/champions.hpp"
#include "sim/formation.hpp"
#include "sim/inventory.hpp"

namespace cresset {

namespace {

/// Cells. Bounded, so that a level full of misplaced things loads quickly.
constexpr int rescueDistance = 8;

template <class Suits>
std::optional<Cell> nearestCell(const Level& level, Cell from, const Suits& suits) {
    for (int distance = 0; distance <= rescueDistance; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            const int dx = distance - std::abs(dy);
            for (const Cell cell : {from + Cell{-dx, dy}, from + Cell{dx, dy}}) {
                if (level.tiles.contains(cell) && level.tiles[cell].hasRoom() && suits(cell)) return cell;
            }
        }
    }
    return std::nullopt;
}

Cell roomNear(const Level& level, Cell cell) {
    return nearestCell(level, cell, [](Cell) { return true; }).value_or(level.start.cell);
}

bool hasSoundFormation(const Group& group) {
    std::set<Slot> slots;
    for (const Monster& member : group.members) slots.insert(member.slot);
    return slots.size() == group.members.size() && (slots.size() == 1 || !slots.contains(Slot::Centre));
}

class Mender {
public:
    Mender(World& world, const std::filesystem::path& file, Problems& problems)
        : world_(world), content_(*world.content), file_(file), problems_(problems) {}

    void mendParty(std::vector<Item> spilt) {
        Party& party = world_.party;
        if (party.champions.empty()) {
            warn("none of its champions is in the game now, so the default party stands in");
            for (const Id<ChampionKind> kind : content_.rules.party) {
                party.champions.push_back(startChampion(content_, kind));
            }
        }
        for (Champion& champion : party.champions) mendChampion(champion, spilt);
        if (world_.outcome != Outcome::Won) {
            world_.outcome =
                std::ranges::any_of(party.champions, &Champion::isAlive) ? Outcome::Playing : Outcome::Dead;
        }
        moveTo(roomNear(*world_.level, party.at.cell), party.at.cell, "the party", *world_.level);
        if (isSteppingOutOfRock()) party.move = {};
        for (const Item item : spilt) {
            const auto packs = [&](Champion& champion) { return pack(content_, champion, item); };
            const bool isPacked = std::ranges::any_of(party.champions, packs);
            if (!isPacked) world_.here().items.push_back({party.at.cell, Slot::Centre, item});
            warn(fmt::format("{} can't be where it was, and is now {}", inQuotes(content_.items[item.kind].name),
                             isPacked ? "in a pack" : "on the floor"));
        }
    }

    void mendLevel(const Level& level, LevelState& state) {
        placeGroups(level, state);
        for (Group& group : state.groups) mendGroup(level, state, group);
        for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
            if (!level.mechanisms[id].keyItem()) state[id].isLocked = false;
        }
        mendMissiles(level, state);
        for (FloorItem& lying : state.items) mendItem(level, lying);
        std::ranges::stable_sort(state.items, {}, &FloorItem::cell);
        for (MapNote& note : state.notes) note.text.resize(std::min(note.text.size(), command::noteLimit));
    }

private:
    void warn(std::string message) { problems_.warning({file_}, std::move(message)); }

    void moveTo(Cell to, Cell& cell, std::string_view what, const Level& level) {
        if (to == cell) return;
        warn(fmt::format("{} has no room at {},{} of {}, and is moved to {},{}", what, cell.x, cell.y,
                         inQuotes(level.name), to.x, to.y));
        cell = to;
    }

    /// The view of a step starts in the cell that it left, and there is nothing to draw in rock.
    bool isSteppingOutOfRock() const {
        const Party& party = world_.party;
        return party.move.kind == Move::Kind::Step && !party.move.time.isOverAt(world_.now) &&
               !world_.level->beside(party.at.cell, opposite(turned(party.at.facing, party.move.side)));
    }

    void mendChampion(Champion& champion, std::vector<Item>& spilt) const {
        for (int index = 0; index < pocketCount; ++index) {
            Item& item = champion.pockets.values[index];
            if (item && !fits(content_.items[item.kind], static_cast<Pocket>(index))) {
                spilt.push_back(std::exchange(item, {}));
            }
        }
        capPools(content_, champion);
    }

    /// Takes each living group out of the occupants, and puts it back where there is room.
    void placeGroups(const Level& level, LevelState& state) {
        const auto isFree = [&](Cell cell) {
            const Id<Group> other = state.occupants[cell];
            const bool isTaken = other && state.groups[other].isAlive() && state.groups[other].cell == cell;
            return !isTaken && (&level != world_.level || cell != world_.party.at.cell);
        };
        for (Id<Group> id{0}; id.index < state.groups.size(); ++id.index) {
            if (Id<Group>& occupant = state.occupants[state.groups[id].cell]; occupant == id) occupant = {};
        }
        std::vector<Id<Group>> misplaced;
        for (Id<Group> id{0}; id.index < state.groups.size(); ++id.index) {
            const Group& group = state.groups[id];
            if (!group.isAlive()) {
                release(state, id);
            } else if (level.tiles[group.cell].hasRoom() && isFree(group.cell)) {
                state.occupants[group.cell] = id;
            } else {
                misplaced.push_back(id);
            }
        }
        for (const Id<Group> id : misplaced)
            resettle(level, state, id, nearestCell(level, state.groups[id].cell, isFree));
    }

    static void release(LevelState& state, Id<Group> id) {
        Id<Group>& occupant = state.occupants[state.groups[id].stride.from];
        if (occupant == id) occupant = {};
    }

    void resettle(const Level& level, LevelState& state, Id<Group> id, std::optional<Cell> to) {
        Group& group = state.groups[id];
        const std::string name = inQuotes(content_.monsters[group.kind].name);
        release(state, id);
        if (!to) {
            group.members.clear();
            return warn(fmt::format("{} has no room near {},{} of {}, and is gone", name, group.cell.x, group.cell.y,
                                    inQuotes(level.name)));
        }
        moveTo(*to, group.cell, name, level);
        group.stride = {*to};
        state.occupants[*to] = id;
    }

    static void mendGroup(const Level& level, LevelState& state, Group& group) {
        if (!hasSoundFormation(group)) {
            const auto size = static_cast<int>(group.members.size());
            for (int index = 0; index < size; ++index) {
                group.members[index].slot = startingSlot(group.members[0].facing, size, index);
            }
        }
        group.post.cell = roomNear(level, group.post.cell);
        for (Cell& waypoint : group.route) waypoint = roomNear(level, waypoint);
        if (group.mind.leg > std::ssize(group.route)) group.mind.leg = 0;
        if (group.lair && !level.mechanisms[group.lair].isAny<mechanism::Lair>()) group.lair = {};
        if (group.isAlive()) return;
        for (const Item item : std::exchange(group.stack, {})) state.items.push_back({group.cell, Slot::Centre, item});
    }

    void mendMissiles(const Level& level, LevelState& state) const {
        std::vector<Missile> flying;
        for (Missile& missile : state.missiles) {
            if (missile.weapon && !content_.items[missile.weapon].weapon) missile.weapon = {};
            if (missile.culprit.group.index >= state.groups.size()) missile.culprit.group = {};
            if (level.tiles[missile.cell].isOpen && missile.slot != Slot::Centre && (missile.kind || missile.item)) {
                flying.push_back(missile);
            } else if (missile.item) {
                state.items.push_back({missile.cell, missile.slot, missile.item});
            }
        }
        state.missiles = std::move(flying);
    }

    void mendItem(const Level& level, FloorItem& lying) {
        if (lying.holder && level.mechanisms[lying.holder].isAny<mechanism::Alcove, mechanism::Chest>()) {
            lying.cell = level.mechanisms[lying.holder].cell;
            return;
        }
        lying.holder = {};
        if (level.tiles[lying.cell].isOpen) return;
        moveTo(roomNear(level, lying.cell), lying.cell, inQuotes(content_.items[lying.item.kind].name), level);
    }

    World& world_;
    const Content& content_;
    const std::filesystem::path& file_;
    Problems& problems_;
};

}  // namespace

void mendWorld(World& world, std::vector<Item> spilt, const std::filesystem::path& file, Problems& problems) {
    Mender mender(world, file, problems);
    mender.mendParty(std::move(spilt));
    for (std::size_t index = 0; index < world.levels.size(); ++index) {
        mender.mendLevel(world.levels[index], world.states[index]);
    }
}

}  // namespace cresset
