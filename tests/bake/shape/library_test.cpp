#include <gmock/gmock.h>

#include "models.hpp"

namespace cresset::recipes {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view paints =
    "<materials><material name='moss' colour='#0f0'/><material name='red' colour='#0f0'/></materials>";

std::string ballOf(std::string_view material, std::string_view library = "paints") {
    return modelText(fmt::format("<ball radius='5' material='{}'/><icon size='16'/>", material),
                     fmt::format("views='none' library='{}'", library));
}

TEST(MaterialLibrary, LendsWhatAModelDoesNotHaveItself) {
    const Scratch scratch;
    EXPECT_TRUE(bakeFile(scratch.write("paints.xml", paints)).empty());
    const Rgba lent = bakeFile(scratch.write("a.xml", ballOf("moss"))).at(0).image.at(8, 8);
    const Rgba own = bakeFile(scratch.write("b.xml", ballOf("red"))).at(0).image.at(8, 8);
    EXPECT_GT(lent.g, lent.r + 100);
    EXPECT_GT(own.r, own.g + 100);
}

TEST(MaterialLibrary, AMistakeIsReportedWhereItIs) {
    const Scratch scratch;
    const auto library = scratch.write("paints.xml", "<materials>\n<material name='moss' colour='x'/></materials>");
    EXPECT_THAT(problemsIn(library), StartsWith("paints.xml:2:"));
    EXPECT_THAT(problemsIn(scratch.write("a.xml", ballOf("moss"))), StartsWith("paints.xml:2:"));
}

TEST(MaterialLibrary, MustBeOneAndLieBesideTheModel) {
    const Scratch scratch;
    const auto problemsUsing = [&](std::string_view name) {
        return problemsIn(scratch.write("a.xml", ballOf("red", name)));
    };
    EXPECT_THAT(problemsUsing("paints"), HasSubstr("there is no paints.xml"));
    EXPECT_THAT(problemsUsing("../paints"), HasSubstr("library must be"));
    EXPECT_THAT(problemsUsing("a"), HasSubstr("doesn't start with <materials>"));
}

}  // namespace
}  // namespace cresset::recipes
