#include "battle_maps.hpp"

#include <cmath>
#include <cstdlib>
#include <numbers>

#include "archive/zip.hpp"

namespace cresset {

std::string cavesWith(int segments) {
    constexpr int segmentsToACave = 50;
    constexpr int doorSegments = 3;
    constexpr int pitch = 350;  // pixels: seven cells
    const int caves = segments / segmentsToACave;
    const auto columns = static_cast<int>(std::ceil(std::sqrt(caves)));
    std::string map = fmt::format("<map><gridSize>50</gridSize><width>{}</width><height>{}</height>\n", columns * pitch,
                                  (caves + columns - 1) / columns * pitch);
    for (int cave = 0; cave < caves; ++cave) {
        const int x = cave % columns * pitch + pitch / 2;
        const int y = cave / columns * pitch + pitch / 2;
        const auto arc = [&](int first, int last) {
            std::string data;
            for (int corner = first; corner <= last; ++corner) {
                const double angle = 2 * std::numbers::pi * corner / segmentsToACave;
                const double radius = 130 + 15 * std::sin(3 * angle + cave);
                data += fmt::format("{}{:.1f},{:.1f}", corner == first ? "" : ",", x + radius * std::cos(angle),
                                    y + radius * std::sin(angle));
            }
            return data;
        };
        map += fmt::format("<wall><data>{}</data><type>door</type></wall><wall><data>{}</data></wall>\n",
                           arc(0, doorSegments), arc(doorSegments, segmentsToACave));
        map += fmt::format("<marker><name>Cave {}</name><x>{}</x><y>{}</y></marker>\n", cave, x, y);
    }
    return map + "</map>\n";
}

std::optional<RealMap> harvestersLair() {
    const char* samples = std::getenv("CRESSET_SAMPLES");
    if (samples == nullptr) return std::nullopt;
    const auto archive = std::filesystem::path(samples) / "encounterplus/harvesters-lair-map.zip";
    const FileTree files = openZip(archive).value();
    return RealMap{archive, files.open(files.filesIn({}, ".jpg").at(0)).read(SIZE_MAX).value()};
}

}  // namespace cresset
