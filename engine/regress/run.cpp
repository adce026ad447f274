#include "regress/run.hpp"

#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level_file.hpp"
#include "image/encode.hpp"
#include "import/open_map.hpp"
#include "regress/draw_record.hpp"
#include "regress/file_batch.hpp"
#include "regress/judge.hpp"
#include "regress/report.hpp"
#include "regress/staging.hpp"
#include "view/renderer.hpp"

namespace cresset::regress {

namespace fs = std::filesystem;

namespace {

/// The same for every way of naming one file.
fs::path identityOf(const fs::path& file) {
    std::error_code error;
    const fs::path real = fs::canonical(file, error);
    return error ? file : real;
}

/// Loaders give up once their `Problems` has any error, so each gets a fresh one, whose problems are passed on here.
void passOn(const Problems& from, Problems& to) {
    for (const Problem& problem : from.sorted()) to.add(problem);
}

/// A map, and the scenes that show it, by their index in the suite.
struct SharedMap {
    fs::path file;
    std::vector<std::size_t> scenes;
};

class Run {
public:
    Run(const Request& request, const Suite& suite, Problems& problems)
        : request_(request), suite_(suite), problems_(problems) {
        for (const SuiteScene& scene : suite.scenes) {
            outcomes_.push_back({.name = scene.name, .setting = scene.map});
            if (scene.hasErrors) markBroken(outcomes_.size() - 1, "its <scene> has an error");
        }
    }

    std::vector<SceneOutcome> all() && {
        if (suite_.lacksItsMod) {
            markAllBroken("the suite's mod is missing");
            return std::move(outcomes_);
        }
        Problems inDatabases;
        Content content = loadContent(folders(), inDatabases);
        passOn(inDatabases, problems_);
        if (inDatabases.hasErrors()) markAllBroken("a mod or a database has an error");
        // Nothing is drawn then, but the levels are still wanted, to find the scenes that stand in rock.
        content.isSound = content.monsters.isWhole;

        const std::map<fs::path, SharedMap> maps = scenesByMap(content.mods);
        protectMaps(maps);
        for (const auto& [identity, shared] : maps) drawScenesOf(shared, content);
        if (request_.updates && !problems_.hasErrors() && writeTogether(pending_, problems_)) {
            for (const std::size_t index : outdated_) outcomes_[index].verdict = Verdict::Updated;
        }
        return std::move(outcomes_);
    }

private:
    std::vector<fs::path> folders() const {
        std::vector<fs::path> folders{request_.game};
        if (suite_.mod) folders.push_back(*suite_.mod);
        folders.insert(folders.end(), request_.mods.begin(), request_.mods.end());
        return folders;
    }

    std::map<fs::path, SharedMap> scenesByMap(const Mods& mods) {
        const std::vector<fs::path> levels = levelFiles(mods, problems_);
        std::map<fs::path, SharedMap> maps;
        for (std::size_t index = 0; index < suite_.scenes.size(); ++index) {
            if (suite_.scenes[index].map.empty()) continue;
            if (const auto map = findMap(suite_, suite_.scenes[index], levels)) {
                maps.try_emplace(identityOf(*map), SharedMap{*map}).first->second.scenes.push_back(index);
            } else {
                refuse(index, map.error());
            }
        }
        return maps;
    }

    /// Levels are told apart by content, so one may well be called NAME.json.
    void protectMaps(const std::map<fs::path, SharedMap>& maps) {
        for (std::size_t index = 0; index < suite_.scenes.size(); ++index) {
            const SuiteScene& scene = suite_.scenes[index];
            for (const fs::path& file : {suite_.pictureOf(scene), suite_.recordOf(scene)}) {
                if (!maps.contains(identityOf(file))) continue;
                refuse(index, fmt::format("an update would overwrite the map {}; rename the scene",
                                          inQuotes(file.filename().native())));
            }
        }
    }

