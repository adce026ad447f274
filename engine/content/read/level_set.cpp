// Finds level files, and joins a level to those that it leads to.

#include <deque>

#include "base/files.hpp"
#include "content/level_file.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

/// Where to look for the levels that `file` leads to. Outside the mods' maps, its neighbours come first.
std::vector<fs::path> levelsNear(const fs::path& file, const Mods& mods, Problems& problems) {
    std::vector<fs::path> files = levelFiles(mods, problems);
    if (!mods.open(file).isOnDisk()) return files;
    const fs::path folder = fs::absolute(file).parent_path();
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        std::error_code ignored;
        if (fs::equivalent(mods.find(layer, "maps").value_or(""), folder, ignored)) return files;
    }
    std::vector<fs::path> neighbours = filesInFolder(file.has_parent_path() ? file.parent_path() : ".", ".xml");
    if (mods.holds(file)) std::erase_if(neighbours, [&](const fs::path& other) { return !mods.holds(other); });
    files.insert(files.begin(), neighbours.begin(), neighbours.end());
    return files;
}

/// A level that is named by its path is easily given without the mod that it belongs to.
void warnOfAbsentMod(const fs::path& file, const Mods& mods, Problems& problems) {
    const fs::path maps = file.parent_path();
    const fs::path mod = maps.has_parent_path() ? maps.parent_path() : ".";
    if (!sameWord(maps.filename().native(), "maps") || !isFolder(mod / "databases") || mods.holds(file)) return;
    problems.warning({file}, fmt::format("this level is in a mod that isn't loaded; add --mod {}", mod.string()));
}

/// Levels that lead to one another, while they are being read.
class LevelSet {
public:
    LevelSet(const Content& content, fs::path first, Problems& problems)
        : content_(content), problems_(problems), first_(std::move(first)) {}

    std::vector<Level> load() {
        read(first_);
        // Grows as exits name more levels.
        for (Id<Level> id{0}; std::cmp_less(id.index, levels_.size()); ++id.index) {
            for (const Exit& exit : levels_[id.index].exits) resolve(id, exit);
        }
        std::vector<Level> levels;
        levels.reserve(levels_.size());
        for (LoneLevel& lone : levels_) levels.push_back(std::move(lone.level));
        return levels;
    }

private:
    /// None if nothing can be made of it.
    Id<Level> read(const fs::path& file) {
        Id<Level>& id = ids_[lowered(file.stem().native())];
        std::optional<LoneLevel> lone = readLevel(content_, file, problems_);
        if (!lone) return id;
        id = {static_cast<std::int32_t>(levels_.size())};
        for (const Place& place : lone->level.places) places_.try_emplace({id, lowered(place.name)}, place);
        levels_.push_back(std::move(*lone));
        return id;
    }

    Id<Level> levelFor(const Exit& exit) {
        if (const auto known = ids_.find(lowered(exit.level)); known != ids_.end()) return known->second;
        if (files_.empty()) files_ = levelsNear(first_, content_.mods, problems_);
        const Result<fs::path> file = fileWithStem(files_, exit.level);
        if (file && ids_.size() < levelCountLimit) return read(*file);
        problems_.error(exit.location,
                        file ? fmt::format("this leads past the limit of {} joined levels", levelCountLimit)
                             : fmt::format("no level {}{}", inQuotes(exit.level), file.error()));
        return {};
    }

    Result<Place> placeFor(const Exit& exit, Id<Level> id, Cell from) const {
        if (exit.to.empty()) return Place{.cell = from};
        if (const auto place = places_.find({id, lowered(exit.to)}); place != places_.end()) return place->second;
        if (const auto pair = parsePair(exit.to, ",")) return Place{.cell = {pair->first, pair->second}};
        const Level& level = levels_[id.index].level;
        std::vector<std::string_view> names;
        if (!problems_.isFull(Severity::Error)) {
            for (const Place& place : level.places) names.emplace_back(place.name);
        }
        return failure("no place {} in {}{}", inQuotes(exit.to), inQuotes(level.stem), didYouMean(exit.to, names));
    }

