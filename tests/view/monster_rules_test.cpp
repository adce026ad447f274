// Which monster is drawn where. Every answer comes from this file's own tables and formulas, not the engine's.
#include <cmath>

#include <gmock/gmock.h>

#include "shot.hpp"

namespace cresset {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Tables by direction go north, east, south, west.
constexpr std::array compass{"Up", "Right", "Down", "Left"};
constexpr std::array<Cell, 4> forwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr std::array<Cell, 4> rightwards{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr std::array<std::array<std::string_view, 4>, 4> startingSlots{{
    {"NW", "NE", "SW", "SE"},
    {"SE", "NE", "SW", "NW"},
    {"SE", "SW", "NE", "NW"},
    {"NW", "SW", "NE", "SE"},
}};

/// By the party's facing: the far left, far right, near left and near right slots.
constexpr std::array<std::array<std::string_view, 4>, 4> slotsAsSeen{{
    {"NW", "NE", "SW", "SE"},
    {"NE", "SE", "NW", "SW"},
    {"SE", "SW", "NE", "NW"},
    {"SW", "NW", "SE", "NE"},
}};

/// By the party's facing, and then the monster's.
constexpr std::array<std::array<std::string_view, 4>, 4> aspects{{
    {"back", "side", "front", "side mirrored"},
    {"side mirrored", "back", "side", "front"},
    {"front", "side mirrored", "back", "side"},
    {"side", "front", "side mirrored", "back"},
}};

constexpr int hallSide = 13;
constexpr Cell middle{6, 6};

/// One group in an empty hall.
struct Meeting {
    int partyFacing = 0;
    int groupFacing = 0;
    int members = 1;
    int ahead = 1;
    int aside = 0;  ///< Cells to the party's right.
    std::string_view monster = "guard";

    Cell cell() const {
        return {middle.x + forwards[partyFacing].x * ahead + rightwards[partyFacing].x * aside,
                middle.y + forwards[partyFacing].y * ahead + rightwards[partyFacing].y * aside};
    }

    std::string text() const {
        return fmt::format("facing {}: {} facing {}, {} ahead and {} aside", compass[partyFacing], members,
                           compass[groupFacing], ahead, aside);
    }

    DrawnWorld world(const Content& content = testContent()) const {
        std::string drawing;
        for (int y = 0; y < hallSide; ++y) drawing += y == middle.y ? "......@...... " : "............. ";
        const std::string group = fmt::format("<group monster='{}' x='{}' y='{}' nbMonsters='{}' Dir='{}'/>", monster,
                                              cell().x, cell().y, members, compass[groupFacing]);
        return worldFrom(drawing, {.facing = allDirections[partyFacing], .with = group}, content);
    }
};

struct Member {
    std::string_view slot;
    double k = 0;  ///< Half cells behind the near row of the cell just ahead.
    double u = 0;  ///< Half cells to the right of the view's axis.

    double scale() const { return 3.5 / (3.5 + k); }
    double shadow() const { return std::clamp(0.13 * k, 0.0, 1.0); }
    int x() const { return static_cast<int>(std::floor(112 + 250 * u / (3.5 + k) + 0.5)); }
    int y() const { return static_cast<int>(std::floor(41 + 244 / (3.5 + k) + 0.5)); }
};

/// In painting order: the far row, then the near one, and within a row as they were placed.
std::vector<Member> membersOf(const Meeting& meeting) {
    const double nearRow = 2.0 * (meeting.ahead - 1);
    if (meeting.members == 1) return {{"centre", nearRow + 0.5, 2.0 * meeting.aside}};
    std::vector<Member> members;
    for (const bool isFarRow : {true, false}) {
        for (int i = 0; i < meeting.members; ++i) {
            const std::string_view slot = startingSlots[meeting.groupFacing][i];
            const auto& seen = slotsAsSeen[meeting.partyFacing];
            const auto place = std::ranges::find(seen, slot) - seen.begin();
            if ((place < 2) != isFarRow) continue;
            members.push_back(
                {slot, nearRow + (isFarRow ? 1 : 0), 2.0 * meeting.aside + (place % 2 == 0 ? -0.5 : 0.5)});
        }
    }
    return members;
}

std::string aspectOf(const Listed& draw) { return draw.view + (draw.flipped ? " mirrored" : ""); }

void expectSameMember(const Listed& draw, const Meeting& meeting, const Member& member) {
    EXPECT_EQ(draw.id, meeting.monster);
    EXPECT_EQ(draw.cell, meeting.cell());
    EXPECT_EQ(draw.slot, member.slot);
    EXPECT_EQ(aspectOf(draw), aspects[meeting.partyFacing][meeting.groupFacing]);
    EXPECT_EQ(draw.image, fmt::format("{}_{}.png", meeting.monster, draw.view));
}

void expectClassicNumbers(const Listed& draw, const Member& member) {
    // The JSON has three decimal places.
    EXPECT_NEAR(draw.scale, member.scale(), 0.00051);
    EXPECT_NEAR(draw.shadow, member.shadow(), 0.00051);
    EXPECT_EQ(draw.x, member.x());
    EXPECT_EQ(draw.y, member.y());
}

void expectClassicView(const Meeting& meeting, const Content& content, double spriteWidth) {
    SCOPED_TRACE(meeting.text());
    std::vector<Member> expected = membersOf(meeting);
    std::erase_if(expected, [&](const Member& member) {
        return std::abs(member.x() - 112) - spriteWidth * member.scale() / 2 >= 112;
    });
    const std::vector<Listed> listed = shoot(meeting.world(content), classicLens()).all("monster");
    ASSERT_EQ(listed.size(), expected.size());
    for (std::size_t i = 0; i < listed.size(); ++i) {
        expectSameMember(listed[i], meeting, expected[i]);
        expectClassicNumbers(listed[i], expected[i]);
    }
}

/// So wide that it reaches the frame from anywhere near, and only the rules can leave it out.
constexpr int broadWidth = 1200;

void defineBroadMonster(const Mod& mod) {
    mod.define(R"(<monster name="broad">
                    <img_front>broad_front.png</img_front>
                    <img_side>broad_side.png</img_side>
                    <img_back>broad_back.png</img_back>
                  </monster>)");
    for (const char* view : {"front", "side", "back"}) {
        mod.draw(fmt::format("monsters/broad_{}.png", view), Image({broadWidth, 10}));
    }
}

/// The party's facing and the group's.
class EveryFacing : public testing::TestWithParam<std::tuple<int, int>> {
protected:
    static std::vector<Meeting> meetings(int farthestAhead, int farthestAside) {
        std::vector<Meeting> all;
        for (int members = 1; members <= 4; ++members) {
            for (int ahead = 1; ahead <= farthestAhead; ++ahead) {
                for (int aside = -farthestAside; aside <= farthestAside; ++aside) {
                    all.push_back({std::get<0>(GetParam()), std::get<1>(GetParam()), members, ahead, aside});
                }
            }
        }
        return all;
    }
};

TEST_P(EveryFacing, ClassicLensListsWhatTouchesTheFrameByTheFormulas) {
    for (const Meeting& meeting : meetings(3, 2)) expectClassicView(meeting, testContent(), 40);
}

TEST_P(EveryFacing, ClassicLensListsWideMonstersFromCellsOffTheFrame) {
    Mod mod;
    defineBroadMonster(mod);
    for (Meeting meeting : meetings(3, 2)) {
        meeting.monster = "broad";
        if (meeting.members % 3 == 1) expectClassicView(meeting, mod.content(), broadWidth);
    }
}

TEST_P(EveryFacing, DefaultLensKeepsSlotsImagesAndOrder) {
    const Lens lens = defaultLens({320, 100});
    for (Meeting meeting : meetings(2, 1)) {
        // Where any lens has the whole group in view.
        meeting.ahead = meeting.aside == 0 ? meeting.ahead * meeting.ahead : meeting.ahead + 2;
        SCOPED_TRACE(meeting.text());
        const std::vector<Member> expected = membersOf(meeting);
        const std::vector<Listed> listed = shoot(meeting.world(), lens).all("monster");
        ASSERT_EQ(listed.size(), expected.size());
        for (std::size_t i = 0; i < listed.size(); ++i) {
            expectSameMember(listed[i], meeting, expected[i]);
            EXPECT_EQ(listed[i].x <=> 160, expected[i].u <=> 0);
            EXPECT_EQ(listed[i].scale > listed[0].scale, expected[i].k < expected[0].k);
        }
    }
}

TEST_P(EveryFacing, MonsterWithOnlyAFrontShowsItUnmirrored) {
    const Meeting meeting{std::get<0>(GetParam()), std::get<1>(GetParam()), 1, 2, 0, "blob"};
    DrawnWorld world = meeting.world();
    for (const Ticks strikeTime : {Ticks{0}, Ticks{30}}) {
        world.here().groups.begin()->members[0].strike.length = strikeTime;
        for (const Lens& lens : {classicLens(), defaultLens({160, 90})}) {
            const Listed draw = shoot(world, lens).only("monster");
            EXPECT_EQ(aspectOf(draw), "front");
            EXPECT_EQ(draw.image, "blob.png");
        }
    }
}

TEST_P(EveryFacing, AttackImageReplacesOnlyTheFront) {
    const auto [partyFacing, groupFacing] = GetParam();
    DrawnWorld world = Meeting{partyFacing, groupFacing}.world();
    world.here().groups.begin()->members[0].strike.length = Ticks{30};
    const std::string_view atRest = aspects[partyFacing][groupFacing];
    for (const Lens& lens : {classicLens(), defaultLens({160, 90})}) {
        const Listed draw = shoot(world, lens).only("monster");
        EXPECT_EQ(aspectOf(draw), atRest == "front" ? "attack" : atRest);
        EXPECT_EQ(draw.image, "guard_" + draw.view + ".png");
    }
}

INSTANTIATE_TEST_SUITE_P(Monsters, EveryFacing, testing::Combine(testing::Range(0, 4), testing::Range(0, 4)),
                         [](const auto& test) {
                             return fmt::format("Party{}Group{}", compass[std::get<0>(test.param)],
                                                compass[std::get<1>(test.param)]);
                         });

TEST(Monsters, EachMissingImageFallsBackOnItsOwn) {
    Mod mod;
    mod.define(R"(<monster name="sideless" extends="guard"><img_side/></monster>
                  <monster name="backless" extends="guard"><img_back/></monster>)");
    const auto aspectsOf = [&](std::string_view monster) {
        std::vector<std::string> seen;
        for (int facing = 0; facing < 4; ++facing) {
            const DrawnWorld world = Meeting{.groupFacing = facing, .monster = monster}.world(mod.content());
            seen.push_back(aspectOf(shoot(world, classicLens()).only("monster")));
        }
        return seen;
    };
    EXPECT_THAT(aspectsOf("sideless"), ElementsAre("back", "front", "front", "front"));
    EXPECT_THAT(aspectsOf("backless"), ElementsAre("front", "side", "front", "side mirrored"));
}

TEST(Monsters, ClassicLensShowsNoneInThePartysRowOrBehindOrPastItsReach) {
    Mod mod;
    defineBroadMonster(mod);
    for (int facing = 0; facing < 4; ++facing) {
        for (int ahead = -2; ahead <= 5; ++ahead) {
            for (int aside = -4; aside <= 4; ++aside) {
                const bool isInReach = ahead >= 1 && ahead <= 3 && std::abs(aside) <= 2;
                if (isInReach || (ahead == 0 && aside == 0)) continue;
                const Meeting meeting{facing, 0, 4, ahead, aside, "broad"};
                EXPECT_THAT(shoot(meeting.world(mod.content()), classicLens()).all("monster"), IsEmpty())
                    << meeting.text();
            }
        }
    }
}

TEST(Monsters, MembersOfOneGroupFaceTheirOwnWays) {
    DrawnWorld world = Meeting{.members = 4}.world();
    for (int i = 0; i < 4; ++i) world.here().groups.begin()->members[i].facing = allDirections[i];
    std::vector<std::string> seen;
    for (const Listed& draw : shoot(world, classicLens()).all("monster")) {
        seen.push_back(draw.slot + " " + aspectOf(draw));
    }
    EXPECT_THAT(seen, ElementsAre("NW back", "NE side", "SW front", "SE side mirrored"));
}

TEST(Monsters, FartherCellsComeFirst) {
    const DrawnWorld world = worldFrom("@<<<", {.guards = "nbMonsters='2'"});
    for (const Lens& lens : {classicLens(), defaultLens({160, 90})}) {
        std::vector<int> columns;
        for (const Listed& draw : shoot(world, lens).all("monster")) columns.push_back(draw.cell.x);
        EXPECT_THAT(columns, ElementsAre(3, 3, 2, 2, 1, 1));
    }
}

}  // namespace
}  // namespace cresset
