#include "random_scene.hpp"

#include "sim/command.hpp"

namespace cresset {
namespace {

constexpr std::array clockwiseSlots{Slot::NorthWest, Slot::NorthEast, Slot::SouthEast, Slot::SouthWest};

/// Makes every choice on the unturned map, and writes it down turned.
class Dealer {
public:
    Dealer(std::uint64_t seed, int quarterTurns) : random_{seed}, turns_(quarterTurns) {}

    DrawnWorld deal() {
        digRooms();
        Details details{.facing = anyDirection(), .level = fmt::format("wrap='{}'", anyWrap())};
        if (oneIn(4)) with_ += "<drape image='drape.png'/>";
        if (oneIn(6)) with_ += "<sky/>";
        isOpen_.forEachCell([&](Cell cell) {
            if (!isOpen_[cell]) return;
            addEdge(cell, Direction::East);
            addEdge(cell, Direction::South);
            addFlats(cell);
            addThings(cell);
        });
        details.with = with_;
        DrawnWorld world = worldFrom(drawing(), details, noisyContent());
        setInMotion(world);
        return world;
    }

private:
    bool oneIn(int count) { return random_.between(1, count) == 1; }
    template <class Choices>
    auto anyOf(const Choices& choices) {
        return choices[random_.between(0, static_cast<int>(choices.size()) - 1)];
    }

    Direction turn(Direction direction) const { return allDirections[(static_cast<int>(direction) + turns_) % 4]; }
    Direction anyDirection() { return turn(anyOf(allDirections)); }
    Slot anyCorner() { return clockwiseSlots[(random_.between(0, 3) + turns_) % 4]; }
    Slot anySlot() { return oneIn(3) ? Slot::Centre : anyCorner(); }
    std::string_view anyWrap() {
        return anyOf(turns_ % 2 == 0 ? std::array{"none", "x", "y", "both"} : std::array{"none", "y", "x", "both"});
    }

    Cell turn(Cell cell) const {
        for (int i = 0; i < turns_; ++i)
            cell = {(i % 2 == 0 ? isOpen_.height() : isOpen_.width()) - 1 - cell.y, cell.x};
        return cell;
    }
    std::string at(Cell cell) const { return fmt::format("x='{}' y='{}'", turn(cell).x, turn(cell).y); }

    void digRooms() {
        const Size size{random_.between(2, 11), random_.between(2, 11)};
        isOpen_.reset(size.width, size.height);
        const int rockRarity = random_.between(4, 14);
        isOpen_.forEachCell([&](Cell cell) { isOpen_[cell] = oneIn(rockRarity) ? 0 : 1; });
        party_ = {size.width / 2, size.height / 2};
        isOpen_[party_] = 1;
    }

    std::string drawing() const {
        const bool isOnSide = turns_ % 2 == 1;
        Grid<char> marks(isOnSide ? isOpen_.height() : isOpen_.width(), isOnSide ? isOpen_.width() : isOpen_.height());
        isOpen_.forEachCell([&](Cell cell) { marks[turn(cell)] = isOpen_[cell] ? '.' : '#'; });
        marks[turn(party_)] = '@';
        std::string text;
        marks.forEachCell([&](Cell cell) { text += fmt::format("{}{}", cell.x == 0 ? " " : "", marks[cell]); });
        return text;
    }

    void addEdge(Cell cell, Direction side) {
        const Cell next = cell + stepTo(side);
        if (!isOpen_.contains(next) || !isOpen_[next] || !oneIn(6)) return;
        constexpr std::array edges{"door", "door open='yes'", "wall", "wall stops='movement'", "wall stops='sight'"};
        with_ += fmt::format("<{} {} side='{}'/>", anyOf(edges), at(cell), nameOf(turn(side)));
    }

    void addFlats(Cell cell) {
        if (oneIn(8)) with_ += fmt::format("<sky {}/>", at(cell));
        if (oneIn(8)) with_ += fmt::format("<floor {} image='rug.png'/>", at(cell));
    }

    void addThings(Cell cell) {
        if (oneIn(12)) with_ += fmt::format("<light {} colour='#{:03x}'/>", at(cell), random_.between(0, 0xfff));
        if (oneIn(8)) with_ += fmt::format("<item ref='torch' {} slot='{}'/>", at(cell), nameOf(anySlot()));
        if (oneIn(10)) {
            const std::string_view kind = anyOf(std::array{"lamp", "fire"});
            with_ += fmt::format("<prop ref='{}' {} slot='{}'/>", kind, at(cell), nameOf(anySlot()));
        }
        if (cell == party_ || !oneIn(4)) return;
        const std::string_view kind = anyOf(std::array{"guard", "guard", "giant", "blob"});
        with_ += fmt::format("<group monster='{}' {} nbMonsters='{}'/>", kind, at(cell), random_.between(1, 4));
    }

    Interval underWay(Ticks now, int length) { return {now - Ticks{random_.between(0, length - 1)}, Ticks{length}}; }

    /// Sets the state directly, since the rules need not treat a turned world alike.
    void setInMotion(World& world) {
        world.now = Ticks{random_.between(100, 100'000)};
        for (DoorState& door : world.doors) {
            if (oneIn(2)) door.swing = underWay(world.now, 36);
        }
        for (Group& group : world.here().groups) stir(world, group);
        Events events;
        if (!oneIn(4)) execute(world, static_cast<Command>(random_.between(0, 5)), events);
        world.now += Ticks{random_.between(0, 11)};
    }

    void stir(const World& world, Group& group) {
        const Direction heading = anyDirection();
        const std::optional<Cell> from = world.level->beside(group.cell, opposite(heading));
        if (oneIn(2) && from) group.stride = {*from, heading, underWay(world.now, 60)};
        int corner = random_.between(0, 3) + turns_;
        for (Monster& monster : group.members) {
            if (group.members.size() > 1) monster.slot = clockwiseSlots[corner++ % 4];
            monster.facing = anyDirection();
            if (oneIn(3)) monster.strike = underWay(world.now, 30);
        }
    }

    Random random_;
    int turns_;
    Grid<int> isOpen_;
    Cell party_;
    std::string with_;
};

}  // namespace

DrawnWorld randomWorld(std::uint64_t seed, int quarterTurns) { return Dealer(seed, quarterTurns).deal(); }

}  // namespace cresset
