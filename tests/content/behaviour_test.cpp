// A monster's lists: how they merge, and what is said of each mistake in them.
#include <gmock/gmock.h>

#include "modded_game.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;

template <class Entry>
std::vector<std::string> entryNames(const std::vector<Entry>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) names.push_back(entry.name);
    return names;
}

constexpr std::string_view armedBlob = R"(<monster name='blob'>
    <attack name='bite' damage='4' accuracy='7'/><attack name='slap'/>
    <when name='shy' in_light='yes' do='back_away'/><when name='run' life_below='30' do='flee' chance='50'/>
    <loot name='purse' item='torch' count='2' chance='10'/></monster>)";

MonsterKind patchedBlob(std::string_view patch) {
    const Content content =
        ModdedGame().mod(armedBlob).mod(fmt::format("<monster name='blob'>{}</monster>", patch)).content();
    return named(content.monsters, "blob");
}

TEST(MonsterLists, NewAttacksAndLootFollowTheOldAndNewRulesGoFirst) {
    const MonsterKind blob = patchedBlob(
        "<attack name='a'/><when name='b' do='flank'/><when name='c' do='flee'/><loot name='d' item='torch'/>");
    EXPECT_THAT(entryNames(blob.attacks), ElementsAre("bite", "slap", "a"));
    EXPECT_THAT(entryNames(blob.rules), ElementsAre("b", "c", "shy", "run"));
    EXPECT_THAT(entryNames(blob.loot), ElementsAre("purse", "d"));
}

TEST(MonsterLists, AKnownNameChangesOnlyWhatItGives) {
    const MonsterKind blob = patchedBlob(
        "<attack name='BITE' damage='9'/><when name='run' life_below='60'/><loot name='purse' chance='90'/>");
    EXPECT_EQ(blob.attacks[0].blow.harm.amount, (Amount{9, 9}));
    EXPECT_EQ(blob.attacks[0].blow.accuracy, 7);
    EXPECT_EQ(blob.rules[1].when.lifeBelow, 60);
    EXPECT_EQ(blob.rules[1].chance, 50);
    EXPECT_EQ(blob.loot[0].chance, 90);
    EXPECT_EQ(blob.loot[0].choices[0].count, (Amount{2, 2}));
    EXPECT_EQ(patchedBlob("<when name='run' do='flank'/>").rules[1].when, Circumstances{});
}

TEST(MonsterLists, RemovalComesBeforeWhatThePatchAdds) {
    const MonsterKind blob = patchedBlob("<attack name='a'/><remove attack='all' rule='shy'/><remove loot='purse'/>");
    EXPECT_THAT(entryNames(blob.attacks), ElementsAre("a"));
    EXPECT_THAT(entryNames(blob.rules), ElementsAre("run"));
    EXPECT_TRUE(blob.loot.empty());
    EXPECT_EQ(attacksOf(patchedBlob("<remove attack='all'/>")).size(), 1U);
}

TEST(MonsterLists, YoungThatExtendTheirParentDoNotInheritItsSplitIntoThem) {
    const Content content = ModdedGame()
                                .mod(R"(<monster name='blob'><when event='death' do='split' into='blobling'/></monster>
                                        <monster name='blobling' extends='blob'/>)")
                                .content();
    EXPECT_EQ(named(content.monsters, "blob").rules.at(0).monster, content.monsters.find("blobling"));
    EXPECT_TRUE(named(content.monsters, "blobling").rules.empty());
}

TEST(MonsterLists, TwoShapesMayTurnIntoEachOther) {
    EXPECT_EQ(ModdedGame()
                  .mod(R"(<monster name='blob'><when in_light='yes' do='become' into='guard'/></monster>
                          <monster name='guard'><when in_light='no' do='become' into='blob'/></monster>)")
                  .problems(),
              "");
}

TEST(Removal, TakesADefinitionOutOfTheGameThoughOthersMayExtendItOrBringItBack) {
    ModdedGame game;
    game.mod("<monster name='heir' extends='guard'/>").mod("<monster name='GUARD' remove='yes'/>");
    const Content without = game.content();
    EXPECT_FALSE(without.monsters.find("guard"));
    EXPECT_EQ(nameOf(without.pictures, named(without.monsters, "heir").art[View::Side].picture), "guard_side.png");
    EXPECT_THAT(problemsOfLevel(
                    "<level><grid>..</grid><start x='0' y='0'/><group monster='guard' x='1' y='0'/></level>", without),
                testing::HasSubstr(R"("guard" is removed at)"));
    EXPECT_EQ(named(game.mod("<monster name='guard'><life>8</life></monster>").content().monsters, "guard").stats.life,
              8);
}

TEST(Removal, WorksInEveryDatabase) {
    const auto expectRemoved = [](std::string_view element, auto catalogue, std::string_view fields = {}) {
        ModdedGame game;
        game.mod(fmt::format("<{0} name='x' {1}</{0}>", element, fields.empty() ? ">" : fields));
        EXPECT_TRUE((game.content().*catalogue).find("x")) << element;
        game.mod(fmt::format("<{} name='x' remove='yes'/>", element));
        EXPECT_FALSE((game.content().*catalogue).find("x")) << element;
    };
    expectRemoved("monster", &Content::monsters, "extends='blob'>");
    expectRemoved("item", &Content::items, "extends='torch'>");
    expectRemoved("prop", &Content::props, "extends='pillar'>");
    expectRemoved("theme", &Content::themes, "extends='plain'>");
    expectRemoved("champion", &Content::champions, "extends='Ida'>");
    expectRemoved("missile", &Content::missiles, "><img_front>../items/torch.png</img_front>");
    expectRemoved("spell", &Content::spells, "><runes>none</runes>");
    expectRemoved("sound", &Content::sounds, "><tone pitch='200'/>");
    expectRemoved("fixture", &Content::fixtures);
    expectRemoved("condition", &Content::conditions);
    expectRemoved("damage_type", &Content::damageTypes);
    expectRemoved("skill", &Content::skills);
    expectRemoved("rune", &Content::runes);
    expectRemoved("strength", &Content::strengths);
}

