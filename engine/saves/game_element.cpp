#include "saves/game_element.hpp"

#include "base/files.hpp"
#include "content/level_file.hpp"
#include "saves/field_reader.hpp"
#include "saves/field_writer.hpp"
#include "saves/mending.hpp"
#include "saves/stored_text.hpp"
#include "sim/fields.hpp"
#include "sim/hash.hpp"
#include "sim/mechanisms.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

/// "torch", "torch #2".
std::vector<std::string> numbered(std::vector<std::string> keys) {
    std::map<std::string, int> counts;
    for (std::string& key : keys) {
        if (const int count = ++counts[key]; count > 1) key += fmt::format(" #{}", count);
    }
    return keys;
}

std::vector<std::string> groupKeys(const Content& content, const Level& level) {
    std::vector<std::string> keys;
    keys.reserve(level.groups.size());
    for (const GroupStart& group : level.groups) {
        keys.push_back(
            fmt::format("{} {},{}", lowered(content.monsters[group.kind].name), group.at.cell.x, group.at.cell.y));
    }
    return keys;
}

/// Notes which of the level's own items the save accounts for, and gives a reader any that are new. Their
/// keys hold no cell, or moving one in the level's file would make two of it.
std::vector<FloorItem> visitPlacedItems(FieldVisitor& visitor, const Content& content, const Level& level) {
    std::vector<std::string> keys;
    keys.reserve(level.items.size());
    for (const FloorItem& lying : level.items) keys.push_back(lowered(content.items[lying.item.kind].name));
    keys = numbered(std::move(keys));
    std::vector<FloorItem> unplaced;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (visitor.enterKeyed("placed", keys[index])) {
            visitor.leave();
        } else {
            unplaced.push_back(level.items[index]);
        }
    }
    return unplaced;
}

void visitStoredLevel(FieldVisitor& visitor, World& world, std::size_t index, const LevelAmender& amend = {}) {
    const Level& level = world.levels[index];
    LevelState& state = world.states[index];
    if (visitor.isReading()) {
        state = startLevel(level);
        state.occupants.reset(level.tiles.width(), level.tiles.height());
    }
    visitLevel(visitor, world, level, state, groupKeys(*world.content, level));
    const std::vector<FloorItem> unplaced = visitPlacedItems(visitor, *world.content, level);
    if (amend) {
        amend(level, state);
    } else if (visitor.isReading()) {
        state.items.insert(state.items.end(), unplaced.begin(), unplaced.end());
    }
    visitor.leave();
}

/// Changes with any edit of the level that its mechanisms must be told of.
std::string layoutOf(const World& world, const Level& level) {
    std::uint64_t hash = levelHash(world, level, startLevel(level));
    for (const Mechanism& mechanism : level.mechanisms) {
        hash = hashOf(mixText(hash, mechanism.key), mechanism.cell.x, mechanism.cell.y, mechanism.type.index());
        for (const Id<Mechanism> wire : mechanism.listeners) hash = mix(hash, wire.index);
    }
    return hashText(hash);
}

void writeText(FieldWriter& writer, std::string_view name, std::string value) { writer.text(name, value); }

const Level* levelWithStem(std::span<const Level> levels, std::string_view stem) {
    const auto found = std::ranges::find_if(levels, [&](const Level& level) { return sameWord(level.stem, stem); });
    return found == levels.end() ? nullptr : &*found;
}

/// A map that goes by its path is looked for there, and then where it would be if it had moved with the save.
std::optional<fs::path> mapByPath(const xml::Element& element) {
    const fs::path map = storedText(element["map"]);
    for (const fs::path& file : {map, element.location().file.parent_path() / storedText(element["nearby"])}) {
        if (isFile(file) || isFolder(file)) return file;
    }
    element.error(fmt::format("its level {} is no longer there", map.string()));
    return std::nullopt;
}

std::string encounterAttribute(std::size_t index) { return fmt::format("encounter{}", index + 1); }

