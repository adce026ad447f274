#include "crowd.hpp"

#include <cmath>
#include <stdexcept>

#include "sim/champions.hpp"
#include "sim/command.hpp"
#include "sim/tick.hpp"
#include "support/drawing.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

constexpr int roomSide = 8;  ///< Cells, with one wall.
constexpr Ticks warmUp = std::chrono::seconds(5);
constexpr Ticks lap = std::chrono::seconds(20);

int roomsAcrossFor(int groups) { return static_cast<int>(std::ceil(std::sqrt(groups / 2.0))); }

/// Each wall has a gap of three cells.
std::string roomsDrawing(int groups) {
    const int crowdSide = roomsAcrossFor(groups) * roomSide;
    const auto isGap = [](int along) { return std::abs(along % roomSide - roomSide / 2) <= 1; };
    std::string drawing;
    for (int y = 0; y < crowdSide; ++y) {
        for (int x = 0; x < crowdSide; ++x) {
            const bool isRock = (x % roomSide == 0 && !isGap(y)) || (y % roomSide == 0 && !isGap(x));
            drawing += isRock ? '#' : '.';
        }
        drawing += ' ';
    }
    const std::size_t middle = (crowdSide + roomSide) / 2;
    drawing[middle * (crowdSide + 1) + middle] = '@';
    return drawing;
}

/// Two to a room, in opposite corners. A patrol walks to the next room and back.
std::string crowdElements(int groups) {
    const int roomsAcross = roomsAcrossFor(groups);
    const std::vector<std::string_view> monsters = frozenContent().monsters.names();
    std::string elements;
    for (int index = 0; index < groups; ++index) {
        const int room = index / 2;
        const int inset = index % 2 == 0 ? 2 : roomSide - 2;
        const Cell cell{room % roomsAcross * roomSide + inset, room / roomsAcross * roomSide + inset};
        const std::string_view orders = ordersNames[index % ordersNames.size()];
        const int nextRoom = cell.x < roomSide ? cell.x + roomSide : cell.x - roomSide;
        elements += fmt::format("<group monster='{}' x='{}' y='{}' nbMonsters='{}' Dir='{}' orders='{}'>{}</group>",
                                monsters[index % monsters.size()], cell.x, cell.y, 1 + hashOf(index) % groupSizeLimit,
                                nameOf(allDirections[hashOf(index, 1) % allDirections.size()]), orders,
                                orders == "patrol" ? fmt::format("<waypoint x='{}' y='{}'/>", nextRoom, cell.y) : "");
    }
    return elements;
}

}  // namespace

Crowd::Crowd(int groups)
    : level_(levelFrom(roomsDrawing(groups), {.with = crowdElements(groups)}, frozenContent())),
      start_(startWorld(frozenContent(), level_)),
      world_(start_) {
    while (world_.now < warmUp) advance();
    if (!isHunted(world_) || world_.party.at == level_.start)
        throw std::runtime_error("the crowd's party is left in peace");
    start_ = world_;
}

void Crowd::advance() {
    if (world_.now == warmUp + lap) world_ = start_;
    events_.clear();
    // It must live through the lap.
    for (Champion& champion : world_.party.champions) champion.pools[Pool::Health] = 25;
    const bool isBlocked = judge(world_, command::forward) == Verdict::Blocked;
    execute(world_, isBlocked ? Command(command::turnRight) : Command(command::forward), events_);
    tick(world_, events_);
}

}  // namespace cresset
