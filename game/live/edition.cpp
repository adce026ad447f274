#include "live/edition.hpp"

namespace cresset::live {

namespace fs = std::filesystem;

std::vector<fs::path> Sources::folders() const {
    std::vector<fs::path> all{game};
    for (const std::string& name : switchedOn) {
        const auto isThisOne = [&](const fs::path& other) {
            std::error_code ignored;
            return fs::equivalent(other, modFolder / name, ignored);
        };
        if (std::ranges::none_of(named, isThisOne)) all.push_back(modFolder / name);
    }
    all.insert(all.end(), named.begin(), named.end());
    return all;
}

std::optional<Edition> loadEdition(const Sources& sources, const Stager& stager, Problems& problems) {
    auto content = std::make_shared<const Content>(loadContent(sources.folders(), problems));
    std::optional<ui::Stage> stage = stager(*content, problems);
    if (!stage || problems.hasErrors()) return std::nullopt;
    return Edition{std::move(content), std::move(*stage)};
}

std::optional<Edition> loadWhatWorks(const Sources& sources, const Stager& stager, Problems& problems) {
    LeftOutMods leftOut;
    Sources kept = sources;
    kept.switchedOn.clear();
    // It may be that this fails only for want of a mod, as when the map is one of that mod's.
    std::optional<Edition> best = loadEdition(kept, stager, problems);
    std::shared_ptr<const Textures> spare;
    const Stager titleAlone = [&](const Content& content, Problems& found) {
        std::optional<ui::Stage> stage = stageOf(content, std::nullopt, {}, spare.get(), found);
        if (stage) spare = stage->textures;
        return stage;
    };
    for (const std::string& name : sources.switchedOn) {
        kept.switchedOn.push_back(name);
        Problems found;
        if (std::optional<Edition> edition = loadEdition(kept, stager, found)) {
            best = std::move(edition);
            problems = std::move(found);
            continue;
        }
        if (!best) {
            found = {};
            if (loadEdition({kept.game, kept.modFolder, kept.switchedOn}, titleAlone, found)) continue;
        }
        kept.switchedOn.pop_back();
        leftOut[name] = found.sorted();
        std::erase_if(leftOut[name], [](const Problem& problem) { return problem.severity != Severity::Error; });
    }
    if (best) best->leftOut = std::move(leftOut);
    return best;
}

std::optional<ui::Stage> stageOf(const Content& content, std::optional<Playthrough> game, const NewGame& title,
                                 const Textures* earlier, Problems& problems) {
    ui::Stage stage{&content, std::move(game)};
    if (stage.game && !title.map.empty() && stage.game->map == title.map) {
        stage.backdrop = stage.game;
        stage.backdrop->world = startWorld(*stage.game->world.content, *stage.game->levels);
    } else {
        stage.backdrop = startPlaythrough(content, title, problems);
    }
    if (!stage.backdrop) return std::nullopt;
    // Not the app's workers, which may be painting a frame.
    Workers workers;
    std::optional<Textures> textures =
        loadTextures((stage.game ? stage.game : stage.backdrop)->world, workers, problems, earlier);
    if (!textures) return std::nullopt;
    stage.textures = std::make_shared<const Textures>(std::move(*textures));
    return stage;
}

}  // namespace cresset::live
