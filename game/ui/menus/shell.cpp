#include "ui/menus/shell.hpp"

#include "ui/menus/menus.hpp"
#include "ui/menus/save_words.hpp"

namespace cresset::ui {
namespace {

void leaveAfterAutosave(Shell& shell, const std::function<void(Shell&)>& leave) {
    const Result<void> saved = shell.isAtTitle ? Result<void>() : shell.session.autosave();
    if (saved) return leave(shell);
    shell.pages.open(questionPage("The game could not be saved", saved.error(), {{"Leave anyway", leave}, {"Stay"}}));
}

void offerPrevious(Shell& shell, const std::filesystem::path& file, std::string reason) {
    std::vector<Answer> answers{{"Back"}};
    if (const std::optional<SaveEntry> previous = previousSave(file)) {
        reason += fmt::format("\n\nThe previous save is from {}.", dateOf(previous->summary.label.time));
        answers.insert(answers.begin(),
                       {"Load the previous one", [older = previous->file](Shell& again) { again.load(older); }});
    }
    shell.pages.open(questionPage("This save can't be loaded", std::move(reason), std::move(answers)));
}

}  // namespace

void Shell::enterGame() {
    isAtTitle = false;
    resetGallery();
    pages.clear();
}

void Shell::start(std::vector<Id<ChampionKind>> party) {
    NewGame wanted = newGame;
    wanted.champions = std::move(party);
    wanted.difficulty = settings.difficulty;
    const Result<void> started = session.start(wanted);
    if (started) return enterGame();
    pages.open(questionPage("The game can't start", started.error()));
}

void Shell::load(const std::filesystem::path& file) {
    const Result<void> loaded = session.load(file);
    if (!loaded) return offerPrevious(*this, file, loaded.error());
    enterGame();
    session.game()->say("Loaded");
}

void Shell::retry() {
    const Result<void> loaded = session.retry();
    if (loaded) return enterGame();
    offerPrevious(*this, session.lastSave(), loaded.error());
}

void Shell::save(SaveKind kind, const std::string& name) {
    const Result<void> saved = session.save(kind, name);
    if (!saved) return pages.open(questionPage("The game could not be saved", saved.error()));
    enterGame();
    session.game()->say(name.empty() ? "Saved" : fmt::format("Saved as “{}”", name));
}

void Shell::quickLoad() {
    const std::vector<SaveEntry> saves = session.saves();
    const auto quick = std::ranges::find(saves, SaveKind::Quick, &SaveEntry::kind);
    if (quick != saves.end()) return load(quick->file);
    pages.open(questionPage("Nothing to load", "There is no quick save yet."));
}

void Shell::showTitle() {
    isAtTitle = true;
    resetGallery();
    pages.clear();
    pages.open(titlePage());
}

void Shell::leaveForTitle() { leaveAfterAutosave(*this, &Shell::showTitle); }

void Shell::quit() {
    leaveAfterAutosave(*this, [](Shell& shell) { shell.isOver = true; });
}

}  // namespace cresset::ui
