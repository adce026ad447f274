// Items, spells and the effects that they are made of.
#include <gmock/gmock.h>

#include "modded_game.hpp"

namespace cresset {
namespace {

constexpr std::string_view twoRunes = "<rune name='a'/><rune name='b'/>";

TEST(Effects, DefinitionsMayNameEachOtherInAnyOrder) {
    const Content content = ModdedGame()
                                .mod(std::string(twoRunes) + R"(
        <item name='bow' extends='torch'><weapon range='SHOT' ammunition='quarrel' damage=' 2 - 6 '/></item>
        <condition name='itch'><each time='2'><afflict condition='rash' time='1'/><teach spell='zap'/></each></condition>
        <spell name='zap'><runes>B, a</runes><effects><cure condition='itch' on='party' chance='40'/></effects></spell>
        <condition name='rash'/>
        <item name='quarrel' extends='torch'/>)")
                                .content();
    const Weapon& bow = named(content.items, "bow").weapon.value();
    EXPECT_EQ(bow.ammunition, content.items.find("quarrel"));
    EXPECT_EQ(std::pair(bow.blow.harm.amount.least, bow.blow.harm.amount.most), std::pair(2, 6));
    const Effects& itch = named(content.conditions, "itch").eachPeriod;
    EXPECT_EQ(std::get<effect::Afflict>(itch.at(0).does).condition, content.conditions.find("rash"));
    EXPECT_EQ(named(content.spells, "zap").runes, (Runes{{1}, {0}}));
    EXPECT_EQ(named(content.spells, "zap").effects.at(0).aim, Aim::Party);
}

TEST(Effects, APatchOfAWeaponChangesOnlyWhatItGives) {
    const Content content = ModdedGame()
                                .mod("<item name='torch'><weapon damage='7' stamina='9'><douse/></weapon></item>")
                                .mod("<item name='torch'><weapon stamina='1'/></item>")
                                .content();
    const Weapon& weapon = named(content.items, "torch").weapon.value();
    EXPECT_EQ(weapon.blow.harm.amount.most, 7);
    EXPECT_EQ(weapon.stamina, 1);
    EXPECT_EQ(weapon.blow.onHit.size(), 1U);
}

TEST(Effects, EachMistakeIsNamedWithItsLine) {
    const auto torch = [](std::string_view inside) { return fmt::format("<item name='torch'>{}</item>", inside); };
    const std::vector<std::pair<std::string, std::string_view>> mistakes{
        {torch("<weapon damage='6-2'/>"), "damage must be a number or a range such as 2-6"},
        {torch("<weapon damage='1d6'/>"), "damage must be a number or a range such as 2-6"},
        {torch("<weapon damage='-3'/>"), "from 0 to 100000"},
        {torch("<weapon range='shot'/>"), R"(needs the attribute "ammunition")"},
        {torch("<weapon type='fire'/>"), R"(no damage type "fire")"},
        {torch("<weapon><launch missile='x'/></weapon>"), "only a spell or an item's <use> can <launch>"},
        {torch("<boons armour='1'/>"), "its boons never count"},
        {torch("<weight>31</weight>"), "from 0 to 30"},
        {torch("<use><restor amount='1'/></use>"), R"(did you mean "restore"?)"},
        {torch("<use><restore/></use>"), R"(needs the attribute "amount")"},
        {torch("<use><kindle chance='0'/></use>"), "from 1 to 100"},
        {"<spell name='s'/>", "needs <runes>"},
        {"<spell name='s'><runes>a</runes></spell>", "two or three runes"},
        {"<spell name='s'><runes>a c</runes></spell>", R"(no rune "c")"},
        {"<spell name='s'><runes>a b</runes><level>1</level></spell>", "needs a <skill>"},
        {"<spell name='s'><runes>a b</runes></spell><spell name='t' extends='s'/>", R"("t" has the same runes as "s")"},
        {"<rune name='c'><strokes>10</strokes></rune>", "lines through the digits 1 to 9"},
        {"<champion name='Ida'><kit><item ref='torch' count='2'/></kit></champion>", R"("torch" does not stack)"},
        {"<monster name='blob'><attack missile='spit'/></monster>", R"(no missile "spit")"},
        {"<game><fist range='thrown'/></game>", "a fist can't be thrown or shot"},
    };
    for (const auto& [elements, message] : mistakes) {
        EXPECT_THAT(ModdedGame().mod(std::string(twoRunes) + elements).problems(),
                    testing::AllOf(testing::StartsWith("monsters.xml:2:"), testing::HasSubstr(message)));
    }
}

}  // namespace
}  // namespace cresset
