#include "import/settle.hpp"

#include <iterator>

#include "import/furnishing.hpp"
#include "import/masonry.hpp"

namespace cresset::foreign {

namespace {

bool isWithinLimits(const Sketch& sketch, Problems& problems) {
    const std::array<std::pair<std::size_t, std::string_view>, 7> counts{
        {{sketch.monsters.size() / groupSizeLimit, "group"},
         {sketch.lairs.size(), "lair"},
         {sketch.items.size(), "item"},
         {sketch.props.size(), "prop"},
         {sketch.lights.size(), "light"},
         {sketch.places.size(), "place"},
         {sketch.doors.size(), "door"}}};
    const auto most = std::ranges::max(counts);
    if (most.first <= levelThingLimit) return true;
    problems.error(sketch.origin,
                   fmt::format("{} are past the limit of {}", counted(most.first, most.second), levelThingLimit));
    return false;
}

/// Scenery that has turned out to be in rock is what that rock is made of.
void lendLooksToRock(Sketch& sketch, const Content& content, const Theme& theme) {
    std::map<std::string, int> coverings;  // By the scenery's name.
    std::erase_if(sketch.props, [&](const sketch::Prop& prop) {
        const Cell cell = cellOf(prop.at);
        const bool isInRock = sketch.ground.contains(cell) && !sketch.ground[cell].isOpen;
        if (!isInRock || prop.solidity == sketch::Prop::Solidity::Breaks) return false;
        const auto [known, isNew] = coverings.try_emplace(prop.name, -1);
        if (std::string look = isNew ? lookFor(content, theme, prop.name, Role::Wall) : ""; !look.empty()) {
            known->second = sketch.coveringFor({std::move(look)});
        }
        if (known->second >= 0) sketch.ground[cell].covering = known->second;
        return known->second >= 0;
    });
}

std::vector<Tag> placesOf(const Layout& layout) {
    std::vector<Tag> tags;
    for (const Place& place : layout.places) {
        Tag& tag = tags.emplace_back(Tag{"place"}).set("name", place.name).at(place.cell);
        if (place.facing) tag.set("facing", *place.facing);
    }
    return tags;
}

Tag levelOf(const Sketch& sketch, const Layout& layout, std::span<const Layout> layouts, Definitions& definitions,
            Import& into) {
    Tag level{"level"};
    level.set("format", 1).set("name", sketch.name).set("theme", sketch.theme).set("goal", sketch.goal);
    if (sketch.wrap != Wrap::None) level.set("wrap", wrapNames[static_cast<std::size_t>(sketch.wrap)]);
    if (sketch.ambient) level.set("ambient", *sketch.ambient);
    level.children.push_back(gridOf(sketch));
    level.add("start").at(layout.start.cell).set("facing", layout.start.facing);

    const auto section = [&](std::string heading, std::vector<Tag> tags) {
        if (tags.empty()) return;
        level.add("", std::move(heading));
        std::ranges::move(tags, std::back_inserter(level.children));
    };
    Furnishing furnishing(sketch, layout, definitions, into);
    section("Places", placesOf(layout));
    section("Exits", furnishing.exits(layouts));
    section("Doors", doorsOf(sketch));
    std::vector<Tag> props = furnishing.props();
    section("Monsters", furnishing.monsters());
    section("Items", furnishing.items());
    section("Wires and the like", sketch.verbatim);
    section("In cells", furnishing.sited());
    section("Lights", furnishing.lights());
    section("Props", std::move(props));
    section("Thin walls", wallsOf(sketch));
    section("Surfaces", surfacesOf(sketch));
    return level;
}

}  // namespace

void settle(Import& into, std::string_view format) {
    const Content& content = into.content;
    Definitions definitions(into, formatNamed(content, format));
    std::vector<Layout> layouts;
    for (Sketch& sketch : into.sketches) {
        if (!isWithinLimits(sketch, into.problems)) return;
        const Theme& theme = themeOf(content, definitions.format(), sketch);
        sketch.theme = theme.name;
        if (!theme.sky) sketch.isUnderSky = false;
        lendLooksToRock(sketch, content, theme);
        std::optional<Layout> layout = layOut(sketch, into);
        if (!layout) return;
        layouts.push_back(std::move(*layout));
    }
    const auto write = [&](const std::string& path, const Tag& root) {
        into.files.emplace(path, FileHandle::inMemory(path, xmlText(root)));
    };
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const Sketch& sketch = into.sketches[index];
        write(levelPathOf(sketch.stem), levelOf(sketch, layouts[index], layouts, definitions, into));
    }
    if (!definitions.database().children.empty()) write("databases/imported.xml", definitions.database());
}

std::string levelPathOf(std::string_view stem) { return fmt::format("maps/{}.xml", stem); }

}  // namespace cresset::foreign
