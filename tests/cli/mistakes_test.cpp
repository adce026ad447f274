// What modders typically get wrong, and what `check` must say of each.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

/// Where the mistake's text is put. It starts on line 3, or on line 1 of a whole file.
enum class In : std::uint8_t { Monster, Database, DatabaseFile, Level, LevelFile, Model };

struct Mistake {
    const char* name;
    In in;
    const char* text;
    const char* cause;  ///< Part of the message, after its severity.
    int line = 3;
};

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.text; }

std::pair<std::string, std::string> fileWith(const Mistake& mistake) {
    const std::string text = mistake.text;
    switch (mistake.in) {
        case In::Monster:
            return {"databases/rats.xml",
                    "<monsters>\n<monster name='rat' extends='guard'>\n" + text + "\n</monster>\n</monsters>"};
        case In::Database: return {"databases/rats.xml", "<monsters>\n\n" + text + "\n</monsters>"};
        case In::DatabaseFile: return {"databases/rats.xml", text};
        case In::Level:
            // Two rooms that no door joins.
            return {"maps/den.xml",
                    "<level>\n<start x='0' y='0'/>\n" + text + "\n<grid>\n...#..\n...#..\n</grid>\n</level>"};
        case In::LevelFile: return {"maps/den.xml", text};
        case In::Model:
            return {"gfx/models/monsters/rat.xml",
                    "<model>\n<material name='fur' colour='#865'/>\n" + text + "\n</model>"};
    }
    return {};
}

