// What the play screen must never hide, waste or leave unsaid.
#include <gmock/gmock.h>

#include "player.hpp"
#include "sim/words.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/hud/reaching.hpp"
#include "ui/hud/volunteers.hpp"
#include "ui/words/prompts.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

bool hasLogged(const Player& player, std::string_view words) {
    return std::ranges::count(player.hud.notices().log().messages(), words, &Message::text) > 0;
}

TEST(Clarity, ThePartysPanelIsClearOfAllThatIsHereOrAhead) {
    std::string things = "<group monster='guard' x='2' y='0' nbMonsters='4'/>";
    for (const std::string_view slot : {"NE", "SE", "SW", "NW", "centre"})
        things += fmt::format("<item ref='key' x='1' y='0' slot='{0}'/><item ref='key' x='2' y='0' slot='{0}'/>", slot);
    for (const Size size : {Size{640, 360}, Size{640, 400}, Size{840, 360}}) {
        Player player("#@.#", {.with = things}, size);
        player.look();
        const float panel = partyRect(player.canvas().bounds()).x * player.canvas().pixelsPerUnit();
        int figures = 0;
        for (const Draw& draw : player.sighting().list->draws) {
            const auto* figure = std::get_if<FigureDraw>(&draw);
            if (figure == nullptr) continue;
            ++figures;
            EXPECT_LE(figure->area.right, panel) << figure->figure.name << " at a width of " << size.width;
        }
        EXPECT_GE(figures, 12);
    }
}

TEST(Clarity, PromptsStandInOneRowBelowTheCellAhead) {
    Player player("#@.#", {.with = "<door x='1' y='0' side='east'/>"});
    player.click("main hand 1", MouseButton::Right);
    for (const Action action : {Action::Use, Action::Take, Action::Throw})
        EXPECT_GT(player.hud.boxes().find(promptBox(action))->rect.y, 680) << nameOf(action);
}

TEST(Clarity, TheAttackKeySpendsAMissileOnlyOnAMonster) {
    const auto dartsThrown = [](std::string_view drawing) {
        Player player(drawing);
        player.world.party[Seat{2}].pockets[Pocket::MainHand] = {partyContent().items.find("dart"), 3};
        player.press({"F", "F", "F", "F"});
        return player.world.here().missiles.size();
    };
    EXPECT_EQ(dartsThrown("#@...#"), 0);
    EXPECT_EQ(dartsThrown("#@.#>#"), 0);
    EXPECT_EQ(dartsThrown("#@..>#"), 1);
}

TEST(Clarity, TheAttackKeySwingsAtNothingThatIsFarOff) {
    Player player("#@.>#");
    player.press("F");
    EXPECT_TRUE(hasLogged(player, "Nothing is within reach."));
    EXPECT_EQ(judge(player.world, command::Attack{Seat{0}}), Verdict::Allowed);
}

TEST(Clarity, ABlowThatFindsNobodyIsDodged) {
    const auto figuresAfter = [](const Events& events) {
        Player player("#@<#");
        player.hud.notice(player.world, events);
        std::string figures;
        for (const Floater& each : player.hud.floaters().all()) figures += each.figure;
        return figures;
    };
    const Event struck{.kind = Event::Kind::MonsterStruck, .group = {0}};
    EXPECT_EQ(figuresAfter({struck}), "Dodged");
    EXPECT_EQ(figuresAfter({struck, {.kind = Event::Kind::ChampionDodged, .seat = Seat{0}}}), "Miss");
}

TEST(Clarity, AMonsterThatIsMostlyBehindAWallHasNoSign) {
    Player player("#.v# #..# #.## #.## #@##");
    player.world.party.at.facing = Direction::North;
    player.look();
    EXPECT_THAT(monstersIn(player.sighting(), player.canvas()), testing::IsEmpty());
    player.world.party.at.cell.y = 2;
    player.look();
    EXPECT_THAT(monstersIn(player.sighting(), player.canvas()), testing::SizeIs(1));
}

TEST(Clarity, AChestBesideThePartyHasAPromptThatTurnsToIt) {
    Player player("#@.#", {.with = "<chest x='1' y='0' side='north'/>"});
    EXPECT_THAT(overlookedHere(player.world).value().words, testing::EndsWith("to the left"));
    player.click(promptBox(Action::TurnLeft));
    EXPECT_EQ(player.world.party.at.facing, Direction::North);
    EXPECT_FALSE(overlookedHere(player.world));
}

TEST(Clarity, ALooseStoneHasNoPromptButSaysWhatItDid) {
    Player player("#@.#", {.with = "<button x='1' y='0' side='north' look='loose_stone'><open ref='wall'/></button>"
                                   "<door name='wall' x='1' y='0' side='east' secret='yes'/>"});
    EXPECT_FALSE(overlookedHere(player.world));
    player.press("Q");
    player.wait(1s);
    player.press("Space");
    EXPECT_TRUE(hasLogged(player, "Loose stone: it gives, with a click."));
    EXPECT_TRUE(hasLogged(player, "A wall grinds open, close by."));
}

TEST(Clarity, AnEmptyAlcoveSaysHowToFillIt) {
    Player player("#@#", {.with = "<alcove x='1' y='0' side='east'/>"});
    player.click(promptBox(Action::Sheet));
    EXPECT_TRUE(player.hud.hasPageOpen());
}

