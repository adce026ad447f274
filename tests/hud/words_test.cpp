#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/words/prompts.hpp"

namespace cresset::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// "Armour: +4 (+3, better)".
std::vector<std::string> rowsOf(const Card& card) {
    std::vector<std::string> rows;
    for (const CardRow& row : card.rows) {
        rows.push_back(row.value.empty() ? row.label : row.label + ": " + row.value);
        if (!row.change.empty())
            rows.back() += fmt::format(" ({}, {})", row.change, row.tone == Tone::Good ? "better" : "worse");
    }
    return rows;
}

Card cardOfAdas(const Player& player, Pocket pocket) {
    const Champion& ada = player.world.party[Seat{0}];
    return itemCard(player.world, ada.pockets[pocket], ada, pocket);
}

TEST(Cards, AWeaponIsWeighedAgainstTheOneInHand) {
    const Card card = cardOfAdas(Player(), packPocket(0));
    EXPECT_THAT(rowsOf(card), ElementsAre("Damage: 6–10 (+3.0, better)", "To hit: +100", "Cooldown: 2 s (+1.0, worse)",
                                          "Stamina cost: 2"));
    EXPECT_EQ(card.footnote, "Against Ada's Sword");
}

TEST(Cards, WhatWouldBeLostIsListedToo) {
    EXPECT_THAT(rowsOf(cardOfAdas(Player(), packPocket(1))),
                ElementsAre("Wits: 0 (−2, worse)", "Armour: +4 (+3, better)", "Resists fire: +25% (+25, better)"));
}

TEST(Cards, WhatIsWornIsNotComparedWithItself) {
    EXPECT_THAT(rowsOf(cardOfAdas(Player(), Pocket::Head)), ElementsAre("Wits: +2", "Armour: +1"));
}

TEST(Cards, APotionSaysWhatItDoes) {
    const Card card = cardOfAdas(Player(), packPocket(2));
    EXPECT_EQ(card.title, "Potion × 2");
    EXPECT_THAT(rowsOf(card), ElementsAre("Restores 10 health"));
}

TEST(Cards, AMonstersNumbersComeWithTheFirstKill) {
    const Id<MonsterKind> guard = partyContent().monsters.find("guard");
    EXPECT_THAT(loreCard(partyContent(), {guard, 0}).rows, testing::IsEmpty());
    EXPECT_EQ(loreCard(partyContent(), {guard, 0}).about, "It stands about.");
    EXPECT_THAT(rowsOf(loreCard(partyContent(), {guard, 1})), testing::IsSupersetOf({"Life: 50", "Weak to fire: 50%"}));
}

TEST(Prompts, ALockNamesItsKey) {
    Player player("#@.#", {.with = "<door x='1' y='0' side='east' key='key'/>"});
    EXPECT_EQ(promptFor(player.world, {0}), "Locked. It needs: Iron Key");
    player.world.party.held = {partyContent().items.find("key")};
    EXPECT_EQ(promptFor(player.world, {0}), "Unlock with: Iron Key");
}

TEST(Prompts, ALitCressetSaysWhatUsingItWouldDo) {
    Player player("#@#", {.with = "<cresset x='1' y='0' side='east' lit='yes'/>"});
    EXPECT_EQ(promptFor(player.world, {0}), "Douse the cresset");
    player.world.party.torch.fuel /= 2;
    EXPECT_EQ(promptFor(player.world, {0}), "Renew the torch");
    player.world.party[Seat{1}].pools[Pool::Health] = 0;
    EXPECT_EQ(promptFor(player.world, {0}), "Revive the fallen");
}

TEST(Messages, ABlowSaysHowMuchAndFromWhere) {
    const DrawnWorld world = worldFrom("#@.#", {}, partyContent());
    const Event blow{
        .kind = Event::Kind::ChampionHurt, .seat = Seat{2}, .amount = 7, .damageType = {0}, .from = Direction::North};
    EXPECT_EQ(messageFor(world, blow).value_or(Message{}).text, "Cy takes 7 fire damage from the left.");
}

TEST(Messages, ABlowNamesItsMonster) {
    const DrawnWorld world = worldFrom("#@<#", {}, partyContent());
    const Event blow{.kind = Event::Kind::ChampionHurt, .group = {0}, .seat = Seat{2}, .amount = 7};
    const std::string& title = world.content->monsters[world.here().groups[{0}].kind].title;
    EXPECT_EQ(messageFor(world, blow).value_or(Message{}).text, "Cy takes 7 damage (" + title + ").");
}

TEST(Messages, WhatIsAStepAwayIsPointedOutUnlessItIsHidden) {
    const auto refusalBefore = [](const std::string& thing) {
        return refusalFor(worldFrom("#@.#", {.with = thing}, partyContent()), command::Use{}, Verdict::Pointless);
    };
    constexpr std::string_view nothing = "There is nothing here to use.";
    EXPECT_EQ(refusalBefore("<chest x='2' y='0' side='north'/>"), nothing);
    for (const char* element : {"chest", "lever", "button", "cresset", "alcove"}) {
        const std::string ahead = fmt::format("<{} x='2' y='0' side='east'", element);
        EXPECT_EQ(refusalBefore(ahead + "/>"), "Step closer.") << element;
        EXPECT_EQ(refusalBefore(ahead + " look='loose_stone'/>"), nothing) << element;
        EXPECT_EQ(refusalBefore(ahead + " look='none'/>"), nothing) << element;
    }
}

TEST(Messages, BeingNoticedSaysFromWhichSide) {
    Player player("#>.@.#");
    player.wait(std::chrono::seconds(1));
    std::vector<std::string> lines;
    for (const Message& message : player.hud.notices().log().messages()) lines.push_back(message.text);
    EXPECT_THAT(lines, Contains("Guard notices you from behind."));
}

TEST(Messages, TheLogCountsRepeatsAndKeepsOnlyTheLatest) {
    MessageLog log;
    for (std::size_t i = 0; i < MessageLog::limit + 5; ++i) log.add({std::to_string(i)}, {});
    log.add({"504"}, {});
    EXPECT_EQ(log.messages().size(), MessageLog::limit);
    EXPECT_EQ(log.messages().front().text, "5");
    EXPECT_EQ(log.messages().back().line(), "504 (×2)");
}

}  // namespace
}  // namespace cresset::ui
