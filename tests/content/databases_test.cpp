// What definitions mean: defaults, patches, `extends`, art and params, and what is wrong with them.
#include <gmock/gmock.h>

#include "modded_game.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Content contentWith(std::string_view elements) { return ModdedGame().mod(elements).content(); }
std::string problemsWith(std::string_view elements) { return ModdedGame().mod(elements).problems(); }

std::string imagesOf(const Content& content, std::string_view monster) {
    std::string names;
    for (const Sprite& sprite : named(content.monsters, monster).art.sprites) {
        names += nameOf(content.pictures, sprite.picture) + " ";
    }
    return names;
}

TEST(Monsters, AFrontImageAloneIsAWholeMonster) {
    const MonsterKind& blob = named(testContent().monsters, "blob");
    EXPECT_EQ(imagesOf(testContent(), "blob"), "blob.png - - - ");
    EXPECT_EQ(blob.title, "blob");
    EXPECT_EQ(blob.stats.life, 3);
    EXPECT_EQ(blob.art.density, 1_fx);
    EXPECT_EQ(blob.art.feet, fromClassicPixels(9));
    EXPECT_EQ(blob.art[View::Front].size, (Size{30, 20}));
}

TEST(Monsters, APatchChangesOnlyWhatItGives) {
    const Content content = ModdedGame()
                                .mod("<monster name='guard'><life>9</life><sight>2</sight></monster>")
                                .mod("<monster name='GUARD'><life>5</life></monster>")
                                .content();
    EXPECT_EQ(content.monsters.size(), 2);
    EXPECT_EQ(named(content.monsters, "guard").stats.life, 5);
    EXPECT_EQ(named(content.monsters, "guard").stats.sight, 2);
    EXPECT_EQ(imagesOf(content, "guard"), imagesOf(testContent(), "guard"));
}

TEST(Monsters, TimesAreInSecondsAndLastATickAtLeast) {
    const Content content = contentWith("<monster name='blob'><memory>500</memory><turn_time>0</turn_time></monster>");
    EXPECT_EQ(named(content.monsters, "blob").stats.memory.count(), 30000);
    EXPECT_EQ(named(content.monsters, "blob").stats.turnTime.count(), 1);
}

TEST(Extends, StartsFromAParentThatMayComeLaterAndLeavesItAlone) {
    const Content content = contentWith(R"(
        <monster name='captain' extends='sergeant'><sight>9</sight></monster>
        <monster name='sergeant' extends='guard'><life>7</life><param type='int'>rank</param></monster>)");
    const MonsterKind& captain = named(content.monsters, "captain");
    EXPECT_EQ(captain.stats.life, 7);
    EXPECT_EQ(captain.stats.sight, 9);
    EXPECT_THAT(captain.params.names(), ElementsAre("rank"));
    EXPECT_EQ(imagesOf(content, "captain"), imagesOf(content, "guard"));
    EXPECT_EQ(named(content.monsters, "guard").stats.life, 3);
}

TEST(Extends, ALaterModsPatchToTheParentReachesTheChild) {
    const Content content = ModdedGame()
                                .mod("<monster name='captain' extends='guard'/>")
                                .mod("<monster name='guard'><life>8</life></monster>")
                                .content();
    EXPECT_EQ(named(content.monsters, "captain").stats.life, 8);
}

TEST(Extends, ATitleIsInheritedButANameIsNoTitle) {
    const Content content = contentWith(R"(
        <monster name='guard'><title>Watchman</title></monster>
        <monster name='captain' extends='guard'/>
        <monster name='ooze' extends='blob'/>)");
    EXPECT_EQ(named(content.monsters, "captain").title, "Watchman");
    EXPECT_EQ(named(content.monsters, "ooze").title, "ooze");
}

TEST(Extends, OnAnExistingNameStartsAfreshUnlessItNamesItself) {
    EXPECT_EQ(imagesOf(contentWith("<monster name='guard' extends='blob'/>"), "guard"), "blob.png - - - ");
    EXPECT_EQ(imagesOf(contentWith("<monster name='blob' extends='blob'/>"), "blob"), "blob.png - - - ");
}

