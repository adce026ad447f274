#include "import/warlock/warlock.hpp"

#include <cmath>

#include "base/files.hpp"
#include "content/level_file.hpp"
#include "import/counterparts.hpp"
#include "import/game_root.hpp"
#include "import/warlock/fields.hpp"
#include "import/warlock/floor.hpp"
#include "import/warlock/solids.hpp"
#include "import/warlock/things.hpp"
#include "xml/document.hpp"

namespace cresset::foreign {

namespace warlock {

namespace {

constexpr double mapVersion = 3;
constexpr double tilePixels = 64;  ///< The width at which the game draws a picture one tile wide.

FileTree rootFor(const Probe& probe) {
    std::vector<std::string_view> paths;
    for (const xml::Element& element : probe.root->children()) {
        for (const std::string_view name : {"image", "file", "templateFile", "next-map"}) {
            const std::string_view path = fieldOf(element, name).text();
            if (!path.empty() && !element.is("sprite")) paths.push_back(path);
        }
    }
    return gameRootOf(probe.file, paths);
}

Rgba lightColourOf(const xml::Value& text) {
    const std::vector<std::string_view> parts = split(text.text(), " \t\n,");
    const auto channel = [&](std::size_t index) {
        return static_cast<std::uint8_t>(std::clamp(parseDecimal(parts[index]).value_or(255), 0.0, 255.0));
    };
    if (parts.size() == 3) return {channel(0), channel(1), channel(2)};
    if (text) text.warning("this light is white, as its colour is not three numbers");
    return {255, 255, 255};
}

/// The map's own words are in dialogues, which are left out.
std::string goalOf(const Cast& cast) {
    const auto isLure = [](const Actor& actor) { return actor.is(ObjectKind::Type::Item) && !actor.spawns.empty(); };
    return std::ranges::any_of(cast.actors, isLure) ? "Look round and take what you find: it leads to the way on."
                                                    : "Find the way on.";
}

class Campaign {
public:
    explicit Campaign(Import& into)
        : import_(into), root_(rootFor(into.probe)), kinds_(root_, into), pictures_(root_, into) {}

    void read() {
        if (!addMap(*import_.probe.root, import_.probe.file, import_.problems)) return;
        // Grows as exits name more maps.
        std::size_t index = 0;
        while (index < import_.sketches.size()) {
            std::vector<sketch::Exit> exits = std::move(import_.sketches[index].exits);
            for (sketch::Exit& exit : exits) follow(exit);
            import_.sketches[index++].exits = std::move(exits);
        }
    }

private:
    static std::filesystem::path identityOf(const std::filesystem::path& file) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(file, ignored);
    }

    /// False, with an error, if it can't be played.
    bool addMap(const xml::Element& map, const std::filesystem::path& file, Problems& problems) {
        const std::size_t errorsBefore = problems.errorCount();
        const xml::Value version = fieldOf(map, "version");
        if (parseDecimal(version.text()) != mapVersion) {
            const std::string given = version ? "is of version " + inQuotes(version.text()) : "has no <version>";
            problems.error(version ? version.location() : map.location(),
                           fmt::format("this Warlock's Gauntlet map {}, and only version 3 can be read", given));
            return false;
        }
        const double width = std::floor(decimalOf(fieldOf(map, "width")).value_or(0));
        const double height = std::floor(decimalOf(fieldOf(map, "height")).value_or(0));
        if (problems.errorCount() != errorsBefore || !checkMapSize(width, height, map.location(), problems))
            return false;

        Sketch sketch{.origin = map.location(), .isUnderSky = true};
        sketch.ground.reset(static_cast<int>(width), static_cast<int>(height));
        Cast cast = castOf(map, kinds_, import_.notes, problems);
        if (problems.errorCount() != errorsBefore) return false;
        buildSolids(cast, sketch);
        if (!checkOpenCell(sketch, problems)) return false;
        layTiles(map, sketch, pictures_, import_.notes);
        addThings(map, cast, kinds_, sketch, import_);
        addScenery(map, sketch);
        if (!sketch.start)
            import_.notes.approximated(sketch.origin,
                                       R"(with no region named "entry", the party starts in the largest open area)");
        if (!sketch.exits.empty()) sketch.goal = goalOf(cast);
        import_.notes.leaveOutOthers(map, {"version", "width", "height", "max-living-monsters", "tiletype", "tiles",
                                           "objtype", "obj", "region", "sprite", "light"});
        if (problems.errorCount() != errorsBefore) return false;

        sketch.stem = import_.claimStem(file.stem().native());
        stems_[identityOf(file)] = sketch.stem;
        import_.sketches.push_back(std::move(sketch));
        return true;
    }

