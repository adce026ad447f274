#include "battle_map.hpp"

namespace cresset::battle {

std::string Battle::grid() const {
    const Grid<Tile>& tiles = level().tiles;
    std::string rows;
    tiles.forEachCell([&](Cell cell) {
        if (cell.x == 0 && cell.y > 0) rows += ' ';
        rows += tiles[cell].isOpen ? '.' : '#';
    });
    return rows;
}

std::vector<std::string> Battle::edges() const {
    constexpr std::array<std::string_view, 4> kinds{"nothing", "movement", "sight", "wall"};
    std::vector<std::string> found;
    level().tiles.forEachCell([&](Cell cell) {
        for (const Direction side : {Direction::East, Direction::South}) {
            const Id<Edge> id = level().tiles[cell].edges[side];
            if (!id) continue;
            const Edge& edge = level().edges[id];
            found.push_back(fmt::format("{},{}{} {}", cell.x, cell.y, nameOf(side)[0],
                                        edge.door ? "door" : kinds[static_cast<std::size_t>(edge.stops)]));
        }
    });
    return found;
}

std::vector<std::string> Battle::groups() const {
    std::vector<std::string> found;
    for (const GroupStart& group : level().groups) {
        found.push_back(fmt::format("{},{} x{} {}", group.at.cell.x, group.at.cell.y, group.size,
                                    content().monsters[group.kind].title));
    }
    return found;
}

Battle open(const std::filesystem::path& file, const MapChoice& choice) {
    return {importOf(shippedGame(), file, choice)};
}

std::string map(Size size, std::string_view fields) {
    const std::string stated =
        size.area() == 0 ? "" : fmt::format("<width>{}</width><height>{}</height>", size.width * 10, size.height * 10);
    return fmt::format("<map>{}<gridSize>10</gridSize>{}</map>", fields, stated);
}

std::string wall(std::string_view data, std::string_view type, std::string_view door) {
    return fmt::format("<wall><data>{}</data><type>{}</type><door>{}</door></wall>", data, type, door);
}

std::string marker(std::string_view name, int x, int y, std::string_view content) {
    return fmt::format("<marker><name>{}</name>{}<content ref='{}'/></marker>", name, xy(x, y), content);
}

std::string xy(double x, double y) { return fmt::format("<x>{}</x><y>{}</y>", x, y); }

}  // namespace cresset::battle
