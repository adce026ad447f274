#include "support/drawing.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "content/level_file.hpp"
#include "sim/script.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

constexpr std::string_view arrows = "^>v<";

std::string elementFor(char mark, Cell cell, const Details& details) {
    const std::string at = fmt::format("x='{}' y='{}'", cell.x, cell.y);
    if (mark == '#' || mark == '.') return {};
    if (mark == '@') return fmt::format("<start {} facing='{}'/>\n", at, nameOf(details.facing));
    if (mark == 'o') return fmt::format("<prop ref='pillar' {}/>\n", at);
    const Direction facing = allDirections.at(arrows.find(mark));
    return fmt::format("<group monster='guard' {} Dir='{}' {}/>\n", at, nameOf(facing), details.guards);
}

}  // namespace

std::string goalAt(int x, int y) { return fmt::format("<region x='{}' y='{}'><win/></region>", x, y); }

std::string levelText(std::string_view drawing, const Details& details) {
    std::string grid;
    std::string elements;
    Cell cell;
    for (const std::string_view row : split(drawing)) {
        for (const char mark : row) {
            grid += mark == '#' ? '#' : '.';
            elements += elementFor(mark, cell, details);
            ++cell.x;
        }
        grid += '\n';
        cell = {0, cell.y + 1};
    }
    return fmt::format("<level {}>\n{}\n<grid>\n{}</grid>\n{}</level>\n", details.level, details.with, grid, elements);
}

Level levelFrom(std::string_view drawing, const Details& details, const Content& content) {
    const Scratch folder;
    Problems problems;
    auto level = loadLevel(content, folder.write("drawn.xml", levelText(drawing, details)), problems);
    if (!level || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    return std::move(*level);
}

DrawnWorld::DrawnWorld(const Content& from, std::shared_ptr<const Level> drawn, std::uint64_t seed)
    : World(startWorld(from, *drawn, seed)), drawn_(std::move(drawn)) {}

DrawnWorld::DrawnWorld(const Content& from, std::shared_ptr<const std::vector<Level>> drawn, std::uint64_t seed)
    : World(startWorld(from, *drawn, seed)), drawn_(std::move(drawn)) {}

void DrawnWorld::advance(Ticks time) {
    for (const Ticks end = now + time; now < end;) tick(*this, events);
}

void DrawnWorld::play(std::string_view script) {
    const auto words = parseScript(script);
    if (!words) throw std::runtime_error(words.error());
    const Driver driver{[&] { tick(*this, events); }, [&](const Command& command) { execute(*this, command, events); }};
    for (const Word& word : *words) {
        if (isRefusal(perform(*this, word, driver)))
            throw std::runtime_error("a word can never be done in " + inQuotes(script));
    }
}

DrawnWorld worldFrom(std::string_view drawing, const Details& details, const Content& content) {
    return {content, std::make_shared<const Level>(levelFrom(drawing, details, content)), details.seed};
}

DrawnWorld dungeonFrom(const std::vector<DrawnLevel>& drawn, const Content& content) {
    const Scratch folder;
    for (const auto& [stem, drawing, details] : drawn) folder.write(stem + ".xml", levelText(drawing, details));
    Problems problems;
    std::vector<Level> levels = loadLevels(content, folder / (drawn.front().stem + ".xml"), problems);
    if (levels.empty() || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    return {content, std::make_shared<const std::vector<Level>>(std::move(levels)), drawn.front().details.seed};
}

}  // namespace cresset