    void addScenery(const xml::Element& map, Sketch& sketch) {
        for (const xml::Element& element : map.children()) {
            if (element.is("sprite")) addSprite(element, sketch);
            if (!element.is("light")) continue;
            import_.notes.leaveOutOthers(element, {"x", "y", "radius", "color"});
            sketch.lights.push_back({element.location(), spotIn(element), lightColourOf(fieldOf(element, "color")),
                                     decimalOf(fieldOf(element, "radius")).value_or(4)});
        }
    }

    /// Its picture is drawn from above, so it is only for what has no counterpart that stands.
    void addSprite(const xml::Element& sprite, Sketch& sketch) {
        const std::string_view path = fieldOf(sprite, "file").text();
        const Spot at = spotIn(sprite);
        const auto [known, isNew] = liesFlat_.try_emplace(std::string(path));
        if (isNew)
            known->second =
                counterpartOf(import_.content, stemOfPath(path), Role::Prop) == nullptr && pictures_.has(path);
        const Pictures::Added picture = known->second ? pictures_.at(path, {}, sprite.location()) : Pictures::Added{};
        if (picture.name.empty()) {
            import_.notes.leaveOutOthers(sprite, {"file", "x", "y", "rot"});
            return sketch.props.push_back({.origin = sprite.location(),
                                           .name = stemOfPath(path),
                                           .at = at,
                                           .facing = facingIn(sprite),
                                           .needsStandIn = false});
        }
        import_.notes.leaveOutOthers(sprite, {"file", "x", "y", "rot", "scale"});
        const double scale = decimalOf(fieldOf(sprite, "scale")).value_or(1) / tilePixels;
        const auto within = [](double value, double low) { return std::clamp(value, low, 20'000.0); };
        Tag& decal = sketch.verbatim.emplace_back(Tag{"decal"}).set("image", picture.name);
        decal.set("x", within(at.x, -20'000)).set("y", within(at.y, -20'000));
        decal.set("width", within(picture.size.width * scale, 0.01))
            .set("height", within(picture.size.height * scale, 0.01));
        decal.set("angle", -std::fmod(decimalOf(fieldOf(sprite, "rot")).value_or(0), 360));
    }

    /// Empty if it can't be played.
    std::string stemOfNext(const std::string& path) {
        const auto file = fileIn(root_, path);
        if (!file) return {};
        const auto [known, isNew] = stems_.try_emplace(identityOf(file->path()));
        if (!isNew || import_.sketches.size() == levelCountLimit) return known->second;
        Problems inMap;
        const auto document = xml::Document::load(*file, inMap, xml::ClosingTags::MayDiffer);
        if (document) addMap(document->root(), file->path(), inMap);
        passOnAsWarnings(inMap, import_.problems);
        return known->second;
    }

    /// Changes the path of the next map for its stem.
    void follow(sketch::Exit& exit) {
        const std::string path = std::exchange(exit.level, stemOfNext(exit.level));
        const auto next = std::ranges::find(import_.sketches, exit.level, &Sketch::stem);
        if (next == import_.sketches.end()) {
            return import_.notes.approximated(
                exit.origin, "the game is won at an exit to a map that is missing or unreadable", path);
        }
        const auto place = std::ranges::find(next->places, exit.to, &sketch::Place::name);
        if (place != next->places.end()) place->isEntrance = true;
    }

    Import& import_;
    FileTree root_;
    ObjectKinds kinds_;
    Pictures pictures_;
    std::map<std::string, bool> liesFlat_;
    std::map<std::filesystem::path, std::string> stems_;
};

}  // namespace

}  // namespace warlock

bool isWarlocksGauntlet(const Probe& probe) {
    if (probe.root == nullptr || !probe.root->is("map")) return false;
    const auto has = [&](std::string_view name) { return static_cast<bool>(warlock::fieldOf(*probe.root, name)); };
    // An Encounter+ map has the same root.
    if (has("gridSize")) return false;
    return has("tiletype") || has("objtype") || has("obj") || has("region") ||
           (has("version") && !has("name") && !has("image"));
}

void readWarlocksGauntlet(Import& into) { warlock::Campaign(into).read(); }

}  // namespace cresset::foreign