TEST(Extends, WorksInEveryDatabase) {
    const Content content = contentWith(R"(
        <prop name='column' extends='pillar'/><item name='brand' extends='torch'/>
        <theme name='dim' extends='plain'><ambient>#111</ambient></theme><champion name='Eve' extends='Ida'/>)");
    EXPECT_TRUE(named(content.props, "column").blocks);
    EXPECT_EQ(nameOf(content.pictures, named(content.items, "brand").art[View::Front].picture), "torch.png");
    EXPECT_EQ(named(content.themes, "dim").walls.size(), 2U);
    EXPECT_EQ(named(content.champions, "Eve").traits[Trait::Health], 40);
}

TEST(Extends, AnUnknownParentOrACircleIsOneError) {
    EXPECT_EQ(problemsWith("<monster name='a' extends='gaurd'/><monster name='b' extends='a'/>"),
              "monsters.xml:2:19: error: no monster \"gaurd\"; did you mean \"guard\"?\n");
    EXPECT_EQ(problemsWith("<monster name='a' extends='b'/>\n<monster name='b' extends='a'/>"),
              "monsters.xml:3:19: error: \"b\" ends up extending itself\n");
}

TEST(Art, AFrontImageResetsTheOtherImagesAndTheSprite) {
    const Content content = ModdedGame()
                                .mod("<monster name='guard'><sprite density='6' feet='2'/><life>9</life></monster>")
                                .mod("<monster name='guard'><img_front>blob.png</img_front></monster>")
                                .content();
    const MonsterKind& guard = named(content.monsters, "guard");
    EXPECT_EQ(imagesOf(content, "guard"), "blob.png - - - ");
    EXPECT_EQ(guard.art.density, 1_fx);
    EXPECT_EQ(guard.art.feet, fromClassicPixels(9));
    EXPECT_EQ(guard.stats.life, 9);
}

TEST(Art, TheFrontImageNeedNotComeFirst) {
    const Content content = contentWith(R"(<monster name='guard'>
        <sprite density='4' feet='9'/><img_back>guard_back.png</img_back><img_front>blob.png</img_front></monster>)");
    EXPECT_EQ(imagesOf(content, "guard"), "blob.png - guard_back.png - ");
    EXPECT_EQ(named(content.monsters, "guard").art.density, 4_fx);
    EXPECT_EQ(named(content.monsters, "guard").art.feet, fromClassicPixels(9));
}

TEST(Art, AnyOtherImageIsChangedOrTakenAwayAlone) {
    const Content content = contentWith("<monster name='guard'><img_side>blob.png</img_side><img_back/></monster>");
    EXPECT_EQ(imagesOf(content, "guard"), "guard_front.png blob.png - guard_attack.png ");
}

TEST(Params, TheThreeThatEveryMonsterHasNeedNoDeclaring) {
    const Content content = contentWith(R"(<monster name='blob'>
        <param type='int'>nbMonsters</param><param type='enum' values='Up;Down;Left;Right'>Dir</param>
        <param type='stack'/><param type='enum' values='calm;cross'>mood</param></monster>)");
    const Catalogue<Param>& params = named(content.monsters, "blob").params;
    EXPECT_THAT(params.names(), ElementsAre("mood"));
    EXPECT_THAT(named(params, "mood").values, ElementsAre("calm", "cross"));
}

TEST(Params, ABadDeclarationIsAnError) {
    EXPECT_EQ(problemsWith(R"(<monster name='blob'>
<param>a</param>
<param type='float'>b</param>
<param type='enum'>c</param>
<param type='enum' values=';'>d</param>
<param type='int'/>
</monster>)"),
              R"(monsters.xml:3:1: error: <param> needs the attribute "type"
monsters.xml:4:8: error: type must be one of int, enum, bool, stack, not "float"
monsters.xml:5:1: error: <param> needs the attribute "values"
monsters.xml:6:20: error: values must be choices parted by semicolons, not ";"
monsters.xml:7:1: error: param is empty
)");
}

TEST(Themes, UnnamedLooksAreReplacedTogetherAndNamedOnesByName) {
    const Content content = contentWith(R"(<theme name='plain'>
        <wall image='floor.png'/><wall image='sky.png' weight='3'/><floor name='mossy' image='door.png'/></theme>)");
    const auto imagesIn = [&](const std::vector<Look>& looks) {
        std::string text;
        for (const Look& look : looks) text += fmt::format("{}*{} ", content.pictures[look.picture].name, look.weight);
        return text;
    };
    EXPECT_EQ(imagesIn(named(content.themes, "plain").walls), "mossy_wall.png*0 floor.png*1 sky.png*3 ");
    EXPECT_EQ(imagesIn(named(content.themes, "plain").floors), "floor.png*1 door.png*0 ");
}

TEST(Themes, EachLookIsPickedAsOftenAsItsWeightSays) {
    const std::vector<Look> looks{{"", {0}, 3}, {"rare", {1}, 0}, {"", {2}, 1}};
    std::array<int, 3> counts{};
    for (std::uint64_t hash = 0; hash < 400; ++hash) ++counts.at(pickLook(looks, hash).index);
    EXPECT_THAT(counts, ElementsAre(300, 0, 100));
}

TEST(Themes, ThereIsALimitToTheLooks) {
    std::string walls;
    for (int look = 0; look < 256; ++look) walls += "<wall image='wall.png'/>";
    EXPECT_THAT(problemsWith("<theme name='plain'>" + walls + "</theme>"), HasSubstr("past the limit of 256 <wall>"));
}

TEST(Props, APatchToALightKeepsItsOtherNumbers) {
    const Content content = contentWith("<prop name='lamp'><light strength='2'/></prop>");
    const Lamp lamp = named(content.props, "lamp").lamp.value_or(Lamp{});
    EXPECT_EQ(lamp.strength, 2_fx);
    EXPECT_EQ(lamp.radius, 3_fx);
}

TEST(Props, ANumberOfFramesIsNotIgnoredForWantOfAnImage) {
    EXPECT_EQ(ModdedGame()
                  .mod("<prop name='lamp'><flame image='lamp.png'/></prop>")
                  .mod("<prop name='lamp'><flame frames='4'/></prop>")
                  .problems(),
              "monsters.xml:2:19: error: <flame> needs the attribute \"image\"\n");
}

TEST(Rules, APatchChangesOnlyWhatItGives) {
    const Rules rules = contentWith("<game><step_time>0.5</step_time></game>").rules;
    EXPECT_EQ(rules.stepTime.count(), 30);
    EXPECT_EQ(rules.turnTime.count(), 12);
    EXPECT_EQ(rules.firstLevel, "room");
}

TEST(Rules, AGameFolderWithNoneIsRefused) {
    ModdedGame game;
    EXPECT_THAT(game.file("databases/game.xml", "<empty/>").problems(), HasSubstr("error: no <game> gives"));
}

TEST(DatabaseProblems, AreAllReportedInOneRunWithFileLineAndColumn) {
    ModdedGame game;
    game.mod(R"(<monster name="rat">
    <img_front>rat_frnt.png</img_front>
    <life>0</life>
    <sprite density="big"/>
</monster>
<monster name="bat"/>
<monster/>
<monster name="Rat"/>)");
    game.image("monsters/rat_front.png").file("databases/rest.xml", R"(<rest>
<theme name="bare"><wall image="wall.png"/><floor image="floor.png"/></theme>
<game><theme>plian</theme><party/></game>
<item name="torch"><img_front>nothing-like-it.png</img_front></item>
</rest>)");
    EXPECT_EQ(game.problems(), R"(monsters.xml:3:5: error: no image "rat_frnt.png"; did you mean "rat_front.png"?
monsters.xml:4:5: error: life must be a whole number from 1 to 1000000, not "0"
monsters.xml:5:13: error: density must be a number from 0.25 to 64, not "big"
monsters.xml:7:1: error: the new monster "bat" needs an <img_front>; if this is a patch, did you mean "rat"?
monsters.xml:8:1: error: <monster> needs the attribute "name"
monsters.xml:9:1: error: "rat" is defined twice in one mod; the first is at monsters.xml:2
rest.xml:2:1: error: the new theme "bare" needs a <ceiling> with no name
rest.xml:3:7: error: no theme "plian"; did you mean "plain"?
rest.xml:3:27: error: a party has 1 to 4 champions, not 0
rest.xml:4:20: error: no image "nothing-like-it.png" in gfx/3DView/items
)");
}

TEST(DatabaseProblems, WhatIsUnknownIsOnlyAWarning) {
    EXPECT_EQ(problemsWith("<monster name='blob' id='7'>\n<lfie>2</lfie></monster>\n<quest/>"),
              R"(monsters.xml:2:22: warning: unknown attribute "id" on <monster>; did you mean "name"?
monsters.xml:3:1: warning: unknown element <lfie> in <monster>; did you mean "life"?
monsters.xml:4:1: warning: unknown element <quest> in <monsters>
)");
}

TEST(DatabaseProblems, AMalformedOrNewerFileIsOneErrorAndTheOthersAreStillRead) {
    ModdedGame game;
    game.mod("<monster name='a'>").file("databases/new.xml", "<a format='2'><monster/></a>");
    game.file("databases/other.xml", "<a><item/></a>");
    const std::string problems = game.problems();
    EXPECT_THAT(split(problems, "\n"),
                ElementsAre(testing::StartsWith("monsters.xml:3:"), HasSubstr("format 2 needs a newer Cresset"),
                            testing::StartsWith("other.xml:1:4: error:")));
}

}  // namespace
}  // namespace cresset
