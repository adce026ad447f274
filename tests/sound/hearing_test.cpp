#include "sound/hearing.hpp"

#include <gmock/gmock.h>

#include "sound_game.hpp"
#include "support/drawing.hpp"

namespace cresset::sound {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Each of the game's cues here has a sound of its own name.
const Content& hearingContent() {
    static const SoundGame game = [] {
        std::string sounds;
        std::string cues;
        for (const std::string_view cue : split("party_step hooded_step stairs step wind_up hit hurt alert use drop "
                                                "door_open door_close portcullis_open lever champion_hurt")) {
            sounds += fmt::format("<sound name='{}'><noise/><play range='8'/></sound>", cue);
            cues += fmt::format(" {0}='{0}'", cue);
        }
        return SoundGame(sounds + "<game><sounds" + cues + R"(/></game>
            <sound name='squelch'><noise/><play volume='0.5' speed='2' vary='0.1'/></sound>
            <monster name='blob'><sounds hurt='squelch' hit='none'/></monster>
            <monster name='big_blob' extends='blob'><sounds alert='squelch'/></monster>
            <monster name='spitter' extends='guard'><attack/><attack wind_up_sound='squelch'/></monster>
            <fixture name='squelchy'><sounds lever='squelch'/></fixture>
            <item name='torch'><sounds drop='squelch'/></item>
            <theme name='plain'><ambience>squelch</ambience></theme>)");
    }();
    static const Content content = game.content();
    return content;
}

DrawnWorld noisyWorld(std::string_view drawing, const Details& details = {}) {
    return worldFrom(drawing, details, hearingContent());
}

Event eventOf(Event::Kind kind, Cell cell, std::string_view monster = "guard") {
    return {.kind = kind, .cell = cell, .monster = hearingContent().monsters.find(monster)};
}

std::vector<std::string> namesHeard(const World& world, const Events& events) {
    std::vector<std::string> names;
    for (const Heard& heard : hear(world, events)) names.push_back(world.content->sounds[heard.sound].name);
    return names;
}

/// With no gain if it isn't heard.
Arrival stepAt(const World& world, Cell cell) {
    const std::vector<Heard> heard = hear(world, Events{eventOf(Event::Kind::GroupStepped, cell)});
    return heard.empty() ? Arrival{.gain = 0} : heard.front().arrival;
}

TEST(Hearing, LeftAndRightTurnWithTheParty) {
    for (const Direction facing : allDirections) {
        const DrawnWorld world = noisyWorld("... .@. ...", {.facing = facing});
        const auto from = [&](Side side) { return stepAt(world, Cell{1, 1} + stepTo(turned(facing, side))); };
        EXPECT_LT(from(Side::Left).pan, -0.7);
        EXPECT_GT(from(Side::Right).pan, 0.7);
        EXPECT_EQ(from(Side::Ahead), (Arrival{.pan = 0, .gain = 1, .muffling = 0}));
    }
}

TEST(Hearing, AMonsterBehindThePartyIsHeardAndIsDuller) {
    const DrawnWorld world = noisyWorld("..@..");
    EXPECT_EQ(stepAt(world, {0, 0}).gain, stepAt(world, {4, 0}).gain);
    EXPECT_GT(stepAt(world, {0, 0}).muffling, stepAt(world, {4, 0}).muffling + 0.4);
}

TEST(Hearing, EachCellMakesASoundQuieterAndDullerUntilItsRange) {
    const DrawnWorld world = noisyWorld("@..........");
    for (int x = 2; x <= 8; ++x) {
        EXPECT_THAT(stepAt(world, {x, 0}).gain,
                    testing::AllOf(testing::Gt(0), testing::Lt(stepAt(world, {x - 1, 0}).gain)));
        EXPECT_GT(stepAt(world, {x, 0}).muffling, stepAt(world, {x - 1, 0}).muffling);
    }
    EXPECT_EQ(stepAt(world, {9, 0}).gain, 0);
}

TEST(Hearing, ASoundRoundACornerComesFromTheOpening) {
    // It is on the party's right, but the way there starts on the left.
    const DrawnWorld world = noisyWorld("... @#. ##.");
    const Arrival round = stepAt(world, {2, 2});
    const Arrival straight = stepAt(noisyWorld("@....."), {5, 0});
    EXPECT_LT(round.pan, -0.5);
    EXPECT_EQ(round.gain, straight.gain);
    EXPECT_GT(round.muffling, straight.muffling);
}

TEST(Hearing, DoorsAndThinWallsMuffleAndRockSilences) {
    const auto through = [](const char* edge) { return stepAt(noisyWorld("@..", {.with = edge}), {2, 0}); };
    const Arrival open = through("");
    const Arrival door = through("<door x='1' y='0' side='east'/>");
    const Arrival wall = through("<wall x='1' y='0' side='east'/>");
    EXPECT_EQ(through("<wall x='1' y='0' side='east' stops='movement'/>"), open);
    EXPECT_EQ(through("<door x='1' y='0' side='east' open='yes'/>"), open);
    EXPECT_TRUE(open.gain > door.gain && door.gain > wall.gain && wall.gain > 0);
    EXPECT_TRUE(open.muffling < door.muffling && door.muffling < wall.muffling);
    EXPECT_EQ(stepAt(noisyWorld("@#."), {2, 0}).gain, 0);
}

TEST(Hearing, SoundCrossesTheSeamOfALevelThatWraps) {
    const DrawnWorld world = noisyWorld("@#..........", {.facing = Direction::North, .level = "wrap='x'"});
    EXPECT_EQ(stepAt(world, {11, 0}), stepAt(noisyWorld(".@", {.facing = Direction::North}), {0, 0}));
}

TEST(Hearing, ADoorSoundsTheSameFromBothItsSides) {
    const auto heardFrom = [](const char* drawing, Direction facing) {
        const DrawnWorld world = noisyWorld(drawing, {.facing = facing, .with = "<door x='0' y='0' side='east'/>"});
        return hear(world, Events{{.kind = Event::Kind::MechanismOff, .mechanism = {0}}}).at(0).arrival;
    };
    EXPECT_EQ(heardFrom("@.", Direction::North), heardFrom(".@", Direction::South));
    EXPECT_GT(heardFrom("@.", Direction::North).pan, 0.7);
}

TEST(Hearing, AMonstersOwnSoundsAreInheritedAndTheRestAreTheGames) {
    const DrawnWorld world = noisyWorld("@.");
    const auto hurting = [&](const char* monster) {
        return namesHeard(world, {eventOf(Event::Kind::MonsterHurt, {1, 0}, monster)});
    };
    EXPECT_THAT(hurting("guard"), UnorderedElementsAre("hit", "hurt"));
    EXPECT_THAT(hurting("blob"), UnorderedElementsAre("squelch"));
    EXPECT_THAT(hurting("big_blob"), UnorderedElementsAre("squelch"));
}

TEST(Hearing, AnAttacksOwnSoundTakesThePlaceOfTheMonsters) {
    const DrawnWorld world = noisyWorld("@.");
    Event event = eventOf(Event::Kind::MonsterWoundUp, {1, 0}, "spitter");
    event.attack = {0};
    EXPECT_THAT(namesHeard(world, {event}), UnorderedElementsAre("wind_up"));
    event.attack = {1};
    EXPECT_THAT(namesHeard(world, {event}), UnorderedElementsAre("squelch"));
}

TEST(Hearing, AnItemGivesItsOwnSoundAndAKeyIsNotEaten) {
    const DrawnWorld world = noisyWorld("@.");
    const Id<ItemKind> torch = world.content->items.find("torch");
    EXPECT_THAT(namesHeard(world, {{.kind = Event::Kind::ItemDropped, .item = torch}}),
                UnorderedElementsAre("squelch"));
    EXPECT_THAT(namesHeard(world, {{.kind = Event::Kind::ItemSpent, .item = torch}}), IsEmpty());
}

TEST(Hearing, AMechanismSoundsLikeItsTypeUnlessItsFixtureSaysOtherwise) {
    const auto turningOn = [](const char* mechanism) {
        const DrawnWorld world = noisyWorld("@. ##", {.with = mechanism});
        return namesHeard(world, {{.kind = Event::Kind::MechanismOn, .mechanism = {0}}});
    };
    EXPECT_THAT(turningOn("<door x='0' y='0' side='east'/>"), UnorderedElementsAre("door_open"));
    EXPECT_THAT(turningOn("<portcullis x='0' y='0' side='east'/>"), UnorderedElementsAre("portcullis_open"));
    EXPECT_THAT(turningOn("<lever x='0' y='0' side='south'/>"), UnorderedElementsAre("lever"));
    EXPECT_THAT(turningOn("<lever x='0' y='0' side='south' look='squelchy'/>"), UnorderedElementsAre("squelch"));
}

TEST(Hearing, HoodedStepsHaveTheirOwnSound) {
    DrawnWorld world = noisyWorld("@.");
    const Events step{{.kind = Event::Kind::PartyStepped}};
    EXPECT_THAT(namesHeard(world, step), UnorderedElementsAre("party_step"));
    world.party.torch.isHooded = true;
    EXPECT_THAT(namesHeard(world, step), UnorderedElementsAre("hooded_step"));
}

TEST(Hearing, AGuardThatComesForThePartyIsHeardAllTheWay) {
    DrawnWorld world = noisyWorld("@..<");
    world.advance(std::chrono::seconds(6));
    EXPECT_THAT(namesHeard(world, world.events), testing::IsSupersetOf({"alert", "step", "wind_up"}));
}

TEST(Hearing, ACrowdIsOneSoundFromEachSide) {
    const DrawnWorld world = noisyWorld("...@...", {.facing = Direction::North});
    Events steps;
    for (const int x : {0, 1, 2, 4, 5, 6}) steps.push_back(eventOf(Event::Kind::GroupStepped, {x, 0}));
    const std::vector<Heard> heard = hear(world, steps);
    ASSERT_EQ(heard.size(), 2U);
    EXPECT_EQ(heard[0].arrival, stepAt(world, {2, 0}));
    EXPECT_EQ(heard[1].arrival, stepAt(world, {4, 0}));
}

TEST(Hearing, NothingIsHeardFromTheLevelThatWasLeft) {
    const Events events{eventOf(Event::Kind::GroupStepped, {1, 0}),
                        {.kind = Event::Kind::MechanismOn, .cell = {900, 900}, .mechanism = {77}},
                        {.kind = Event::Kind::PartyClimbed},
                        {.kind = Event::Kind::LevelEntered}};
    EXPECT_THAT(namesHeard(noisyWorld("@."), events), UnorderedElementsAre("stairs"));
}

TEST(Hearing, ASoundVariesWithTheTimeWithinItsBounds) {
    DrawnWorld world = noisyWorld("@.");
    std::set<double> speeds;
    for (; world.now < Ticks{20}; ++world.now) {
        const Heard heard = hear(world, Events{eventOf(Event::Kind::MonsterHurt, {1, 0}, "blob")}).at(0);
        EXPECT_NEAR(heard.speed, 2, 0.2);
        EXPECT_EQ(heard.arrival.gain, 0.5);
        speeds.insert(heard.speed);
    }
    EXPECT_EQ(speeds.size(), 20U);
}

TEST(Hearing, TheAmbienceIsTheThemes) {
    EXPECT_EQ(ambienceOf(noisyWorld("@.")), hearingContent().sounds.find("squelch"));
    EXPECT_FALSE(ambienceOf(worldFrom("@.")));
}

TEST(Hearing, ACueWithNoPlaceIsTheGamesSoundInTheMiddle) {
    const Heard heard = hear(hearingContent(), Cue::Hit).value();
    EXPECT_EQ(hearingContent().sounds[heard.sound].name, "hit");
    EXPECT_EQ(heard.arrival.pan, 0);
    EXPECT_FALSE(hear(hearingContent(), Cue::Press));
}

}  // namespace
}  // namespace cresset::sound
