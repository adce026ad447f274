// `monster list` and `monster show`.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "audit/provenance.hpp"
#include "base/random.hpp"
#include "program.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class InForce : public testing::Test {
protected:
    InForce() {
        mods.write("a/databases/a.xml", R"(<monsters>
            <monster name='rat' extends='guard'><title>Rat</title><life>7</life>
              <attack name='bite' damage='2' accuracy='5'/>
              <attack name='claw' damage='1'/>
              <when do='flank'/>
            </monster>
            <monster name='king' extends='rat'><img_front>blob.png</img_front>
              <remove attack='claw'/>
              <when hurt='yes' do='back_away'/>
            </monster></monsters>)");
        mods.write("b/databases/b.xml",
                   "<monster name='rat'><life>9</life>\n<attack name='bite' damage='4'/></monster>");
    }

    Printout monster(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "monster");
        arguments.insert(arguments.end(), {"--mod", mods / "a", "--mod", mods / "b"});
        return runProgram(game.path(), arguments);
    }

    /// Each is like "9 b.xml:1".
    std::vector<std::string> shown(const std::string& name, std::string_view field) const {
        std::vector<std::string> lines;
        const nlohmann::json answer = monster({"show", name, "--json"}).json();
        for (const auto& setting : answer["fields"]) {
            if (setting["field"] != field) continue;
            std::string& line = lines.emplace_back(setting["value"]);
            for (const auto& origin : setting["origins"]) {
                const std::filesystem::path file = origin["file"].get<std::string>();
                line += fmt::format(" {}:{}", file.filename().string(), origin["line"].get<int>());
            }
        }
        return lines;
    }

    GameFolder game;
    Scratch mods;
};

TEST_F(InForce, TheListHasInheritanceAndModsApplied) {
    const nlohmann::json king = monster({"list", "--json"}).json().at(3);
    EXPECT_EQ(king["name"], "king");
    EXPECT_EQ(king["title"], "Rat");
    EXPECT_EQ(king["life"], 9);
    EXPECT_THAT(monster({"list"}).out, testing::ContainsRegex("king +9 +0 +10  Rat"));
}

TEST_F(InForce, EachValueNamesTheFileThatSetIt) {
    EXPECT_THAT(shown("king", "life"), ElementsAre("9 b.xml:1"));
    EXPECT_THAT(shown("king", "sight"), ElementsAre("6"));
    EXPECT_THAT(shown("rat", "img_side"), ElementsAre("guard_side.png game.xml:28"));
    EXPECT_THAT(monster({"show", "KING"}).out, testing::StartsWith("king extends rat, which extends guard\n"));
}

TEST_F(InForce, ListsAreShownAsPatchesLeaveThem) {
    EXPECT_THAT(shown("king", "attack"), ElementsAre(R"(name="bite" damage="4" accuracy="5" b.xml:2 a.xml:3)"));
    EXPECT_THAT(shown("king", "when"), ElementsAre(R"(hurt="yes" do="back_away" a.xml:9)", R"(do="flank" a.xml:5)"));
    EXPECT_THAT(shown("king", "img_side"), ElementsAre(HasSubstr("the front")));
}

TEST_F(InForce, AMisspeltNameGetsASuggestion) {
    const Printout outcome = monster({"show", "knig"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(R"(no monster "knig"; did you mean "king"?)"));
}

constexpr auto patchesOfLists = std::to_array<std::string_view>({
    "<attack name='a' damage='2' weight='3'/>",
    "<attack name='a' range='sweep'/>",
    "<attack damage='7'/>",
    "<attack name='a' missile='dart'/>",
    "<attack name='b' accuracy='9' weight='2'/>",
    "<remove attack='a'/>",
    "<remove attack='all'/>",
    "<when name='r' do='flee' life_below='30'/>",
    "<when name='r' do='flank'/>",
    "<when do='freeze' seen='yes'/>",
    "<remove rule='r'/>",
    "<loot name='l' item='torch' count='2' chance='9'/>",
    "<loot name='l'><choice item='torch'/><choice item='torch' weight='2'/></loot>",
    "<remove loot='all'/>",
});

/// Enough of each entry to tell those of `patchesOfLists` apart.
std::string listsOf(const MonsterKind& monster) {
    std::string text;
    for (const MonsterAttack& attack : monster.attacks) {
        const int most = attack.isByHand() ? attack.blow.harm.amount.most : 0;
        text += fmt::format("attack {} {} {} {}\n", attack.name, static_cast<int>(attack.range), attack.weight, most);
    }
    for (const BehaviourRule& rule : monster.rules) {
        text += fmt::format("when {} {} {}\n", rule.name, nameOf(rule.conduct), rule.when.lifeBelow);
    }
    for (const Loot& loot : monster.loot) {
        text += fmt::format("loot {} {} {}\n", loot.chance, loot.choices.size(), loot.choices.front().count.most);
    }
    return text;
}

/// The same lists, written out from what is shown.
std::string restated(const audit::Provenance& provenance) {
    std::string text;
    for (const auto& [field, value, origins] : provenance.settings) {
        if (field != "attack" && field != "when" && field != "loot") continue;
        const std::size_t inside = std::min(value.find('<'), value.size());
        text += fmt::format("<{0} {1}>{2}</{0}>", field, value.substr(0, inside), value.substr(inside));
    }
    return text;
}

TEST(Provenance, WhatIsShownMeansWhatTheLoaderMadeOfRandomPatches) {
    const GameFolder game;
    std::string text = "<missile name='dart'><img_front>../items/torch.png</img_front></missile>";
    constexpr int lines = 40;
    constexpr int generations = 4;
    for (int index = 0; index < lines * generations; ++index) {
        const std::string parent = index % generations == 0 ? "blob" : fmt::format("m{}", index - 1);
        text += fmt::format("<monster name='m{}' extends='{}'>", index, parent);
        for (int draw = 0; draw < 3; ++draw) text += patchesOfLists[hashOf(index, draw) % patchesOfLists.size()];
        text += "</monster>";
    }
    Problems problems;
    game.write("databases/patched.xml", "<database>" + text + "</database>");
    const Content patched = loadContent({game.path()}, problems);
    for (int index = generations - 1; index < lines * generations; index += generations) {
        const MonsterKind& monster = patched.monsters[patched.monsters.find(fmt::format("m{}", index))];
        text += fmt::format("<monster name='copy{}' extends='blob'>{}</monster>", index,
                            restated(audit::provenanceOf(patched, monster)));
    }
    game.write("databases/patched.xml", "<database>" + text + "</database>");
    const Catalogue<MonsterKind> all = loadContent({game.path()}, problems).monsters;
    ASSERT_FALSE(problems.hasErrors()) << linesOf(problems);
    for (int index = generations - 1; index < lines * generations; index += generations) {
        EXPECT_EQ(listsOf(all[all.find(fmt::format("copy{}", index))]),
                  listsOf(all[all.find(fmt::format("m{}", index))]))
            << index;
    }
}

}  // namespace
}  // namespace cresset
