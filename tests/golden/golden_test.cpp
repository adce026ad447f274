// Runs the picture suites. To see what differs: cresset regress tests/golden/classic/suite.xml --report DIR
#include <gtest/gtest.h>

#include "regress/run.hpp"
#include "support/scratch.hpp"

namespace cresset {
namespace {

void expectSuitePasses(const std::filesystem::path& name) {
    const std::filesystem::path folder = projectFolder() / "tests/golden" / name;
    Problems problems;
    const regress::Outcome outcome =
        regress::runSuite({.suite = folder / "suite.xml", .game = projectFolder()}, problems);
    EXPECT_EQ(linesOf(problems), "");
    EXPECT_TRUE(outcome.succeeded()) << regress::describe(outcome);

    std::size_t pictures = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".png") ++pictures;
    }
    EXPECT_EQ(pictures, outcome.scenes.size()) << "each picture belongs to a scene";
}

TEST(Golden, ClassicLens) { expectSuitePasses("classic"); }

TEST(Golden, DefaultLens) { expectSuitePasses("default"); }

}  // namespace
}  // namespace cresset