    /// The level and its textures last only as long as this call.
    void drawScenesOf(const SharedMap& shared, const Content& ofMods) {
        Problems inLevel;
        const std::optional<OpenedMap> map = openMap(ofMods, shared.file, {}, inLevel);
        const Content& content = map && map->isForeign() ? *map->ownContent : ofMods;
        std::map<std::size_t, Placement> places;
        if (map) places = placesIn(map->levels.front(), shared);
        const auto textures =
            places.empty() ? std::nullopt : loadTextures(content, map->levels.front(), workers_, inLevel);
        passOn(inLevel, problems_);
        if (!textures) {
            const char* reason = map ? "an image of its map can't be loaded" : "its map has an error";
            for (const std::size_t index : shared.scenes) markBroken(index, reason);
            return;
        }
        const Level& level = map->levels.front();
        Renderer renderer(*textures, workers_);
        Shot shot;
        for (const auto& [index, party] : places) {
            const SuiteScene& scene = suite_.scenes[index];
            const World world = stagedWorld(content, level, party, scene.pose);
            shot.record = recordText(renderer.render(world, scene.lens, shot.picture), level.pictures);
            judge(index, shot);
        }
    }

    /// Of the scenes that can be drawn.
    std::map<std::size_t, Placement> placesIn(const Level& level, const SharedMap& shared) {
        std::map<std::size_t, Placement> places;
        for (const std::size_t index : shared.scenes) {
            const auto party = placementIn(level, suite_.scenes[index]);
            if (!party) refuse(index, party.error());
            if (isBroken(index)) continue;
            places[index] = *party;
            outcomes_[index].setting = settingOf(suite_.scenes[index], *party);
        }
        return places;
    }

    void judge(std::size_t index, const Shot& shot) {
        const SuiteScene& scene = suite_.scenes[index];
        SceneOutcome& outcome = outcomes_[index];
        const auto expected = Expectation::load(suite_.pictureOf(scene), suite_.recordOf(scene));
        const bool isMet = expected.isMetBy(shot);
        outcome.verdict = isMet ? Verdict::Passed : Verdict::Failed;
        if (!isMet) explain(expected, shot, outcome);
        if (!isMet && !request_.report.empty()) exhibit(expected, shot, outcome);
        if (!request_.updates) return;

        const bool hasNewDraws = !sameRecord(expected.record, shot.record);
        if (!isMet) pending_.push_back({suite_.pictureOf(scene), encodePng(shot.picture)});
        if (hasNewDraws) pending_.push_back({suite_.recordOf(scene), shot.record});
        if (isMet && hasNewDraws) outcome.findings = {{"only its draw list was out of date"}};
        if (!isFile(suite_.pictureOf(scene))) outcome.findings = {{"it had no expected picture"}};
        if (!isMet || hasNewDraws) outdated_.push_back(index);
    }

    bool isBroken(std::size_t index) const {
        return outcomes_[index].verdict == Verdict::Broken && !outcomes_[index].findings.empty();
    }

    /// The first reason is kept.
    void markBroken(std::size_t index, const std::string& reason) {
        if (!isBroken(index)) outcomes_[index].findings = {{reason}};
    }

    void markAllBroken(const std::string& reason) {
        for (std::size_t index = 0; index < outcomes_.size(); ++index) markBroken(index, reason);
    }

    void refuse(std::size_t index, const std::string& reason) {
        problems_.error(suite_.scenes[index].location, reason);
        markBroken(index, reason);
    }

    const Request& request_;
    const Suite& suite_;
    Problems& problems_;
    Workers workers_;
    std::vector<SceneOutcome> outcomes_;
    std::vector<PendingFile> pending_;
    std::vector<std::size_t> outdated_;  ///< The scenes that `pending_` is for.
};

}  // namespace

Outcome runSuite(const Request& request, Problems& problems) {
    Outcome outcome;
    if (const auto suite = readSuite(request.suite, problems)) outcome.scenes = Run(request, *suite, problems).all();
    outcome.hasErrors = problems.hasErrors();
    if (request.report.empty()) return outcome;

    const fs::path page = request.report / "index.html";
    if (const auto written = writeFile(page, reportPage(request.suite, outcome, problems)); written) {
        outcome.page = page;
    } else {
        problems.error({page}, written.error());
        outcome.hasErrors = true;
    }
    return outcome;
}

}  // namespace cresset::regress
