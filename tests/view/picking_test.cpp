// What the HUD learns from a draw list.
#include "view/picking.hpp"

#include <gtest/gtest.h>

#include "stage.hpp"

namespace cresset {
namespace {

Subject subjectIn(const Shot& shot, PixelRect area) {
    return subjectAt(shot.list, (area.left + area.right) / 2, (area.top + area.bottom) / 2);
}

std::vector<MonsterOnScreen> monstersIn(const World& world) {
    std::vector<MonsterOnScreen> monsters(1);
    findMonsters(stageShot(world).list, monsters);
    return monsters;
}

TEST(Picking, FindsEachSortOfMechanism) {
    for (const auto& [element, kind] :
         {std::pair("<lever x='1' y='0' side='north'/>", "fixture"), std::pair("<plate x='1' y='0'/>", "fixture"),
          std::pair("<chest x='1' y='0' side='south'/>", "fixture"),
          std::pair("<pit x='1' y='0' to='well'/>", "relief"), std::pair("<door x='1' y='0' side='east'/>", "door")}) {
        const DrawnWorld world = staged("@..", fmt::format("<lever x='0' y='0' side='west'/>{}", element));
        const Id<Mechanism> ahead = thingsAt(world.level->mechanismCells, {1, 0}).front().id;
        const Shot shot = stageShot(world);
        EXPECT_TRUE(subjectIn(shot, shot.only(kind).rect) == Subject{ahead}) << element;
        EXPECT_TRUE(subjectAt(shot.list, 0, 0) == Subject{}) << element;
    }
}

TEST(Picking, FindsAnItemBeforeTheAlcoveThatItIsIn) {
    const DrawnWorld world = staged(
        "@.", "<item ref='torch' x='0' y='0' slot='NW'/><alcove x='1' y='0' side='east'><item ref='torch'/></alcove>");
    const Shot shot = stageShot(world);
    EXPECT_TRUE(subjectIn(shot, shot.only("item").rect) == Subject{ShownItem{1}});
    EXPECT_TRUE(subjectAt(shot.list, shot.only("fixture").rect.left, shot.only("fixture").rect.top) ==
                Subject{Id<Mechanism>{0}});
}

TEST(Picking, ReachesThroughAnOpenDoorButNotAShutOne) {
    DrawnWorld world = staged("@<", "<door x='0' y='0' side='east' open='yes'/>");
    const PixelRect monster = stageShot(world).only("monster").rect;
    EXPECT_TRUE(subjectIn(stageShot(world), monster) == Subject(ShownMonster{{0}, Slot::Centre}));
    firstState(world).isOn = false;
    EXPECT_TRUE(subjectIn(stageShot(world), monster) == Subject{Id<Mechanism>{0}});
}

TEST(Picking, DoesNotGiveASecretDoorAway) {
    const Shot shot = stageShot(staged("@.", "<door x='0' y='0' side='east' secret='yes'/>"));
    EXPECT_TRUE(subjectAt(shot.list, stageSize.width / 2, stageSize.height / 2) == Subject{});
}

TEST(Picking, ListsEachMonsterWithItsRectangle) {
    const DrawnWorld world = staged("@..", "<group monster='blob' x='2' y='0' nbMonsters='3'/>");
    const std::vector<Listed> drawn = stageShot(world).all("monster");
    const std::vector<MonsterOnScreen> found = monstersIn(world);
    ASSERT_EQ(found.size(), 3);
    for (std::size_t i = 0; i < found.size(); ++i) {
        EXPECT_EQ(found[i].area, drawn[i].rect);
        EXPECT_EQ(nameOf(found[i].monster.slot), drawn[i].slot);
        EXPECT_EQ(found[i].monster.group.index, 0);
    }
}

TEST(Picking, ListsNoMonsterThatTheDarkHides) {
    DrawnWorld world = staged("@..<<", {}, "#1c1e28");
    EXPECT_EQ(monstersIn(world).size(), 2);
    world.party.torch.isHooded = true;
    EXPECT_EQ(monstersIn(world).size(), 1);
}

}  // namespace
}  // namespace cresset
