#include "importing.hpp"

#include <cstdlib>
#include <stdexcept>

#include "content/survey.hpp"
#include "image/decode.hpp"

namespace cresset {

namespace {

constexpr std::string_view testMapping = R"(<mapping>
  <foreign_format name="warlocks-gauntlet"><life>0 0, 1000 500</life><experience>0 0, 1000 1000</experience></foreign_format>
  <counterpart name="stand_in" for="*" monster="guard" item="torch" prop="lamp"/>
  <counterpart name="rat" monster="blob"/>
  <counterpart name="tree" prop="pillar" wall="mossy"/>
  <counterpart name="green" for="moss, grass" wall="lush mossy" floor="mossy"/>
  <skill name="wits"/>
</mapping>)";

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> objectFiles{{
    {"wall", "<root type='wall'/>"},
    {"half", "<root type='wall'><size x='0.5' y='0.5'/></root>"},
    {"door", "<root type='door'/>"},
    {"barrel", "<root type='obstacle'><maxhp min='2' max='2'/></root>"},
    {"rat", "<root type='enemy'><maxhp min='2' max='6'/></root>"},
    {"wisp", "<root type='enemy'><maxhp min='20.0f' max='20.0f'/></root>"},
    {"nest",
     "<root type='lair'><spawnLimit min='4' max='4'/><spawnRate min='2' max='2'/>"
     "<monster filename='data/rat.xml'/><monster filename='data/wisp.xml'/></root>"},
    {"coin", "<root type='item'/>"},
    {"sage", "<root type='npc'/>"},
}};

const OpenedMap& mapOf(const Imported& imported) {
    if (!imported.map) throw std::runtime_error("the import failed:\n" + imported.problems);
    return *imported.map;
}

}  // namespace

const Content& shippedGame() {
    static const Content content = [] {
        Problems problems;
        return loadContent({projectFolder()}, problems);
    }();
    return content;
}

std::filesystem::path samplesFolder() {
    const char* folder = std::getenv("CRESSET_SAMPLES");
    return folder != nullptr ? folder : "";
}

const Level& Imported::level(std::size_t index) const { return mapOf(*this).levels.at(index); }

const Content& Imported::content() const { return *mapOf(*this).ownContent; }

std::string Imported::plan() const {
    const Grid<Reach> reach = reachableCells(level());
    std::string rows;
    reach.forEachCell([&](Cell cell) {
        const Tile& tile = level().tiles[cell];
        if (cell.x == 0 && cell.y > 0) rows += ' ';
        rows += !tile.isOpen ? '#' : tile.isBlocked ? 'o' : reach[cell] == Reach::Reachable ? '.' : 'x';
    });
    return rows;
}

std::size_t Imported::reachableCount() const { return std::ranges::count(plan(), '.'); }

Cell Imported::placeNamed(std::string_view name) const {
    const auto place = std::ranges::find(level().places, name, &Place::name);
    if (place == level().places.end()) throw std::runtime_error("no place is named " + inQuotes(name));
    return place->cell;
}

Image Imported::pictureOf(Id<Picture> picture) const {
    if (!picture) throw std::runtime_error("it has no picture:\n" + problems);
    return loadImage(level().pictures[picture].file).value();
}

DrawnWorld Imported::start() const {
    return {content(), std::make_shared<const std::vector<Level>>(mapOf(*this).levels), defaultSeed};
}

Imported importOf(const Content& content, const std::filesystem::path& file, const MapChoice& choice) {
    Problems problems;
    std::optional<OpenedMap> map = openMap(content, file, choice, problems);
    return {std::move(map), linesOf(problems)};
}

ImportingGame::ImportingGame() { write("databases/mapping.xml", testMapping); }

Imported ImportingGame::open(const std::filesystem::path& name, const MapChoice& choice) const {
    Problems problems;
    const Content content = loadContent({path()}, problems);
    return problems.hasErrors() ? Imported{{}, linesOf(problems)} : importOf(content, *this / name, choice);
}

Imported ImportingGame::read(const std::filesystem::path& name, std::string_view text) const {
    write(name, text);
    return open(name);
}

WarlockGame::WarlockGame() {
    for (const auto& [name, text] : objectFiles) write(fmt::format("data/{}.xml", name), text);
}

std::string WarlockGame::mapText(Size size, std::string_view elements) {
    std::string text = fmt::format("<map><version>3</version><width>{}</width><height>{}</height>\n{}\n", size.width,
                                   size.height, elements);
    for (const auto& file : objectFiles) text += fmt::format("<objtype code='{0}' file='data/{0}.xml'/>", file.first);
    if (elements.find("name='entry'") == std::string_view::npos)
        text += "<region name='entry' x='0.5' y='0.5' rot='270'/>";
    return text + "</map>";
}

Imported WarlockGame::map(Size size, std::string_view elements) const {
    return read("data/maps/first.xml", mapText(size, elements));
}

}  // namespace cresset