    void resolve(Id<Level> own, const Exit& exit) {
        const Id<Level> id = exit.level.empty() ? own : levelFor(exit);
        if (!id) return;
        Mechanism& mechanism = levels_[own.index].level.mechanisms[exit.from];
        const Result<Place> place = placeFor(exit, id, mechanism.cell);
        if (!place) return problems_.error(exit.location, place.error());

        const Level& level = levels_[id.index].level;
        const Cell cell = place->cell;
        const auto refuse = [&](std::string_view reason) {
            problems_.error(exit.location, fmt::format("this leads to {},{} of {}, which is {}", cell.x, cell.y,
                                                       inQuotes(level.stem), reason));
        };
        if (!level.tiles.contains(cell)) return refuse("outside its grid");
        if (!level.tiles[cell].isOpen) return refuse("rock");
        if (!level.tiles[cell].hasRoom()) return refuse("blocked by a prop");
        if (level.tiles[cell].obstacle) return refuse("blocked by an obstacle");
        if (id == own && cell == mechanism.cell) return refuse("its own cell");
        Destination& to = *mechanism.destination();
        to = {id == own ? Id<Level>{} : id, cell, to.facing ? to.facing : place->facing};
    }

    const Content& content_;
    Problems& problems_;
    fs::path first_;
    std::vector<fs::path> files_;
    std::deque<LoneLevel> levels_;
    // By stems and names in lower case.
    std::map<std::string, Id<Level>> ids_;
    std::map<std::pair<Id<Level>, std::string>, Place> places_;
};

}  // namespace

std::vector<fs::path> levelFiles(const Mods& mods, Problems& problems) {
    std::map<std::string, fs::path> byStem;
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        for (const fs::path& file : mods.filesIn(layer, "maps", ".xml")) {
            if (mods.holds(file)) {
                byStem[lowered(file.stem().native())] = file;
            } else {
                problems.error({file}, fmt::format("this link {}", leavesTheMods));
            }
        }
    }
    std::vector<fs::path> files;
    files.reserve(byStem.size());
    for (auto& [stem, file] : byStem) files.push_back(std::move(file));
    return files;
}

Result<fs::path> fileWithStem(std::span<const fs::path> files, std::string_view stem) {
    std::vector<std::string> stems;
    for (const fs::path& file : files) {
        if (sameWord(stems.emplace_back(file.stem()), stem)) return file;
    }
    const std::vector<std::string_view> names(stems.begin(), stems.end());
    return tl::unexpected(didYouMean(fs::path(stem).stem().native(), names));
}

std::optional<fs::path> findLevel(const Mods& mods, const fs::path& map, Problems& problems) {
    for (const fs::path& path : {map, pathFromText(map.native())}) {
        if (mods.hasFile(path)) return path;
    }
    const Result<fs::path> file = fileWithStem(levelFiles(mods, problems), map.native());
    if (file) return *file;
    problems.error({map}, isFolder(map) ? "this is a folder, not a level; a mod goes after --mod"
                                        : "no such file or level" + file.error());
    return std::nullopt;
}

std::vector<Level> loadLevels(const Content& content, const fs::path& file, Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    std::vector<Level> levels = LevelSet(content, file, problems).load();
    if (problems.errorCount() != errorsBefore) warnOfAbsentMod(file, content.mods, problems);
    if (problems.errorCount() != errorsBefore || !content.isSound) levels.clear();
    return levels;
}

std::optional<Level> loadLevel(const Content& content, const fs::path& file, Problems& problems) {
    std::vector<Level> levels = loadLevels(content, file, problems);
    return levels.empty() ? std::nullopt : std::optional(std::move(levels.front()));
}

}  // namespace cresset
