// What the party can do and how long it takes, by command and by script.
#include <gmock/gmock.h>

#include "sim/script.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view room = "... .@. ...";
constexpr const char* doorAhead = "<door x='0' y='0' side='east'/>";

Events order(World& world, const Command& command) {
    Events events;
    execute(world, command, events);
    return events;
}

Placement after(std::string_view script, std::string_view drawing, const Details& details = {}) {
    auto world = worldFrom(drawing, details);
    world.play(script);
    return world.party.at;
}

std::int64_t ticksFor(std::string_view script, std::string_view drawing, const Details& details = {}) {
    auto world = worldFrom(drawing, details);
    world.play(script);
    return world.now.count();
}

std::string refusalOf(std::string_view script) {
    const auto words = parseScript(script);
    return words ? "accepted" : words.error();
}

TEST(Party, StartsWhereTheLevelSaysWithTheGamesChampions) {
    const auto world = worldFrom(room, {.facing = South});
    EXPECT_EQ(world.party.at, (Placement{{1, 1}, South}));
    ASSERT_EQ(world.party.champions.size(), 1U);
    EXPECT_EQ(world.party.champions[0].pools[Pool::Health], 40);
}

TEST(Party, StepsAndSidestepsWithoutTurning) {
    EXPECT_EQ(after("forward", room, {.facing = East}), (Placement{{2, 1}, East}));
    EXPECT_EQ(after("back", room, {.facing = East}), (Placement{{0, 1}, East}));
    EXPECT_EQ(after("left", room, {.facing = East}), (Placement{{1, 0}, East}));
    EXPECT_EQ(after("right", room, {.facing = East}), (Placement{{1, 2}, East}));
    EXPECT_EQ(after("forward", room, {.facing = North}), (Placement{{1, 0}, North}));
    EXPECT_EQ(after("left", room, {.facing = South}), (Placement{{2, 1}, South}));
    EXPECT_EQ(after("right", room, {.facing = West}), (Placement{{1, 0}, West}));
}

TEST(Party, TurnsOnTheSpot) {
    EXPECT_EQ(after("turn-left", room), (Placement{{1, 1}, North}));
    EXPECT_EQ(after("turn-right", room), (Placement{{1, 1}, South}));
    EXPECT_EQ(after("turn-right turn-right forward", room), (Placement{{0, 1}, West}));
}

TEST(Party, EachMoveTakesTheTimeThatTheDatabaseGives) {
    EXPECT_EQ(ticksFor("forward", room), 18);
    EXPECT_EQ(ticksFor("left", room), 18);
    EXPECT_EQ(ticksFor("turn-left", room), 12);
    EXPECT_EQ(ticksFor("forward", "@#"), 9);
    EXPECT_EQ(ticksFor("use", "@.", {.with = doorAhead}), 36);
}

TEST(Party, AMoveHoldsFromItsFirstTickAndIsReported) {
    auto world = worldFrom(room);
    EXPECT_THAT(order(world, command::left), ElementsAre(Event{Event::Kind::PartyStepped, {1, 0}}));
    EXPECT_EQ(world.party.at.cell, (Cell{1, 0}));
    EXPECT_EQ(world.party.move.side, Side::Left);
    world.advance(Ticks{18});
    EXPECT_THAT(order(world, command::turnRight), ElementsAre(Event{Event::Kind::PartyTurned, {1, 0}}));
    EXPECT_EQ(world.party.move.kind, Move::Kind::Turn);
}

TEST(Party, ACommandInMidMoveDoesNothing) {
    auto world = worldFrom(room);
    order(world, command::forward);
    world.advance(Ticks{17});
    EXPECT_EQ(judge(world, command::turnLeft), Verdict::NotYet);
    EXPECT_TRUE(order(world, command::turnLeft).empty());
    EXPECT_EQ(world.party.at.facing, East);
    world.advance(Ticks{1});
    EXPECT_EQ(judge(world, command::turnLeft), Verdict::Allowed);
}

