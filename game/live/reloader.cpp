#include "live/reloader.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "live/restaging.hpp"

namespace cresset::live {

namespace fs = std::filesystem;

namespace {

/// For an editor to finish saving, which may be several steps.
constexpr auto savingTime = std::chrono::milliseconds(40);
/// For a folder that never comes to rest.
constexpr auto longestSaving = std::chrono::milliseconds(250);

/// Without its line, which edits elsewhere in the file change.
std::string gistOf(const Problem& problem) { return problem.location.file.native() + problem.message; }

std::set<std::string> gistsOf(const Problems& problems) {
    std::set<std::string> gists;
    for (const Problem& problem : problems.sorted()) gists.insert(gistOf(problem));
    return gists;
}

std::vector<Watched> placesToWatch(const Sources& sources, const fs::path& map) {
    std::vector<Watched> places;
    // Not all of the game's folder, which may have a build in it.
    for (const char* folder : {"databases", "gfx", "maps", "sounds"}) places.push_back({sources.game / folder});
    const std::vector<fs::path> folders = sources.folders();
    for (auto mod = folders.begin() + 1; mod != folders.end(); ++mod) places.push_back({*mod});
    if (map.is_absolute()) places.insert(places.end(), {{map}, {map.parent_path(), false}});
    return places;
}

const fs::path& mapOf(const ui::App& app) {
    return app.game() != nullptr ? app.game()->playthrough().map : app.newGame().map;
}

/// Whether the player has gone to another game or level, or to the title, since the stage was copied.
bool hasMovedOn(const ui::App& app, const ui::Stage& stage) {
    return (app.game() != nullptr ? app.game()->world().level : nullptr) !=
           (stage.game ? stage.game->world.level : nullptr);
}

bool hasAnyIn(const FileSet& files, const fs::path& place) {
    const fs::path normal = place.lexically_normal();
    return std::ranges::any_of(
        files, [&](const fs::path& file) { return std::ranges::mismatch(normal, file).in1 == normal.end(); });
}

std::string newsOf(const FileSet& edited) {
    if (edited.empty()) return {};
    return "Reloaded " + (edited.size() == 1 ? edited.begin()->filename().string() : counted(edited.size(), "file"));
}

}  // namespace

Reloader::Reloader(Sources sources, const Edition& first, const Problems& warnings,
                   std::function<void(const Problem&)> tell)
    : sources_(std::move(sources)),
      tell_(std::move(tell)),
      contents_{first.content},
      leftOut_(first.leftOut),
      oldWarnings_(gistsOf(warnings)),
      watchedMap_((first.stage.game ? first.stage.game : first.stage.backdrop)->map) {
    watch_.changesIn(placesToWatch(sources_, watchedMap_));
}

bool Reloader::follow(ui::App& app) {
    if (app.settings().mods != sources_.switchedOn) {
        sources_.switchedOn = app.settings().mods;
        isForced_ = isNewChoice_ = true;
    }
    const bool hasNewMap = mapOf(app).is_absolute() && mapOf(app) != watchedMap_;
    if (watch_.hasStirred() || (!dueAt_ && (isForced_ || hasNewMap))) {
        if (!dueAt_) stirredAt_ = Clock::now();
        dueAt_ = std::min(Clock::now() + savingTime, stirredAt_ + longestSaving);
    }

    const bool isDelivered = delivery_.valid() && delivery_.wait_for(Clock::duration()) == std::future_status::ready;
    const Content* const before = &app.content();
    if (isDelivered) takeUp(delivery_.get(), app);
    if (!delivery_.valid() && dueAt_ && Clock::now() >= *dueAt_) order(app);
    const bool hasPosted = post(app);
    return hasPosted || &app.content() != before;
}

bool Reloader::isSettled() const {
    return !dueAt_ && !isForced_ && !delivery_.valid() && baker_.progress().model.empty();
}

void Reloader::order(const ui::App& app) {
    dueAt_.reset();
    watchedMap_ = mapOf(app);
    Order wanted{sources_,    app.stage(), app.newGame(), leftOut_, edited_, std::exchange(isForced_, false),
                 isNewChoice_};
    delivery_ = std::async(std::launch::async, &Reloader::work, this, std::move(wanted));
}

bool Reloader::noteChanges(Order& order) {
    bool hasNews = false;
    const fs::path& map = order.stage.game ? order.stage.game->map : order.title.map;
    for (const fs::path& file : watch_.changesIn(placesToWatch(order.sources, map))) {
        if (isModelFile(file)) {
            baker_.follow(file);
        } else {
            order.edited.insert(file);
            hasNews = true;
        }
    }
    return hasNews;
}

std::optional<Edition> Reloader::load(const Order& order, Problems& problems) {
    const Stager stager = [&](const Content& content, Problems& found) {
        return restaged(order.stage, order.title, content, order.edited, found);
    };
    std::optional<Edition> edition = loadEdition(order.sources, stager, problems);
    if (edition || (order.leftOut.empty() && !order.isNewChoice)) return edition;
    if (!order.isNewChoice) {
        // A mod that is being played is never left out for a slip: the game goes on as it was.
        Sources inForce = order.sources;
        std::erase_if(inForce.switchedOn, [&](const std::string& name) { return order.leftOut.contains(name); });
        problems = {};
        edition = loadEdition(inForce, stager, problems);
        if (!edition) return std::nullopt;
        edition->leftOut = order.leftOut;
        const auto isEdited = [&](const auto& mod) { return hasAnyIn(order.edited, inForce.modFolder / mod.first); };
        if (std::ranges::none_of(order.leftOut, isEdited)) return edition;
    }
    problems = {};
    return loadWhatWorks(order.sources, stager, problems);
}

Reloader::Delivery Reloader::work(Order order) {
    Delivery delivery;
    // An error is believed only if nothing was being written meanwhile.
    for (bool isDue = noteChanges(order) || order.isForced; isDue; isDue = !delivery.edition && noteChanges(order)) {
        delivery.hasTried = true;
        delivery.problems = {};
        delivery.edition = load(order, delivery.problems);
    }
    delivery.order = std::move(order);
    return delivery;
}

void Reloader::takeUp(Delivery delivery, ui::App& app) {
    edited_ = std::move(delivery.order.edited);
    if (!delivery.hasTried) return;
    if (hasMovedOn(app, delivery.order.stage) || delivery.order.sources.switchedOn != sources_.switchedOn) {
        isForced_ = true;
        return;
    }
    if (delivery.edition && std::exchange(isNewChoice_, false)) oldWarnings_ = gistsOf(delivery.problems);
    problems_ = delivery.problems.sorted();
    // What is left out of another program's map is nobody's slip.
    const bool isForeign = delivery.order.stage.game && delivery.order.stage.game->ownContent;
    for (const Problem& problem : problems_) {
        const bool isOfTheMap = isForeign && !app.content().mods.holds(problem.location.file);
        if (isOfTheMap && problem.severity == Severity::Warning) oldWarnings_.insert(gistOf(problem));
    }
    std::erase_if(problems_, [&](const Problem& problem) { return oldWarnings_.contains(gistOf(problem)); });
    if (!delivery.edition) return;

    leftOut_ = delivery.edition->leftOut;
    contents_.push_back(delivery.edition->content);
    app.restage(std::move(delivery.edition->stage), newsOf(std::exchange(edited_, {})));
    // A game that was left for the title stays on its own content, to be reported at the end.
    const ui::Game* const latest = app.session().game();
    std::erase_if(contents_, [&](const std::shared_ptr<const Content>& content) {
        return content.get() != &app.content() && (latest == nullptr || content.get() != latest->world().content);
    });
}

bool Reloader::post(ui::App& app) {
    const ModelBaker::Progress baking = baker_.progress();
    ui::Bulletin bulletin{.leftOutMods = leftOut_};
    if (!baking.model.empty()) {
        bulletin.work = "Baking " + baking.model.filename().string();
        bulletin.workDone = static_cast<float>(baking.share);
    }
    std::set<std::string> lines;
    const auto isNew = [&](const Problem& problem) {
        const auto [line, isFirst] = lines.insert(describe(problem));
        if (isFirst && !told_.contains(*line)) tell_(problem);
        return isFirst;
    };
    std::ranges::copy_if(problems_, std::back_inserter(bulletin.problems), isNew);
    std::ranges::copy_if(baking.problems, std::back_inserter(bulletin.problems), isNew);
    for (const auto& [name, errors] : leftOut_) {
        isNew({Severity::Warning, {sources_.modFolder / name}, "this mod is switched on, but left out for its errors"});
        std::ranges::for_each(errors, isNew);
    }
    // In coarse steps, as each one costs a frame.
    constexpr float barSteps = 25;
    std::string work = fmt::format("{} {}", bulletin.work, static_cast<int>(bulletin.workDone * barSteps));
    if (lines == told_ && work == posted_) return false;
    told_ = std::move(lines);
    posted_ = std::move(work);
    app.post(std::move(bulletin));
    return true;
}

}  // namespace cresset::live