TEST(Databases, MayBeSplitOverFilesThatReferToEachOtherInAnyOrder) {
    const Content content =
        ModdedGame()
            .mod("<monster name='parent' extends='blob'><life>7</life></monster>")
            .file("databases/a.xml",
                  "<monsters><monster name='child' extends='parent'><loot item='gem'/></monster></monsters>")
            .file("databases/z.xml", "<items><item name='gem' extends='torch'/></items>")
            .content();
    EXPECT_EQ(named(content.monsters, "child").stats.life, 7);
    EXPECT_EQ(named(content.monsters, "child").loot.at(0).choices.at(0).item, content.items.find("gem"));
}

TEST(MonsterLists, EachMistakeIsNamedOnItsLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"<when life_below='30'/>", R"("do")"},
        {"<when do='fle'/>", "flee"},
        {"<when event='deth' do='split'/>", "death"},
        {"<when life_bellow='30' do='flee'/>", R"(did you mean "life_below"?)"},
        {"<when life_below='0' do='flee'/>", "from 1 to 100"},
        {"<when life_below='30' life_above='50' do='flee'/>", "can't be both above 50% and below 30%"},
        {"<when party_within='2' party_beyond='2' do='flee'/>", "both beyond 2 and within 2"},
        {"<when life_below='30' hurt='no' do='flee'/>", "has been hurt"},
        {"<when event='wounded' hurt='no' do='flee'/>", "by then it has been hurt"},
        {"<when hunting='no' do='flank'/>", "by then it is hunting"},
        {"<when event='wounded' do='back_away'/>", "takes no event"},
        {"<when life_below='50' do='split'/>", R"(only on event="death")"},
        {"<when event='death' do='flee'/>", "a dead monster can't flee"},
        {"<when event='theft' do='flee'/>", R"(no rule has do="steal")"},
        {"<when do='say'/>", R"(do="say" needs the attribute "text")"},
        {"<when do='summon' monster='gaurd'/>", R"(did you mean "guard"?)"},
        {"<when do='flee' count='2'/>", R"(count does nothing with do="flee")"},
        {"<when do='flank' chance='50'/>", R"(chance does nothing with do="flank")"},
        {"<when event='death' do='split' count='5'/>", "from 1 to 4"},
        {"<when event='death' do='split' into='guard' generations='2'/>", "only smaller copies"},
        {"<when event='death' do='split' into='blob'/>", "this never ends"},
        {"<when event='death' do='become' into='blob'/>", "this never ends"},
        {"<when do='summon' monster='guard'/></monster><monster name='guard'><when do='become' into='blob'/>",
         R"("blob" brings "guard", whose rules lead back to "blob")"},
        {"<when party_within='3' do='flank'/><when party_within='2' in_light='yes' do='back_away'/>",
         "so does the flank rule on line 3"},
        {"<when param='mod' is='calm' do='flee'/>", R"(has no param "mod"; did you mean "mood"?)"},
        {"<when param='treasure' is='1' do='flee'/>", "declare it with <param"},
        {"<when param='life' is='1' do='flee'/>", "has a meaning of its own"},
        {"<when param='mood' is='clam' do='flee'/>", "calm"},
        {"<when param='mood' at_least='1' do='flee'/>", "is not a number"},
        {"<when param='mood' do='flee'/>", "say what the param must be"},
        {"<when is='calm' do='flee'/>", "need a param"},
        {"<when param='rank' at_least='3' at_most='2' do='flee'/>", "no number is both"},
        {"<when param='mood' is='cross' do='flee'/></monster>"
         "<monster name='b' extends='blob'><param type='bool'>mood</param>",
         "its type must stay"},
        {"<attack party_beyond='1'/>", "reaches only 1 cell"},
        {"<attack spell='zap'/>", R"(no spell "zap")"},
        {"<attack wind_up_sound='hiss'/>", R"(no sound "hiss")"},
        {"<attack name='all'/>", "kept for <remove>"},
        {"<remove/>", "needs attack, rule or loot"},
        {"<remove attack='bite'/>", R"(no attack named "bite")"},
        {"<loot chance='50'/>", "needs item"},
        {"<loot item='torc'/>", R"(did you mean "torch"?)"},
        {"<loot item='torch' count='100'/>", "from 0 to 99"},
        {"<loot item='torch'><choice item='torch'/></loot>", "not both"},
        {"<loot count='2'><choice item='torch'/><choice item='torch'/></loot>", "a count of its own"},
    };
    for (const auto& [elements, message] : mistakes) {
        const std::string problems = ModdedGame()
                                         .mod(
                                             "<monster name='blob'><param type='enum' values='calm;cross'>mood</param>"
                                             "<param type='int'>rank</param>\n" +
                                             elements + "</monster>")
                                         .problems();
        EXPECT_THAT(problems, testing::AllOf(testing::StartsWith("monsters.xml:3:"), testing::HasSubstr(message)))
            << elements;
    }
}

}  // namespace
}  // namespace cresset
