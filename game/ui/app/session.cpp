#include "ui/app/session.hpp"

#include "saves/carrying.hpp"
#include "sim/champions.hpp"
#include "sim/light.hpp"

namespace cresset::ui {
namespace {

/// Pacing about by a cresset must not push the other autosaves out.
constexpr Ticks leastTimeBetweenCressetSaves = std::chrono::minutes(1);

tl::unexpected<std::string> firstError(const Problems& problems) {
    for (Problem& problem : problems.sorted()) {
        problem.location.file = problem.location.file.filename();
        if (problem.severity == Severity::Error)
            return failure("{}{}", problem.location.file.empty() ? "" : problem.location.file.string() + ": ",
                           problem.message);
    }
    return failure("it can't be read");
}

}  // namespace

Session::Session(const Content& content, ViewPainter& view, std::filesystem::path saveFolder, bool records)
    : content_(&content), view_(view), saveFolder_(std::move(saveFolder)), records_(records) {}

Result<void> Session::start(const NewGame& wanted) {
    Problems problems;
    std::optional<Playthrough> played = startPlaythrough(*content_, wanted, problems);
    if (!played) return firstError(problems);
    return adopt(std::move(*played)).map([this] { isAutosaveDue_ = true; });
}

Result<void> Session::load(const std::filesystem::path& file) {
    Problems problems;
    std::optional<Playthrough> played = loadSave(*content_, file, problems);
    if (!played) return firstError(problems);
    return adopt(std::move(*played), file).map([&] {
        for (const Problem& problem : problems.sorted()) {
            if (problem.location.file == file) game_->say(problem.message);
        }
    });
}

Result<void> Session::adopt(Playthrough played, const std::filesystem::path& file) {
    Problems problems;
    if (!view_.load(played.world, problems)) {
        Problems untold;
        if (game_) view_.follow(game_->world(), untold);
        return firstError(problems);
    }
    opening_ = played;
    game_ = std::make_unique<Game>(std::move(played), records_);
    lastSave_ = file;
    savedChangeCount_ = file.empty() ? std::nullopt : std::optional(game_->changeCount());
    autosavedAt_.reset();
    isAutosaveDue_ = false;
    hasNewGoal_ = false;
    return {};
}

Result<void> Session::retry() { return lastSave_.empty() ? adopt(opening_) : load(lastSave_); }

void Session::carryOver(const Playthrough& reopened) {
    Problems untold;
    opening_ = carriedOver(opening_, reopened, untold);
    Problems problems;
    game_->carryOn(carriedOver(game_->playthrough(), reopened, problems));
    for (const Problem& problem : problems.sorted()) game_->say(problem.message);
}

Result<void> Session::save(SaveKind kind, std::string name) {
    if (game_->world().outcome != Outcome::Playing) return failure("the game is over");
    const SaveLabel label{std::move(name), view_.still(game_->world(), thumbnailSize)};
    return saveInFolder(saveFolder_, kind, game_->forSaving(), label).map([&](const std::filesystem::path& file) {
        lastSave_ = file;
        savedChangeCount_ = game_->changeCount();
    });
}

Result<void> Session::autosave() {
    if (!game_ || game_->world().outcome != Outcome::Playing || savedChangeCount_ == game_->changeCount()) return {};
    autosavedAt_ = game_->playthrough().played();
    return save(SaveKind::Auto);
}

Result<void> Session::follow(const Events& events) {
    const World& world = game_->world();
    if (std::ranges::any_of(events, [&](const Event& event) { return callsForAutosave(event); })) isAutosaveDue_ = true;
    if (std::ranges::count(events, Event::Kind::GoalChanged, &Event::kind) > 0) hasNewGoal_ = true;
    Problems problems;
    const Readiness view = view_.keepUp(world, problems);
    if (view != Readiness::Ready) return view == Readiness::Loading ? Result<void>() : firstError(problems);

    if (hasNewGoal_ && !isHunted(world)) isAutosaveDue_ = std::exchange(hasNewGoal_, false);
    // Not in mid-fall, when the picture would be black and the landing may yet kill.
    const Move& move = world.party.move;
    const bool isOnItsWay = move.kind >= Move::Kind::Fall && !move.time.isOverAt(world.now);
    if (isOnItsWay || !std::exchange(isAutosaveDue_, false) || world.outcome != Outcome::Playing) return {};
    const Result<void> saved = autosave();
    game_->say(saved ? "Autosaved" : fmt::format("The autosave failed: {}", saved.error()));
    return {};
}

bool Session::callsForAutosave(const Event& event) const {
    const World& world = game_->world();
    switch (event.kind) {
        case Event::Kind::LevelEntered: return true;
        case Event::Kind::RestEnded: return !isHunted(world);
        case Event::Kind::PartyStepped:
        case Event::Kind::MechanismOn:
        case Event::Kind::TorchRenewed:
            return cressetIn(world, world.party.at.cell) && !isHunted(world) &&
                   (!autosavedAt_ || game_->playthrough().played() - *autosavedAt_ >= leastTimeBetweenCressetSaves);
        default: return false;
    }
}

}  // namespace cresset::ui