TEST(Party, AHeldKeyWalksWithNoPause) {
    auto world = worldFrom("@.....");
    std::vector<std::int64_t> starts;
    for (; world.now < Ticks{60}; world.advance(Ticks{1})) {
        if (!order(world, command::forward).empty()) starts.push_back(world.now.count());
    }
    EXPECT_THAT(starts, ElementsAre(0, 18, 36, 54));
}

TEST(Party, BumpsIntoRockTheGridsEdgeAndAPropThatBlocks) {
    for (const std::string_view drawing : {"@#", "@", "@o"}) {
        auto world = worldFrom(drawing);
        EXPECT_EQ(judge(world, command::forward), Verdict::Blocked) << drawing;
        EXPECT_THAT(order(world, command::forward), ElementsAre(Event{Event::Kind::PartyBumped, {0, 0}})) << drawing;
        EXPECT_EQ(world.party.move.kind, Move::Kind::Bump) << drawing;
    }
}

TEST(Party, ABumpIntoAGroupNamesIt) {
    auto world = worldFrom("@>");
    EXPECT_EQ(judge(world, command::forward), Verdict::Blocked);
    EXPECT_THAT(order(world, command::forward), testing::Contains(Event{Event::Kind::PartyBumped, {0, 0}, {0}}));
}

TEST(Party, WalksPastAPropThatDoesNotBlock) {
    EXPECT_EQ(after("forward", "@.", {.with = "<prop ref='lamp' x='1' y='0'/>"}).cell, (Cell{1, 0}));
}

TEST(Party, AnEdgeWallStopsItFromBothSides) {
    const Details walled{.with = "<wall x='0' y='0' side='east'/>"};
    EXPECT_EQ(after("forward", "@.", walled).cell, (Cell{0, 0}));
    EXPECT_EQ(after("back", ".@", walled).cell, (Cell{1, 0}));
}

TEST(Party, AGrateStopsItAndACurtainDoesNot) {
    EXPECT_EQ(after("forward", "@.", {.with = "<wall x='0' y='0' side='east' stops='movement'/>"}).cell.x, 0);
    EXPECT_EQ(after("forward", "@.", {.with = "<wall x='0' y='0' side='east' stops='sight'/>"}).cell.x, 1);
}

TEST(Party, CrossesOnlyTheSeamsThatTheLevelHas) {
    constexpr std::string_view corner = "@.. ... ...";
    EXPECT_EQ(after("back left", corner, {.level = "wrap='none'"}).cell, (Cell{0, 0}));
    EXPECT_EQ(after("back left", corner, {.level = "wrap='x'"}).cell, (Cell{2, 0}));
    EXPECT_EQ(after("back left", corner, {.level = "wrap='y'"}).cell, (Cell{0, 2}));
    EXPECT_EQ(after("back left", corner, {.level = "wrap='both'"}).cell, (Cell{2, 2}));
}

TEST(Party, AWallOnTheSeamStopsIt) {
    EXPECT_EQ(after("back", "@..", {.level = "wrap='x'", .with = "<wall x='2' y='0' side='east'/>"}).cell.x, 0);
}

TEST(Doors, AShutOneStopsThePartyUntilItIsUsed) {
    EXPECT_EQ(after("forward", "@.", {.with = doorAhead}).cell.x, 0);
    EXPECT_EQ(after("use forward", "@.", {.with = doorAhead}).cell.x, 1);
    EXPECT_EQ(after("use use forward", "@.", {.with = doorAhead}).cell.x, 0);
}

TEST(Doors, OneMayStartOpenAndBeShutFromTheOtherSide) {
    const Details open{.with = "<door x='0' y='0' side='east' open='yes'/>"};
    EXPECT_EQ(after("forward turn-left turn-left use forward", "@.", open).cell.x, 1);
}