// clang-format off
constexpr auto typicalMistakes = std::to_array<Mistake>({
    {"AnUnclosedElement", In::Monster, "<life>9", "<life> from line 3 is still open", 4},
    {"AMisspeltClosingTag", In::Monster, "<life>9</lfie>", "found </lfie>, but <life>"},
    {"AValueWithNoQuotes", In::Monster, "<attack damage=4/>", "quotes"},
    {"CurlyQuotes", In::Monster, "<attack damage=“4”/>", "quotes"},
    {"AnAttributeTwice", In::Monster, "<attack damage='4' damage='5'/>", "twice"},
    {"TwoRoots", In::DatabaseFile, "<monsters/>\n\n<monsters/>", "root"},
    {"ANewerFormat", In::DatabaseFile, "\n\n<monsters format='2'/>", "needs a newer Cresset"},
    {"ALevelAmongTheDatabases", In::DatabaseFile, "\n\n<level><grid>.</grid></level>", "belongs in maps/"},

    {"AMisspeltElement", In::Monster, "<armuor>2</armuor>", R"(did you mean "armour")"},
    {"AnotherGamesWord", In::Monster, "<hp>9</hp>", R"(did you mean "life")"},
    {"AMisspeltAttribute", In::Monster, "<attack damge='4'/>", R"(did you mean "damage")"},
    {"AStatAsAnAttribute", In::Database, "<monster name='guard' life='9'/>", "<life>9</life>"},
    {"AnAttributeAsAnElement", In::Monster, "<attack><accuracy>4</accuracy></attack>", R"(accuracy="4")"},
    {"AValueAsText", In::Monster, "<attack>4-8</attack>", "takes no text"},
    {"AStatOutsideItsMonster", In::Database, "<life>9</life>", "<monster>"},
    {"AMonsterInsideAnother", In::Monster, "<monster name='mouse'/>", "unknown element <monster> in <monster>"},
    {"AStatTwice", In::Monster, "<life>9</life>\n<life>8</life>", "the first is on line 3", 4},
    {"AMisspeltKind", In::Database, "<monstre name='rat'/>", R"(did you mean "monster")"},
    {"NoName", In::Database, "<monster><img_front>blob.png</img_front></monster>", R"(needs the attribute "name")"},
    {"ANameTwice", In::Database, "<monster name='blob'/>\n<monster name='Blob'/>", "defined twice", 4},

    {"AWordForANumber", In::Monster, "<life>lots</life>", "must be a whole number"},
    {"NoLife", In::Monster, "<life>0</life>", "from 1 to 1000000"},
    {"AnEmptyStat", In::Monster, "<life></life>", "not empty"},
    {"ADecimalComma", In::Monster, "<step_time>0,5</step_time>", "with a decimal point"},
    {"AUnit", In::Monster, "<step_time>500ms</step_time>", "must be a number"},
    {"APercentSign", In::Monster, "<when life_below='30%' do='flee'/>", "a whole number from 1 to 100"},
    {"AShareForAPercentage", In::Monster, "<when life_below='0.3' do='flee'/>", "a whole number from 1 to 100"},
    {"Dice", In::Monster, "<attack damage='2d6'/>", "a range such as 2-6"},
    {"ABackwardRange", In::Monster, "<attack damage='8-4'/>", "a range such as 2-6"},
    {"AColourByName", In::Monster, "<tint>red</tint>", "such as #ff8020"},
    {"AnEmptyFlag", In::Monster, "<flies/>", "yes or no"},

    {"AMisspeltParent", In::Database, "<monster name='rat' extends='gaurd'/>", R"(did you mean "guard")"},
    {"ATitleForAName", In::Database, "<monster name='m1' extends='blob'><title>Big Rat</title></monster><monster name='x' extends='big rat'/>", R"(did you mean "m1")"},
    {"PartOfAName", In::Monster, "<loot item='torchlight'/>", R"(did you mean "torch")"},
    {"AMisspeltEntryInAPatch", In::Database, "<monster name='blob'><attack name='sting'/></monster><monster name='x' extends='blob'><attack name='stng'/></monster>", R"(did you mean "sting")"},
    {"MonsterForInto", In::Monster, "<when event='death' do='split' monster='blob'/>", R"(did you mean "into")"},
    {"ACircleOfParents", In::Database, "<monster name='a' extends='b'/><monster name='b' extends='a'/>", "extending itself"},
    {"AMisspeltPatch", In::Database, "<monster name='gaurd'><life>9</life></monster>", R"(did you mean "guard")"},
    {"RemovingWhatIsNotThere", In::Database, "<monster name='blub' remove='yes'/>", R"(did you mean "blob")"},
    {"AMisspeltItem", In::Monster, "<loot item='troch'/>", R"(did you mean "torch")"},
    {"AnUnknownMissile", In::Monster, "<attack missile='fire'/>", R"(no missile "fire")"},
    {"AnUnknownSound", In::Monster, "<sounds alert='squeak'/>", R"(no sound "squeak")"},

    {"AMisspeltImage", In::Monster, "<img_front>gaurd_front.png</img_front>", R"(did you mean "guard_front.png")"},
    {"AnImageInAnotherLetterCase", In::Monster, "<img_front>Blob.PNG</img_front>", R"(is spelt "blob.png" on disk)"},
    {"AnImageWithNoExtension", In::Monster, "<img_front>blob</img_front>", R"(did you mean "blob.png")"},
    {"AnImageWithItsFolders", In::Monster, "<img_front>gfx/3DView/monsters/blob.png</img_front>", R"(did you mean "blob.png")"},
    {"AnImageInAnotherFolder", In::Monster, "<img_front>pillar.png</img_front>", "gfx/3DView/props"},
    {"AnImageThatIsNotBakedYet", In::Model, "<ball radius='9' at='0 9 0' material='fur'/>", "cresset bake", 0},
    {"AnImageOutsideTheMod", In::Monster, "<img_front>../../../../me.png</img_front>", "leads out of the mod"},
    {"AFileThatIsNoImage", In::Monster, "<img_front>text.png</img_front>", "can't use the image"},
    {"AHugeImage", In::Monster, "<img_front>huge.png</img_front>", "times as tall as a wall"},
    {"AViewOfAnotherSize", In::Monster, "<img_side>huge.png</img_side>", "all views are drawn at one scale"},
    {"ADensityForAnotherImage", In::Monster, "<img_front>blob.png</img_front><sprite density='32'/>", "is a speck"},
    {"AWallOfAnotherShape", In::Database, "<theme name='plain'><wall image='../monsters/huge.png'/></theme>", "stretched"},

    {"AMisspeltConduct", In::Monster, "<when in_light='yes' do='backaway'/>", R"(did you mean "back_away")"},
    {"ARuleWithNoConduct", In::Monster, "<when life_below='30'/>", R"(needs the attribute "do")"},
    {"SplittingWhileAlive", In::Monster, "<when life_below='50' do='split'/>", R"(only on event="death")"},
    {"SplittingWithoutEnd", In::Monster, "<when event='death' do='split' into='rat'/>", "never ends"},
    {"SummoningNothing", In::Monster, "<when do='summon'/>", R"(needs the attribute "monster")"},
    {"ConditionsThatExcludeEachOther", In::Monster, "<when life_below='20' life_above='50' do='flee'/>", "can never happen"},
    {"ARuleThatAnotherHides", In::Monster, "<when do='flank'/>\n<when hurt='yes' do='back_away'/>", "rule on line 3", 4},
    {"TestingAnUndeclaredParam", In::Monster, "<when param='mood' is='1' do='flee'/>", "declare it with <param"},

    {"NoStart", In::LevelFile, "\n\n<level><grid>..</grid></level>", "has no <start>"},
    {"ADatabaseAmongTheLevels", In::LevelFile, "\n\n<monsters/>", "this is no level"},
    {"ARaggedGrid", In::LevelFile, "<level><start x='0' y='0'/><grid>\n...\n..\n...</grid></level>", "ragged"},
    {"ALetterInTheGrid", In::LevelFile, "<level><start x='0' y='0'/><grid>\n...\n.S.</grid></level>", R"("S")"},
    {"AStartInRock", In::LevelFile, "<level><grid>#.</grid>\n\n<start x='0' y='0'/></level>", "rock"},
    {"AMisspeltTheme", In::LevelFile, "\n\n<level theme='plian'><grid>.</grid><start x='0' y='0'/></level>", R"(did you mean "plain")"},
    {"AMisspeltMonster", In::Level, "<group monster='gaurd' x='1' y='1'/>", R"(did you mean "guard")"},
    {"CountingFromOne", In::Level, "<group monster='guard' x='6' y='2'/>", "outside"},
    {"AGroupInRock", In::Level, "<group monster='guard' x='3' y='0'/>", "rock"},
    {"FiveInAGroup", In::Level, "<group monster='guard' x='1' y='1' nbMonsters='5'/>", "from 1 to 4"},
    {"FacingForDir", In::Level, "<group monster='guard' x='1' y='1' facing='east'/>", R"(did you mean "Dir")"},
    {"AnUndeclaredParam", In::Level, "<group monster='guard' x='1' y='1' life='9'/>", R"(<param type="int">life</param>)"},
    {"AnUnreachablePlace", In::Level, "<place name='hoard' x='5' y='1'/>", R"("hoard" at 5,1 can't be reached)"},
    {"UnreachableStairs", In::Level, "<stairs x='5' y='1' level='room' to='1,1' look='none'/>", "can't be reached"},
    {"StairsToNoLevel", In::Level, "<stairs x='2' y='1' level='roon' look='none'/>", R"(did you mean "room")"},
    {"StairsToNoPlace", In::Level, "<stairs x='2' y='1' level='room' to='top' look='none'/>", R"(no place "top")"},
    {"APitOverRock", In::Level, "<pit x='0' y='1' level='room' look='none'/>", "which is rock"},
    {"APitOverNothing", In::Level, "<pit x='1' y='1' look='none'/>", "below"},
    {"AMisspeltWire", In::Level, "<timer name='clock' seconds='1'/><wire when='clokc'><win/></wire>", R"(did you mean "clock")"},
    {"ATriggerLoop", In::Level, "<timer name='a' seconds='1'><toggle ref='a'/></timer>", "loop with no delay"},

    {"AMisspeltPart", In::Model, "<bal radius='9' material='fur'/>", R"(did you mean "ball")"},
    {"AMisspeltMaterial", In::Model, "<ball radius='9' material='furr'/>", R"(did you mean "fur")"},
});
// clang-format on

class Mistakes : public testing::TestWithParam<Mistake> {};

TEST_P(Mistakes, AreNamedWithTheirLine) {
    const Mistake& mistake = GetParam();
    const GameFolder game;
    const Scratch mod;
    mod.write("gfx/3DView/monsters/text.png", "not a picture");
    mod.write("gfx/3DView/monsters/huge.png", Image({20, 500}));
    const auto [name, text] = fileWith(mistake);
    const std::string file = mod.write(name, text);

    const Printout outcome = runProgram(game.path(), {"check", "--strict", "--json", "--mod", mod.path()});
    EXPECT_EQ(outcome.status, 1);
    const nlohmann::json problem = outcome.json()["problems"].at(0);
    EXPECT_EQ(problem["file"], file) << outcome.err;
    EXPECT_EQ(problem["line"], mistake.line) << outcome.err;
    EXPECT_THAT(problem["message"].get<std::string>(), HasSubstr(mistake.cause));
}

INSTANTIATE_TEST_SUITE_P(Typical, Mistakes, testing::ValuesIn(typicalMistakes),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace cresset
