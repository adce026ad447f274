#include "ui/menus/play_options.hpp"

namespace cresset::ui {
namespace {

Difficulty difficultyOf(const Shell& shell) {
    return shell.game() != nullptr ? shell.game()->world().difficulty : shell.settings.difficulty;
}

}  // namespace

void difficultyRow(Ui& ui, Shell& shell, const Rect& rect) {
    constexpr std::array<std::string_view, difficultyNames.size()> titles{"Easy", "Normal", "Hard"};
    auto chosen = static_cast<int>(difficultyOf(shell));
    if (!choice(ui, "Difficulty", rect, chosen, titles)) return;
    shell.settings.difficulty = static_cast<Difficulty>(chosen);
    if (Game* game = shell.game()) game->ask(command::SetDifficulty{shell.settings.difficulty});
}

void timeRow(Ui& ui, Shell& shell, const Rect& rect) {
    constexpr std::array<std::string_view, 2> titles{"Real time", "Turn-based"};
    int chosen = shell.settings.isTurnBased ? 1 : 0;
    choice(ui, "Time", rect, chosen, titles);
    shell.settings.isTurnBased = chosen == 1;
}

std::string aboutPlayOption(std::string_view name, const Shell& shell) {
    if (name == "Difficulty") {
        return fmt::format("The party takes {}% of each blow. You can change this at any time.",
                           shell.content->rules.combat.difficulty[difficultyOf(shell)]);
    }
    if (name != "Time") return {};
    if (!shell.settings.isTurnBased) return "Monsters act whether you do or not.";
    return fmt::format("Time passes only while the party acts. {} waits a turn.", shell.keys()[Action::Wait]);
}

}  // namespace cresset::ui