TEST(Doors, AStepWaitsForOneThatIsOpeningAndBumpsIntoOneThatIsClosing) {
    auto world = worldFrom("@.", {.with = doorAhead});
    EXPECT_THAT(order(world, command::Use{}), ElementsAre(Event{.kind = Event::Kind::MechanismOn, .mechanism = {0}}));
    world.advance(Ticks{35});
    EXPECT_EQ(judge(world, command::forward), Verdict::NotYet);
    EXPECT_EQ(judge(world, command::Use{}), Verdict::NotYet);
    EXPECT_EQ(judge(world, command::turnLeft), Verdict::Allowed);
    world.advance(Ticks{1});
    EXPECT_EQ(judge(world, command::forward), Verdict::Allowed);
    order(world, command::Use{});
    EXPECT_EQ(judge(world, command::forward), Verdict::Blocked);
}

TEST(Script, WordsArePartedByAnyWhiteSpaceAndComeInAnyLetterCase) {
    const std::vector<Word> words = parseScript(" forward\tTURN-LEFT\r\nWait:7  use ").value();
    ASSERT_EQ(words.size(), 4U);
    EXPECT_EQ(wordOf(std::get<Command>(words[1])), "turn-left");
    EXPECT_EQ(std::get<Ticks>(words[2]).count(), 7);
    EXPECT_TRUE(parseScript("").value().empty());
}

TEST(Script, AnUnknownWordGetsTheNearestOrElseTheList) {
    EXPECT_EQ(refusalOf("left forwrad"), R"(unknown word "forwrad"; did you mean "forward"?)");
    EXPECT_THAT(refusalOf("dance"), HasSubstr("the words are wait, forward, back"));
}

TEST(Script, EveryCommandHasAWordThatReadsBack) {
    std::set<std::size_t> kinds;
    for (const std::string_view word :
         split("forward back left right turn-left turn-right use use:3 hood rest attack:1 attack:4:off cast:2 "
               "cast:2:319 take take:12 drop throw swap:1:ring2 swap:3:12 stow:2 apply:4:1 reorder:1:3 note:3,4 "
               "note:0,1@2:50%25%20%C3%A9%3A difficulty:hard settle")) {
        EXPECT_EQ(wordOf(parseCommand(word).value()), word);
        kinds.insert(parseCommand(word)->index());
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Command>);
    EXPECT_EQ(std::get<command::Note>(parseCommand("note:1,1:a%20b%").value()).text, "a b%");
}

TEST(Script, AWordWithWrongArgumentsShowsItsForm) {
    for (const char* bad : {"attack", "attack:0", "attack:5", "attack:x", "attack:1:foot"}) {
        EXPECT_THAT(refusalOf(bad), HasSubstr("is not of the form attack:CHAMPION[:off]"));
    }
    for (const char* bad : {"forward:2", "cast:1:0", "swap:1", "swap:1:13", "reorder:1", "note", "take:0"}) {
        EXPECT_THAT(refusalOf(bad), HasSubstr("is not of the form"));
    }
}

TEST(Script, AWaitIsAWholeNumberWithinTheLimit) {
    for (const char* bad : {"wait:", "wait:-1", "wait:1.5", "wait:10000001", "wait:99999999999999999999"}) {
        EXPECT_THAT(refusalOf(bad), HasSubstr("from 0 to the limit of 10000000"));
    }
    EXPECT_THAT(refusalOf("wait:10000000 wait:1"), HasSubstr("add up to more than the limit"));
    EXPECT_EQ(refusalOf("wait:10000000"), "accepted");
}

TEST(Script, EachWordEndsWhenItIsDone) { EXPECT_EQ(ticksFor("forward wait:0 turn-left wait:100", room), 130); }

TEST(Script, AWordWaitsUntilThePartyCanDoIt) {
    auto world = worldFrom("@..");
    order(world, command::forward);
    EXPECT_EQ(perform(world, command::forward), Verdict::Allowed);
    EXPECT_EQ(world.party.at.cell.x, 2);
    EXPECT_EQ(world.now.count(), 36);
}

TEST(Script, AWordThatCanNeverBeDoneTakesNoTime) {
    auto world = worldFrom(room);
    EXPECT_EQ(judge(world, command::Use{}), Verdict::Pointless);
    EXPECT_EQ(perform(world, command::Use{}), Verdict::Pointless);
    EXPECT_EQ(world.now.count(), 0);
}

}  // namespace
}  // namespace cresset
