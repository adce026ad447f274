// `monster list` and `monster show`: what is in force.

#include <nlohmann/json.hpp>

#include "audit/provenance.hpp"
#include "cli/monster_commands.hpp"
#include "cli/names.hpp"

namespace cresset::cli {
namespace {

/// The game's own files go by their short paths.
std::string originsText(const std::vector<Location>& origins, const std::filesystem::path& game) {
    std::vector<std::string> places;
    for (const Location& at : origins) {
        const bool isTheGames = at.file.parent_path().parent_path() == game;
        const std::filesystem::path file = isTheGames ? at.file.lexically_relative(game) : at.file;
        places.push_back(fmt::format("{}:{}", file.string(), at.line));
    }
    return places.empty() ? "default" : fmt::format("{}", fmt::join(places, ", "));
}

Json jsonOfSetting(const audit::Setting& setting) {
    Json origins = Json::array();
    for (const Location& at : setting.origins) origins.push_back({{"file", at.file.string()}, {"line", at.line}});
    return {{"field", setting.field}, {"value", setting.value}, {"origins", origins}};
}

}  // namespace

void listMonsters(const std::monostate& /*options*/, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    if (invocation.problems.hasErrors()) return;
    std::size_t nameWidth = std::string_view("name").size();
    for (const MonsterKind& monster : content.monsters) nameWidth = std::max(nameWidth, monster.name.size());
    const auto sayRow = [&](std::string_view name, const auto& life, const auto& armour, const auto& experience,
                            std::string_view title) {
        invocation.say(
            fmt::format("{:<{}}  {:>7}  {:>6}  {:>10}  {}", name, nameWidth, life, armour, experience, title));
    };
    sayRow("name", "life", "armour", "experience", "title");
    Json list = Json::array();
    for (const MonsterKind& monster : content.monsters) {
        const Stats& stats = monster.stats;
        sayRow(monster.name, stats.life, stats.armour, stats.experience, monster.title);
        list.push_back({{"name", monster.name},
                        {"title", monster.title},
                        {"life", stats.life},
                        {"armour", stats.armour},
                        {"experience", stats.experience}});
    }
    invocation.answer(list);
}

void showMonster(const std::string& name, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    if (invocation.problems.hasErrors()) return;
    const Id<MonsterKind> id = findNamed(content.monsters, name, "monster", invocation.problems);
    if (!id) return;
    const MonsterKind& monster = content.monsters[id];
    const auto [ancestors, settings] = audit::provenanceOf(content, monster);
    invocation.say(ancestors.empty()
                       ? monster.name
                       : fmt::format("{} extends {}", monster.name, fmt::join(ancestors, ", which extends ")));
    Json fields = Json::array();
    for (const audit::Setting& setting : settings) {
        constexpr std::size_t valueWidth = 36;
        const std::string origins = originsText(setting.origins, invocation.folders.front());
        const bool fits = setting.value.size() <= valueWidth;
        if (!fits) invocation.say(fmt::format("  {:<18} {}", setting.field, setting.value));
        invocation.say(fmt::format("  {:<18} {:<{}} {}", fits ? setting.field : "", fits ? setting.value : "",
                                   valueWidth, origins));
        fields.push_back(jsonOfSetting(setting));
    }
    invocation.answer({{"name", monster.name}, {"extends", ancestors}, {"fields", fields}});
}

}  // namespace cresset::cli
