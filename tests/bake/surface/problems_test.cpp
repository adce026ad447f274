#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

using testing::HasSubstr;

std::string problemsOf(std::string_view recipe) { return problemsIn(Scratch().write("test.xml", recipe)); }

/// `body` starts on line 2, and may use the material m.
std::string problemsWith(const std::string& body, std::string_view size = "8 8") {
    return problemsOf(fmt::format("<surface size='{}'><material name='m' colour='#888'/>\n{}</surface>", size, body));
}

TEST(Problems, AreAllReportedAtOnceWithTheirPlaces) {
    EXPECT_EQ(problemsWith("<lay/>\n  <cut opacity='2'/>\n<cut rect='9 0 1 5'/>"),
              "test.xml:2:1: error: <lay> needs the attribute \"material\"\n"
              "test.xml:3:8: error: opacity must be a number from 0 to 1, not \"2\"\n"
              "test.xml:4:6: error: rect must be left, top, right and bottom, in that order, not \"9 0 1 5\"\n");
}

TEST(Problems, AMisspeltNameGetsASuggestion) {
    EXPECT_THAT(problemsWith("<material name='stone' colour='#888'/><lay material='stome'/>"),
                testing::ContainsRegex("no material named \"stome\" is defined above.*\"stone\""));
}

TEST(Problems, SayWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<material name='m' colour='#888'/>", "the name \"m\" is already taken"},
        {"<variant name='a'/><variant name='a'/>", "the name \"a\" is already taken"},
        {"<variant name='../a'/>", "small letters, digits and underscores"},
        {"<motif name='a'><group motif='a'/></motif>", "no motif named \"a\" is defined above"},
        {"<cut band='0 1' disc='0 0 1'/>", "one shape, not both band and disc"},
        {"<cut disc='5 5 0'/>", "a radius above 0"},
        {"<cut line='0 0 1 1 2'/>", "pairs of x and y"},
        {"<cut height='nan'/>", "height must be a number"},
        {"<cut><courses/><flagstones count='2'/></cut>", "in only one way"},
        {"<cut><wedges centre='0 0' count='3' from='90' to='10'/></cut>", "to must be more than"},
        {"<cut bevle='1'/>", "warning: unknown attribute \"bevle\""},
        {"<cut disc='5 5 2' round='1'/>", "warning: round does nothing without rect"},
        {"<cut smooth='yes'/>", "warning: smooth does nothing without line or polygon"}};
    for (const auto& [body, message] : cases) {
        EXPECT_THAT(problemsWith(body), testing::AllOf(testing::StartsWith("test.xml:2:"), HasSubstr(message)));
    }
}

TEST(Problems, AnUnknownRootOrANewerFormatIsRefused) {
    EXPECT_THAT(problemsOf("<wall/>"), HasSubstr("<flame> or <sky>, not \"wall\""));
    EXPECT_THAT(problemsOf("<surface format='99' size='8 8'/>"), HasSubstr("needs a newer Cresset"));
}

TEST(Limits, OfSize) {
    EXPECT_THAT(problemsWith("", "2049 8"), HasSubstr("limit of 2048 by 2048 pixels"));
    EXPECT_THAT(problemsWith("", "8.5 8"), HasSubstr("two whole numbers"));
    EXPECT_THAT(problemsOf("<flame size='8 513'/>"), HasSubstr("limit of 512 by 512 pixels"));
    EXPECT_THAT(problemsOf("<sky size='8193 8' horizon='#000' zenith='#000'/>"), HasSubstr("limit of 8192 by 1024"));
}

TEST(Limits, OfCountsAreExact) {
    EXPECT_EQ(problemsWith(repeated("<variant name='v{}'/>", 32)), "");
    EXPECT_THAT(problemsWith(repeated("<variant name='v{}'/>", 33)), HasSubstr("limit of 32 variants"));
    const std::string material = "<material name='n' colour='#888'>";
    EXPECT_EQ(problemsWith(material + repeated("<bumps size='1'/>", 12) + "</material>"), "");
    EXPECT_THAT(problemsWith(material + repeated("<bumps size='1'/>", 13) + "</material>"), HasSubstr("12 details"));
    const std::string sky = "<sky size='64 8' horizon='#000' zenith='#000'>";
    EXPECT_EQ(problemsOf(sky + repeated("<hills colour='#888'/>", 8) + "</sky>"), "");
    EXPECT_THAT(problemsOf(sky + repeated("<hills colour='#888'/>", 9) + "</sky>"), HasSubstr("limit of 8 <clouds>"));
}

TEST(Limits, StopASmallFileFromAskingForTooMuch) {
    EXPECT_THAT(problemsWith(repeated("<group repeat='100'>", 6) + "<cut/>" + repeated("</group>", 6)),
                HasSubstr("limit of 20000 layers"));
    EXPECT_THAT(problemsWith("<group repeat='100'><cut><courses rows='64' blocks='64'/></cut></group>"),
                HasSubstr("limit of 100000 layers and blocks"));
    EXPECT_THAT(problemsWith(repeated("<cut/>", 200), "2048 2048"), HasSubstr("limit of work"));
    EXPECT_THAT(problemsWith("<group scale='50'><group scale='50'><cut/></group></group>"),
                HasSubstr("limit of 0.01 to 100"));
}

constexpr std::string_view library = R"(<library><material name="red" colour="#f00"/>
    <motif name="fill"><lay material="red"/></motif></library>)";

std::filesystem::path wallUsing(const Scratch& folder, std::string_view name) {
    return folder.write("mod/wall.xml", fmt::format("<surface size='8 8' library='{}'/>", name));
}

TEST(Libraries, LendTheirDefinitionsAndBakeToNothing) {
    const Scratch folder;
    EXPECT_TRUE(bakeFile(folder.write("shared.xml", library)).empty());
    const auto wall = folder.write("wall.xml", "<surface size='8 8' library='shared'><group motif='fill'/></surface>");
    EXPECT_EQ(bakeFile(wall).front().image, Image({8, 8}, {255, 0, 0}));
}

TEST(Libraries, AreBlamedForTheirOwnErrors) {
    const Scratch folder;
    const auto shared = folder.write("mod/shared.xml", "<library>\n<material name='a'/></library>");
    const std::string expected = "shared.xml:2:1: error: <material> needs the attribute \"colour\"\n";
    EXPECT_EQ(problemsIn(wallUsing(folder, "shared")), expected);
    EXPECT_EQ(problemsIn(shared), expected);
}

TEST(Libraries, MustExistAndBeLibraries) {
    const Scratch folder;
    EXPECT_THAT(problemsIn(wallUsing(folder, "absent")), HasSubstr("there is no absent.xml beside this file"));
    EXPECT_THAT(problemsIn(wallUsing(folder, "wall")), HasSubstr("wall.xml doesn't start with <library>"));
}

TEST(Libraries, AreNeverReadFromOutsideTheFolder) {
    const Scratch folder;
    const auto outside = folder.write("outside.xml", library);
    for (const std::string& name : std::vector<std::string>{"../outside", "..\\outside", folder / "outside"}) {
        EXPECT_THAT(problemsIn(wallUsing(folder, name)), HasSubstr("small letters, digits and underscores"));
    }
    std::filesystem::create_symlink(outside, folder / "mod/link.xml");
    EXPECT_THAT(problemsIn(wallUsing(folder, "link")), HasSubstr("link.xml is a link"));
}

}  // namespace
}  // namespace cresset::recipes
