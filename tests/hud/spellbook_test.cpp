#include <gmock/gmock.h>

#include "player.hpp"

namespace cresset::ui {
namespace {

class Spellcasting : public testing::Test {
protected:
    int mana() { return player.world.party[Seat{3}].pools[Pool::Mana]; }

    Player player;
};

TEST_F(Spellcasting, AKnownSpellIsTwoKeysAwayForWhoeverHasTheMana) {
    player.press({"C", "1"});
    EXPECT_EQ(mana(), 16);
    EXPECT_FALSE(player.hud.hasPageOpen());
}

TEST_F(Spellcasting, OneKeyOrOneClickCastsItAgain) {
    player.click("spell 4", MouseButton::Right);
    player.click("spell 1");
    player.wait(Ticks{120});
    player.press("X");
    player.wait(Ticks{119});
    EXPECT_EQ(mana(), 12);
    player.wait(Ticks{1});
    const int before = mana();
    player.click("spell 4");
    EXPECT_EQ(mana(), before - 4);
}

TEST_F(Spellcasting, WithNothingToRepeatTheRecastKeyOpensTheBook) {
    player.world.party[Seat{3}].lastSpell = {};
    player.press("X");
    EXPECT_TRUE(player.sees("rune 1"));
}

TEST_F(Spellcasting, UnlessACasterIsChosenASpellFallsToOneWhoCanCastIt) {
    player.press({"C", "1"});
    player.world.party[Seat{3}].pools[Pool::Mana] = 0;
    player.world.party[Seat{1}].pools[Pool::Mana] = 5;
    player.press({"C", "1"});
    EXPECT_EQ(player.world.party[Seat{1}].pools[Pool::Mana], 1);
}

TEST_F(Spellcasting, RunesAreTriedByDigits) {
    player.press({"C", "Right", "2", "1", "Backspace", "3", "Enter"});
    EXPECT_EQ(player.world.party.spells.size(), 2);
    EXPECT_EQ(mana(), 14);
}

TEST_F(Spellcasting, RunesAreTriedByMouse) {
    for (const std::string_view box : {"Spellbook", "rune 1", "Clear", "rune 2", "rune 3", "Cast"}) player.click(box);
    EXPECT_EQ(player.world.party.spells.size(), 2);
}

TEST_F(Spellcasting, RunesThatMakeNoSpellSaySo) {
    player.press({"C", "Right", "1", "1", "1", "1", "Enter"});
    EXPECT_EQ(player.lastMessage(), "The runes fizzle: they make no spell.");
}

TEST_F(Spellcasting, ARefusalLeavesTheBookOpenForAnotherCaster) {
    player.press({"C", "E", "1"});
    EXPECT_EQ(player.lastMessage(), "Ada: there is not enough mana.");
    player.click("caster 4");
    player.click("spell 1");
    EXPECT_EQ(mana(), 16);
}

}  // namespace
}  // namespace cresset::ui
