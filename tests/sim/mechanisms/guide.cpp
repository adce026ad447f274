#include "guide.hpp"

#include <map>
#include <stdexcept>

#include "sim/champions.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "sim/script.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

/// For any one word.
constexpr Ticks guidesPatience = std::chrono::minutes{3};

std::optional<Cell> stepOnFoot(const World& world, Cell from, Direction side) {
    const Id<Mechanism> door = doorAt(*world.level, from, side);
    const bool opens = door && !world.here()[door].isLocked &&
                       (world.here()[door].isOn || world.level->mechanisms[door].as<mechanism::Door>()->worksByHand);
    return opens ? world.level->beside(from, side) : stepFrom(world, from, side);
}

/// The first step of the shortest way that has no pit, stairs or teleporter before its end.
std::optional<Direction> firstStepTo(const World& world, Cell goal) {
    std::vector<Cell> queue{world.party.at.cell};
    std::map<Cell, Direction> firstSteps;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction side : allDirections) {
            const auto cell = stepOnFoot(world, queue[next], side);
            if (!cell || firstSteps.contains(*cell)) continue;
            const Direction first = next == 0 ? side : firstSteps[queue[next]];
            if (*cell == goal) return first;
            firstSteps[*cell] = first;
            if (!isHazard(world, *cell, {})) queue.push_back(*cell);
        }
    }
    return std::nullopt;
}

bool hasGroupTo(const World& world, Direction side) {
    const auto cell = stepFrom(world, world.party.at.cell, side);
    return cell && groupAt(world, *cell);
}

}  // namespace

Guide::Guide(World& world) : world_(world) {
    driver_.tick = [&world, unheard = Events()]() mutable {
        unheard.clear();
        tick(world, unheard);
    };
    driver_.execute = [&world](const Command& command) {
        Events unheard;
        execute(world, command, unheard);
    };
}

void Guide::follow(std::string_view walkthrough) {
    for (const std::string_view line : split(walkthrough, "\n")) {
        for (const std::string_view word : split(line.substr(0, line.find('#')))) {
            if (obey(word) && world_.outcome != Outcome::Dead) continue;
            const Cell cell = world_.party.at.cell;
            throw std::runtime_error(fmt::format("the party is {} at {},{} of {}, at {} in the line: {}",
                                                 world_.outcome == Outcome::Dead ? "dead" : "stuck", cell.x, cell.y,
                                                 world_.level->stem, word, line));
        }
    }
}

bool Guide::obey(std::string_view word) {
    const std::vector<std::string_view> parts = split(word, ":");
    const std::string_view verb = parts.front();
    const auto [x, y] = parsePair(parts.back(), ",").value_or(std::pair{0, 0});
    if (verb == "go") return go({x, y});
    if (verb == "kill") return kill({x, y});
    if (verb == "loot") return loot();
    if (verb == "recover") return recover();
    if (verb == "hold") return handle<command::Swap>(parts.back());
    if (verb == "apply") return handle<command::Apply>(parts.back());
    if (verb == "spell") return cast(parts.back());
    if (const auto direction = parseDirection(parts.back()); direction && verb == "face") {
        face(*direction);
        return true;
    }
    const auto words = parseScript(word);
    return words && !isRefusal(perform(world_, words->front(), driver_));
}

bool Guide::act(const Command& command) { return !isRefusal(perform(world_, command, driver_)); }

void Guide::pass() const { driver_.tick(); }

void Guide::face(Direction direction) {
    while (world_.party.at.facing != direction) {
        if (!act(sideOf(direction, world_.party.at.facing) == Side::Left ? command::turnLeft : command::turnRight))
            return;
    }
}

bool Guide::fight() {
    const Direction facing = world_.party.at.facing;
    for (const Side side : {Side::Ahead, Side::Right, Side::Left, Side::Behind}) {
        if (!hasGroupTo(world_, turned(facing, side))) continue;
        face(turned(facing, side));
        for (const Seat seat : allSeats) {
            const Command attack = command::Attack{seat};
            if (hasGroupTo(world_, world_.party.at.facing) && judge(world_, attack) == Verdict::Allowed)
                driver_.execute(attack);
        }
        pass();
        return true;
    }
    return false;
}

void Guide::advanceOn(Cell goal) {
    if (fight()) return;
    const auto way = firstStepTo(world_, goal);
    if (!way) return pass();
    face(*way);
    const Id<Mechanism> door = doorAt(*world_.level, world_.party.at.cell, *way);
    if (!act(door && !world_.here()[door].isOn ? Command{command::Use{}} : command::forward)) pass();
}

template <class Done, class Step>
bool Guide::persist(const Done& isDone, const Step& step) {
    const Ticks end = world_.now + guidesPatience;
    while (!isDone() && world_.now < end && world_.outcome == Outcome::Playing) step();
    return isDone();
}

bool Guide::go(Cell goal) {
    const Ticks start = world_.now;
    const auto hasArrived = [&] {
        const Move& move = world_.party.move;
        const bool wasCarried = move.kind >= Move::Kind::Fall && move.time.start > start;
        return wasCarried || world_.party.at.cell == goal;
    };
    return persist(hasArrived, [&] { advanceOn(goal); });
}

bool Guide::kill(Cell post) {
    const Table<Group>& groups = world_.here().groups;
    const auto quarry = std::ranges::find(groups, post, [](const Group& group) { return group.post.cell; });
    if (quarry == groups.end()) return false;
    const Id<Group> id{static_cast<std::int32_t>(quarry - groups.begin())};
    const auto isDead = [&] { return !groups[id].isAlive(); };
    return persist(isDead, [&] { advanceOn(groups[id].cell); }) && go(groups[id].cell) && loot();
}

bool Guide::loot() {
    while (act(command::Take{})) {
    }
    return !world_.party.held;
}

bool Guide::recover() {
    const auto restOrFight = [&] {
        if (!fight() && !act(command::Rest{})) pass();
    };
    return persist([&] { return !needsRest(world_); }, restOrFight);
}

template <class Handling>
bool Guide::handle(std::string_view item) {
    return std::ranges::any_of(allSeats, [&](Seat seat) {
        const auto pocket = findItem(world_.party[seat], world_.content->items.find(item));
        return pocket && act(Handling{seat, *pocket});
    });
}

bool Guide::cast(std::string_view spell) {
    const Id<Spell> id = world_.content->spells.find(spell);
    return id && std::ranges::any_of(allSeats, [&](Seat seat) {
               const Spell& wanted = world_.content->spells[id];
               const bool isAble = levelOf(*world_.content, world_.party[seat], wanted.skill) >= wanted.level;
               return isAble && act(command::Cast{seat, wanted.runes});
           });
}

}  // namespace cresset
