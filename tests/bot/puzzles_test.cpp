// Each kind of puzzle that the bot works out alone.
#include <gmock/gmock.h>

#include "trial.hpp"

namespace cresset::bot {
namespace {

struct Puzzle {
    std::string name;
    std::string drawing;
    std::string lock;   ///< What keeps the party from the east end of the first row.
    std::string means;  ///< Without which there is no getting past that.
};

void PrintTo(const Puzzle& puzzle, std::ostream* out) { *out << puzzle.name; }

std::string gateAt(int x, std::string_view when) {
    return fmt::format("<portcullis x='{}' y='0' side='east' when='{}'/>", x, when);
}

std::string leverAt(int x, std::string_view name) {
    return fmt::format("<lever name='{}' x='{}' y='0' side='north'/>", name, x);
}

const std::string shutGate = "<portcullis name='gate' x='4' y='0' side='east' hand='no'/>";
const std::string openPit =
    "<pit x='2' y='1' to='0,0'/><wall x='2' y='1' side='north'/><wall x='3' y='1' side='north'/>";

const std::vector<Puzzle> puzzles{
    {"KeyInAChest", "@.....", "<door x='3' y='0' side='east' key='key'/>",
     "<chest x='1' y='0' side='north'><item ref='key'/></chest>"},
    {"KeyOnAMonster", "@..... .#####", "<lock name='a' x='2' y='0' side='north' key='key'/>" + gateAt(3, "a"),
     "<group monster='guard' x='0' y='1'><item ref='key'/></group>"},
    {"HiddenButton", "@.....", "<door name='wall' x='3' y='0' side='east' secret='yes'/>",
     "<button x='1' y='0' side='south' look='none'><open ref='wall'/></button>"},
    {"FiveLevers", "@.......", leverAt(0, "a") + leverAt(1, "b") + leverAt(2, "c") + leverAt(3, "d") + shutGate,
     leverAt(4, "e") + "<wire when='a and not b and c and d and e'><open ref='gate'/></wire>"},
    {"Airlock", "@......", leverAt(0, "a") + leverAt(3, "b") + gateAt(1, "a and not b") + gateAt(4, "b and not a"),
     "<button x='2' y='0' side='south'><off ref='a'/></button>"},
    {"Sequence", "@.....",
     shutGate + "<counter name='first' to='1'/><counter name='second' to='1'/>"
                "<button x='0' y='0' side='north' if='second'><open ref='gate'/></button>"
                "<button x='1' y='0' side='north' if='first'><count ref='second'/></button>"
                "<button x='2' y='0' side='north'><reset ref='first second'/></button>",
     "<button x='3' y='0' side='north'><count ref='first'/></button>"},
    {"TimedGate", "@.........", "<timer name='clock' seconds='3'/>" + gateAt(7, "clock"),
     "<button x='0' y='0' side='north'><on ref='clock'/></button>"},
    {"DelayedGate", "@.....", shutGate, "<button x='0' y='0' side='north' after='20'><open ref='gate'/></button>"},
    {"MovingPits", "@......", "<pit name='a' x='2' y='0' to='0,0'/><pit name='b' x='3' y='0' to='0,0'/>",
     "<timer name='beat' seconds='2' pause='2'/><wire when='beat'><close ref='a b'/></wire>"
     "<wire when='not beat'><open ref='a b'/></wire>"},
    {"ButtonOnTheBeat", "@.......", shutGate + "<timer name='beat' seconds='0.5' pause='7'/>",
     "<button x='3' y='0' side='north' if='beat'><open ref='gate'/></button>"},
    {"ThrowOverAPit", "@..... ....##", openPit + shutGate, "<plate x='3' y='1'><open ref='gate'/></plate>"},
    {"Offering", "@.....", "<alcove name='a' x='2' y='0' side='north' wants='skull'/>" + gateAt(3, "a"),
     "<item ref='rock' x='0' y='0'/><item ref='skull' x='1' y='0'/>"},
    {"OneOfferingTwice", "@.....",
     shutGate + "<alcove x='3' y='0' side='north' wants='skull'><open ref='gate'/></alcove>"
                "<portcullis name='inner' x='1' y='0' side='east'/>"
                "<alcove x='1' y='0' side='north' wants='skull'><open ref='inner'/></alcove>",
     "<item ref='skull' x='0' y='0'/>"},
    {"LightOneAndDouseOne", "@.....", shutGate + "<cresset name='a' x='0' y='0' side='north'/>",
     "<cresset name='b' x='2' y='0' side='north' lit='yes'/><wire when='a and not b'><open ref='gate'/></wire>"},
    {"CressetPastAPit", "@..... ....##", openPit + "<cresset name='a' x='3' y='1' side='east'/>" + gateAt(4, "a"),
     "<item ref='scroll' x='1' y='0'/>"},
    {"Teleporters", "@..#...#..", "<teleporter x='2' y='0' to='5,0'/><teleporter x='6' y='0' to='0,0'/>",
     "<teleporter x='4' y='0' to='8,0'/>"},
    {"Drop", "@..#..", "<spinner x='1' y='0'/>", "<pit x='2' y='0' to='4,0'/>"},
    {"GuardsToKill", "@..... .#####", shutGate,
     "<lair every='20' total='2'><group name='all' monster='guard' x='0' y='1'/></lair>"
     "<wire when='dead(all)'><open ref='gate'/></wire>"},
    {"GuardPastAPit", "@..... ....##",
     openPit + "<group name='far' monster='guard' x='3' y='1'/>" + gateAt(4, "dead(far)"),
     "<item ref='scroll' x='1' y='0'/>"},
};

class Puzzles : public testing::TestWithParam<Puzzle> {
protected:
    static Trial attempt(const std::string& with) {
        const std::string& drawing = GetParam().drawing;
        return trialOf(drawing, with + goalAt(static_cast<int>(std::min(drawing.find(' '), drawing.size())) - 1));
    }
};

TEST_P(Puzzles, AreSolvedWithTheirMeansAndNotWithout) {
    const Trial with = attempt(GetParam().lock + GetParam().means);
    EXPECT_TRUE(with.isWon()) << with.complaints();
    EXPECT_EQ(attempt(GetParam().lock).report.ending, Ending::Stuck);
}

INSTANTIATE_TEST_SUITE_P(Bot, Puzzles, testing::ValuesIn(puzzles), testing::PrintToStringParamName());

TEST(Bot, LeavesWhatItCanBestSpareOnAPlate) {
    const Trial trial = trialOf(
        "@.......", "<item ref='potion' x='0' y='0'/><item ref='rock' x='0' y='0'/><plate name='a' x='1' y='0'/>" +
                        gateAt(5, "a") + goalAt(7));
    ASSERT_TRUE(trial.isWon()) << trial.complaints();
    EXPECT_THAT(trial.world.here().items,
                testing::ElementsAre(testing::Field(&FloorItem::item, Item{trialContent().items.find("rock")})));
}

TEST(Bot, BreaksAndWalksThroughWhatItMust) {
    const Trial trial = trialOf("@.....",
                                "<door x='0' y='0' side='east' hand='no' life='20'/><obstacle x='2' y='0' life='9' "
                                "look='none'/><wall x='3' y='0' side='east' stops='sight'/>" +
                                    goalAt(5));
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
}

TEST(Bot, GivesUpOnAGateThatIsTooQuick) {
    const auto raceOf = [](double seconds) {
        return trialOf("@.........", fmt::format("<button name='a' x='0' y='0' side='north' seconds='{}'/>", seconds) +
                                         gateAt(7, "a") + goalAt(9));
    };
    // Seven sidesteps take 2.1 seconds.
    EXPECT_TRUE(raceOf(2.2).isWon());
    EXPECT_FALSE(raceOf(2).isWon());
}

TEST(Bot, FindsALongWayBackPastPitsThatKeepDifferentTimes) {
    std::string with = "<lever name='far' x='299' y='0' side='north'/><region x='0' y='0' if='far'><win/></region>";
    for (int index = 1; index <= 5; ++index) {
        with += fmt::format(
            "<timer name='t{0}' seconds='1.{0}' pause='2.{0}'/><pit x='{1}' y='0' to='{2},0' when='t{0}'/>"
            "<lever name='l{0}' x='{2}' y='0' side='north'/><portcullis x='{2}' y='0' side='east' when='l{0}'/>",
            index, index * 50, index * 50 + 3);
    }
    const Trial trial = trialOf("@" + std::string(299, '.'), with);
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
}

TEST(Bot, FetchesAKeyFromAnotherLevel) {
    const std::string upper = "<stairs x='0' y='0' level='lower' to='1,0'/><door x='2' y='0' side='east' key='key'/>";
    const std::string lower = "<stairs x='0' y='0' level='upper' to='1,0'/><item ref='key' x='3' y='0'/>";
    const DrawnWorld world = dungeonFrom(
        {{"upper", ".@..", {.with = upper + goalAt(3)}}, {"lower", ".@..", {.with = lower}}}, trialContent());
    const Trial trial = trialOf(world);
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
    ASSERT_EQ(trial.report.levels.size(), 2U);
    EXPECT_EQ(trial.report.levels[0].time + trial.report.levels[1].time, trial.world.now);
    EXPECT_EQ(trialOf(world, {.until = {1}}).report.ending, Ending::Arrived);
}

}  // namespace
}  // namespace cresset::bot