TEST(Clarity, ASecretAlcoveIsInNoPrompt) {
    Player player("#@#", {.with = "<alcove x='1' y='0' side='east' look='loose_stone'/>"});
    player.look();
    EXPECT_FALSE(player.sees(promptBox(Action::Sheet)));
    EXPECT_EQ(dropLabel(player.world), "Put down");
    player.world.isExploring = true;
    EXPECT_EQ(dropLabel(player.world), "Put in");
}

TEST(Clarity, OnlyWhatIsNothingButWordsIsReadOnTaking) {
    Content content = partyContent();
    for (const std::string_view name : {"note", "dart", "potion", "axe", "cap"}) {
        const_cast<ItemKind&>(content.items[content.items.find(name)]).about = "Words.";
        Player player(worldFrom("#@#", {.with = fmt::format("<item ref='{}' x='1' y='0'/>", name)}, content), {64, 36});
        player.press("G");
        EXPECT_EQ(player.hud.notices().reading().empty(), name != "note") << name;
    }
}

TEST(Clarity, AParchmentKeepsAboveTheMiddleOfTheWall) {
    Player player("#@#", {.with = "<inscription x='1' y='0' side='east'>The gate rises. A lit cresset renews your "
                                  "torch, and wakes your fallen.</inscription>"});
    player.press("Space");
    EXPECT_THAT(player.hud.notices().scroll().bottom(), testing::AllOf(testing::Gt(60), testing::Lt(150)));
}

TEST(Clarity, APlaceIsAnnouncedOnce) {
    Player player("#@..#", {.with = "<place name='Den' x='2' y='0'><area x='2' y='0'/></place>"});
    const auto walk = [&](std::string_view way) {
        player.world.events.clear();
        execute(player.world, parseCommand(way).value(), player.world.events);
        player.hud.notice(player.world, player.world.events);
        const Seconds since = player.hud.notices().headingSince().game;
        player.wait(1s);
        return since;
    };
    player.wait(1s);
    EXPECT_EQ(walk("forward"), 1s);
    walk("back");
    EXPECT_EQ(walk("forward"), 1s);
}

TEST(Clarity, EveryBlowGetsAnAnswer) {
    constexpr std::string_view vain = "The blow finds nothing to hurt.";
    Player alone("#@.#");
    alone.press("F");
    EXPECT_EQ(alone.lastMessage(), vain);

    Player fighting("#@<#");
    fighting.press("F");
    EXPECT_FALSE(hasLogged(fighting, vain));

    Player battering("#@.#", {.with = "<door x='1' y='0' side='east' hand='no' life='50'/>"});
    battering.press("F");
    EXPECT_EQ(battering.lastMessage(), "The door shudders.");
    EXPECT_THAT(promptFor(battering.world, {0}), testing::MatchesRegex("It is giving way: 4[4-6] of 50 left"));
}

TEST(Clarity, AnArcherWhoHasRunOutSaysSoOrStrikesWithAFist) {
    Player player("#@<#");
    for (const Seat seat : {Seat{0}, Seat{1}, Seat{3}}) player.world.party[seat].pools[Pool::Health] = 0;
    player.world.party[Seat{2}].pockets[Pocket::MainHand] = {partyContent().items.find("bow")};
    player.world.party[Seat{2}].pockets[Pocket::OffHand] = {partyContent().items.find("potion")};
    player.press("F");
    EXPECT_EQ(player.lastMessage(), fmt::format("Cy: {}.", reasonFor(Verdict::NoAmmunition)));
    player.world.party[Seat{2}].pockets[Pocket::OffHand] = {};
    player.press("F");
    EXPECT_GT(player.world.party[Seat{2}].cooldown.length, Ticks{0});
}

TEST(Clarity, OnlyMissilesInUseAreGatheredAndNeverFromAPlate) {
    const auto gathers = [](const std::string& with, std::string_view inHand) {
        Player player("#@#", {.with = with});
        player.world.party[Seat{2}].pockets[Pocket::MainHand] = {partyContent().items.find(inHand)};
        return missileUnderfoot(player.world).has_value();
    };
    const std::string dart = "<item ref='dart' x='1' y='0'/>";
    EXPECT_TRUE(gathers(dart, "bow"));
    EXPECT_TRUE(gathers(dart, "dart"));
    EXPECT_FALSE(gathers(dart, "dagger"));
    EXPECT_FALSE(gathers(dart + "<plate x='1' y='0'/>", "bow"));
    EXPECT_FALSE(gathers("<item ref='potion' x='1' y='0'/>", "potion"));
}

TEST(Clarity, AMonsterBehindThePanelShowsThroughIt) {
    const auto panelPixel = [](std::string_view drawing) {
        Player player(drawing);
        const Spot spot = portraitRect(player.canvas().bounds(), Seat{1}).middle() * player.canvas().pixelsPerUnit();
        return player.look().at(static_cast<int>(spot.x), static_cast<int>(spot.y));
    };
    EXPECT_EQ(panelPixel("..> .@. ..."), panelPixel("... .@. ..."));
    EXPECT_NE(panelPixel("... .@. ..>"), panelPixel("... .@. ..."));
}

TEST(Clarity, ThrowingWithNothingHeldOpensThePacks) {
    Player player;
    player.press({"T", "T"});
    EXPECT_FALSE(player.hud.hasPageOpen());
    EXPECT_THAT(player.world.here().missiles, testing::SizeIs(1));
}

}  // namespace
}  // namespace cresset::ui