MapChoice choiceIn(const xml::Element& element) {
    MapChoice choice{storedText(element["choice"])};
    while (const xml::Value file = element[encounterAttribute(choice.encounters.size())]) {
        choice.encounters.emplace_back(storedText(file));
    }
    return choice;
}

/// From the saved map. If that is gone or no longer leads to the party's level, from that level, or else the first.
std::optional<Playthrough> openLevels(const Content& content, const xml::Element& element, Problems& problems) {
    const std::string map = storedText(element["map"]);
    const std::string here = storedText(element["level"]);
    const std::vector<fs::path> files = levelFiles(content.mods, problems);
    const bool isByPath = fs::path(map).is_absolute();
    std::optional<fs::path> first;
    if (isByPath) {
        first = mapByPath(element);
    } else if (const auto file = fileWithStem(files, map)) {
        first = *file;
    }
    std::optional<Playthrough> game =
        first ? startPlaythrough(content, {.map = *first, .choice = choiceIn(element)}, problems) : std::nullopt;
    if (!game && (first || isByPath)) return std::nullopt;
    if (game && levelWithStem(*game->levels, here) != nullptr) return game;
    if (const auto file = fileWithStem(files, here)) return startPlaythrough(content, {*file}, problems);
    return game ? game : startPlaythrough(content, {}, problems);
}

}  // namespace

std::string gameText(const Playthrough& game, const fs::path& file) {
    // The walk changes nothing for a visitor that isn't reading.
    auto& world = const_cast<World&>(game.world);
    FieldWriter writer(game.leftovers);
    writeText(writer, "map", game.map);
    if (game.map.is_absolute() && !file.empty()) {
        writeText(writer, "nearby",
                  game.map.lexically_normal().lexically_relative(fs::absolute(file).lexically_normal().parent_path()));
    }
    if (!game.choice.level.empty()) writeText(writer, "choice", game.choice.level);
    for (std::size_t index = 0; index < game.choice.encounters.size(); ++index) {
        writeText(writer, encounterAttribute(index), game.choice.encounters[index]);
    }
    writeText(writer, "level", lowered(world.level->stem));
    writeText(writer, "layout", layoutOf(world, *world.level));
    visitWorld(writer, world);
    for (std::size_t index = 0; index < world.levels.size(); ++index) {
        const Level& level = world.levels[index];
        const std::string key = lowered(level.stem);
        // One that nothing has touched is left to its file.
        const bool isUntouched =
            levelHash(world, level, world.states[index]) == levelHash(world, level, startLevel(level));
        if (isUntouched && &level != world.level && !writer.hasLeftoversIn("level", key)) continue;
        writer.enterKeyed("level", key);
        visitStoredLevel(writer, world, index);
    }
    return writer.finish();
}

std::optional<Playthrough> readGame(const Content& content, const xml::Element& element, Problems& problems) {
    std::optional<Playthrough> game = openLevels(content, element, problems);
    if (game) readGameInto(*game, element, problems);
    return game;
}

void readGameInto(Playthrough& game, const xml::Element& element, Problems& problems, const LevelAmender& amend) {
    World& world = game.world;
    const Level* here = levelWithStem(world.levels, storedText(element["level"]));
    if (here != nullptr) world.level = here;

    FieldReader reader(element);
    std::vector<Item> spilt = visitWorld(reader, world);
    for (std::size_t index = 0; index < world.levels.size(); ++index) {
        if (reader.enterKeyed("level", lowered(world.levels[index].stem))) {
            visitStoredLevel(reader, world, index, amend);
        } else if (here != nullptr) {
            world.states[index] = startLevel(world.levels[index]);
        }
    }
    game.leftovers = reader.finish();
    if (here == nullptr) {
        element.warning(fmt::format("there is no level {} now, so the party is at the start of {}",
                                    inQuotes(storedText(element["level"])), inQuotes(world.level->name)));
        world.party.at = world.level->start;
        world.party.move = {};
    }
    mendWorld(world, std::move(spilt), element.location().file, problems);
    if (here == nullptr || element["layout"].text() != layoutOf(world, *here)) {
        Events unheard;
        wakeMechanisms(world, unheard);
    }
}

}  // namespace cresset
