// Replays the fuzzer's seeds and findings, in every build.
#include <gtest/gtest.h>

#include "content/mods.hpp"
#include "support/scratch.hpp"
#include "targets.hpp"

namespace cresset::fuzz {

/// Names the tests.
void PrintTo(const Target& target, std::ostream* stream) { *stream << target.name; }  // NOLINT(*-naming,*-linkage)

namespace {

class Corpus : public testing::TestWithParam<Target> {};

TEST_P(Corpus, IsAcceptedOrRefusedAsItsNamesSay) {
    const auto files = filesInFolder(projectFolder() / "tests/fuzz/corpus" / GetParam().name, {});
    EXPECT_FALSE(files.empty());
    for (const std::filesystem::path& file : files) {
        SCOPED_TRACE(file);
        // The first is the play that the fuzzer saw.
        for (std::uint64_t variation = 0; variation < 4; ++variation) {
            Problems problems;
            const bool isAccepted = feed(GetParam(), contentsOf(file), problems, variation);
            EXPECT_EQ(isAccepted, !file.filename().native().starts_with("refused-")) << linesOf(problems);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Of, Corpus, testing::ValuesIn(allTargets().begin(), allTargets().end()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace cresset::fuzz
