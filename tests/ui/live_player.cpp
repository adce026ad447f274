#include "live_player.hpp"

#include <thread>

namespace cresset::ui {

namespace {

void failWith(const std::string& reason) { throw std::runtime_error(reason); }

}  // namespace

OwnGame::OwnGame() {
    mod.write("databases/monsters.xml", "<monsters/>");
    const live::Stager title = [](const Content& content, Problems& problems) {
        return live::stageOf(content, std::nullopt, {}, nullptr, problems);
    };
    first = live::loadEdition({.game = game.path(), .named = {mod.path()}}, title, warnings).value();
}

LivePlayer::LivePlayer()
    : Player(*first.content),
      reloader_({game.path(), home / "mods", {}, {mod.path()}}, first, warnings,
                [this](const Problem& problem) { told.push_back(shortLineOf(problem)); }) {
    app().open(first.stage).or_else(failWith);
}

void LivePlayer::settle() {
    const auto deadline = live::Clock::now() + std::chrono::minutes(2);
    // Twice running, as the baker may have finished between the look at the files and the question.
    for (int calm = 0; calm < 2; calm = reloader_.isSettled() ? calm + 1 : 0) {
        if (live::Clock::now() > deadline) throw std::runtime_error("the reloader never settles");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        reloader_.follow(app());
        app().advance({});
    }
}

void LivePlayer::save(const std::filesystem::path& name, std::string_view bytes) {
    mod.write(name, bytes);
    settle();
}

void LivePlayer::saveLevel(std::string_view drawing, const Details& details) {
    save("maps/den.xml", levelText(drawing, details));
}

void LivePlayer::enter(std::string_view drawing, const Details& details) {
    saveLevel(drawing, details);
    Problems problems;
    app().play(startPlaythrough(app().content(), {"den"}, problems).value()).or_else(failWith);
}

std::string LivePlayer::problemsShown() const {
    std::string lines;
    for (const Problem& problem : app().bulletin().problems) lines += shortLineOf(problem) + "\n";
    return lines;
}

int LivePlayer::lifeOf(std::string_view monster) const {
    const Content& content = app().content();
    const Id<MonsterKind> id = content.monsters.find(monster);
    return id ? content.monsters[id].stats.life : 0;
}

}  // namespace cresset::ui
