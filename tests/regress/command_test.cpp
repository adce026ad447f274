// `cresset regress` as scripts see it.
#include <sstream>

#include <nlohmann/json.hpp>

#include "cli/cli.hpp"
#include "suite_folder.hpp"

namespace cresset::regress {
namespace {

using cli::ExitStatus;
using testing::HasSubstr;

class RegressCommand : public SuiteFolder {
protected:
    ExitStatus regress(std::vector<std::string> arguments = {}) {
        arguments.insert(arguments.begin(), {"regress", request.suite});
        out = {};
        err = {};
        return cli::run(arguments, game.path(), out, err);
    }

    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(RegressCommand, FailsUntilItIsUpdated) {
    EXPECT_EQ(regress(), ExitStatus::Failure);
    EXPECT_THAT(err.str(), HasSubstr("suite.xml: error: 1 scene failed; "));
    EXPECT_EQ(regress({"--update"}), ExitStatus::Success);
    EXPECT_EQ(regress(), ExitStatus::Success);
    EXPECT_EQ(out.str(), "1 scene: 1 passed\n");
    EXPECT_EQ(err.str(), "");
}

TEST_F(RegressCommand, TakesModsAndWritesAReport) {
    update();
    game.write("paint/gfx/3DView/monsters/guard_side.png", Image({40, 60}));
    EXPECT_EQ(regress({"--mod", game / "paint", "--report", game / "report"}), ExitStatus::Failure);
    EXPECT_THAT(contentsOf(game / "report/index.html"), HasSubstr("guard_side.png"));
}

TEST_F(RegressCommand, AnswersInJsonAlone) {
    update();
    touchPixel("hall.png", 7, 9);
    EXPECT_EQ(regress({"--json"}), ExitStatus::Failure);
    const auto answer = nlohmann::json::parse(out.str());
    EXPECT_EQ(answer.at("passed"), false);
    EXPECT_EQ(answer.at("problems").size(), 1U);
    const auto& scene = answer.at("scenes").at(0);
    EXPECT_EQ(scene.at("name"), "hall");
    EXPECT_EQ(scene.at("verdict"), "failed");
    EXPECT_EQ(scene.at("pixels"), 1);
    EXPECT_EQ(scene.at("findings").back(), "1 pixel differs, at 7,9");
}

}  // namespace
}  // namespace cresset::regress
