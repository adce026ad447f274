#include "random_scene.hpp"

#include "sim/command.hpp"
#include "sim/passage.hpp"
#include "stage.hpp"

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
        with_ += fmt::format("<place name='well' {}/>", at(party_));
        isOpen_.forEachCell([&](Cell cell) {
            if (!isOpen_[cell]) return;
            addEdge(cell, Direction::East);
            addEdge(cell, Direction::South);
            addFlats(cell);
            addMechanisms(cell);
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
        if ((cell.x + 3 * cell.y) % 11 != 0) return;
        with_ += fmt::format("<decal image='rug.png' x='{}.5' y='{}.5' width='1.7' angle='{}'/>", turn(cell).x,
                             turn(cell).y, 20 + 90 * turns_);
    }

    void addMechanisms(Cell cell) {
        for (const Direction side : allDirections) {
            const Cell next = cell + stepTo(side);
            if (!isOpen_.contains(next) || isOpen_[next] || !oneIn(2)) continue;
            const std::string_view element = anyOf(std::array{"lever", "alcove", "chest", "cresset"});
            with_ += fmt::format("<{} {} side='{}'/>", element, at(cell), nameOf(turn(side)));
        }
        if (oneIn(8)) with_ += fmt::format("<plate {}/>", at(cell));
        if (cell == party_ || !oneIn(5)) return;
        if (oneIn(2)) {
            with_ += fmt::format("<{} {} to='well'/>", anyOf(std::array{"pit", "teleporter"}), at(cell));
        } else {
            const std::string_view look = anyOf(std::array{"stairs", "stairs_up"});
            with_ += fmt::format("<stairs {} to='well' look='{}' side='{}'/>", at(cell), look, nameOf(anyDirection()));
        }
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
        for (MechanismState& state : world.here().mechanisms) {
            if (oneIn(4)) state.isOn = !state.isOn;
            if (oneIn(2)) state.change = underWay(world.now, 36);
        }
        addPassingThings(world);
        world.party.torch.isHooded = oneIn(4);
        if (oneIn(4)) world.party.torch.hooding = underWay(world.now, 60);
        if (oneIn(6)) world.party.jolt = {anyDirection(), underWay(world.now, 18)};
        for (Group& group : world.here().groups) stir(world, group);
        Events events;
        if (oneIn(2)) execute(world, command::Turn{oneIn(2) ? Side::Left : Side::Right}, events);
        if (world.party.move.time.isOverAt(world.now) && oneIn(2)) stepParty(world);
        world.now += Ticks{random_.between(0, 11)};
    }

    /// Into the cell that it is in.
    void stepParty(World& world) {
        const Side side = anyOf(std::array{Side::Ahead, Side::Right, Side::Behind, Side::Left});
        const Placement at = world.party.at;
        const bool hasWay = stepFrom(world, at.cell, opposite(turned(at.facing, side))).has_value();
        world.party.move = {hasWay ? Move::Kind::Step : Move::Kind::Fall, side, {world.now, Ticks{18}}};
    }

    void addPassingThings(World& world) {
        isOpen_.forEachCell([&](Cell cell) {
            if (!isOpen_[cell] || !oneIn(10)) return;
            Missile& missile =
                world.here().missiles.emplace_back(sparkAt(world, turn(cell), Slot::Centre, anyDirection()));
            missile.slot = anyCorner();
            missile.hop = underWay(world.now, 20);
            const Id<MonsterKind> giant = world.content->monsters.find("giant");
            world.here().remains.push_back({giant, turn(cell), anySlot(), anyDirection(), underWay(world.now, 40)});
        });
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
            if (oneIn(3)) monster.recovery = underWay(world.now, 50);
            if (oneIn(3)) monster.flinch = underWay(world.now, 18);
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
