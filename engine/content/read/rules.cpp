#include "content/read/rules.hpp"

#include "content/level_file.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr std::size_t partySizeLimit = 4;

std::vector<Id<ChampionKind>> readParty(const xml::Element& element, const Catalogue<ChampionKind>& champions) {
    element.allow({}, {"champion"});
    std::vector<Id<ChampionKind>> party;
    for (const xml::Element& member : element.children()) {
        if (!member.is("champion")) continue;
        member.allow({"ref"});
        party.push_back(lookUp(champions, member.required("ref"), "champion"));
    }
    if (party.empty() || party.size() > partySizeLimit) {
        element.error(fmt::format("a party has 1 to {} champions, not {}", partySizeLimit, party.size()));
    }
    return party;
}

void updateRules(Rules& rules, const xml::Element& game, const Content& content) {
    game.allow({}, {"first_level", "theme", "party", "step_time", "turn_time", "bump_time", "door_time", "torch"});
    update(rules.firstLevel, game.childText("first_level").word());
    if (const xml::Value theme = game.childText("theme")) rules.theme = lookUp(content.themes, theme, "theme");
    if (const xml::Element* party = game.child("party")) rules.party = readParty(*party, content.champions);
    update(rules.stepTime, readDuration(game.childText("step_time")));
    update(rules.turnTime, readDuration(game.childText("turn_time")));
    update(rules.bumpTime, readDuration(game.childText("bump_time")));
    update(rules.doorTime, readDuration(game.childText("door_time")));
    if (const xml::Element* torch = game.child("torch")) {
        torch->allow({"colour", "color", "radius", "strength", "flicker", "height"});
        updateLamp(rules.torch, *torch);
    }
}

void requireLevel(const xml::Value& name, const Mods& mods, Problems& problems) {
    std::vector<std::string> stems;
    for (const std::filesystem::path& file : levelFiles(mods, problems)) {
        if (sameWord(stems.emplace_back(file.stem()), name.text())) return;
    }
    reportUnknown(name, "level", std::vector<std::string_view>(stems.begin(), stems.end()));
}

}  // namespace

Catalogue<ChampionKind> readChampions(const Databases& databases) {
    const auto apply = [](ChampionKind& champion, const Part& part) {
        part.element->allowChildren({"health"});
        update(champion.health, part.element->childText("health").integer(1, 1'000'000));
    };
    return databases.resolve<ChampionKind>("champion", apply, [](const ChampionKind&, const xml::Element&) {});
}

Rules readRules(const Databases& databases, const Content& content, Problems& problems) {
    Rules rules;
    xml::Value firstLevel;
    for (const Part& part : databases.partsNamed("game")) {
        updateRules(rules, *part.element, content);
        if (const xml::Value named = part.element->childText("first_level")) firstLevel = named;
    }
    if (!firstLevel.text().empty()) requireLevel(firstLevel, content.mods, problems);
    if (!problems.hasErrors() && (!rules.theme || rules.party.empty() || rules.firstLevel.empty())) {
        problems.error({content.mods.folder(0) / "databases"}, "no <game> gives a first level, a theme and a party");
    }
    return rules;
}

}  // namespace cresset
