// The game's own campaign.
#include "content/level_file.hpp"
#include "searched.hpp"

namespace cresset::softlock {
namespace {

TEST(Campaign, IsProvenToHaveNoSoftLock) {
    Problems problems;
    const Content content = loadContent({projectFolder()}, problems);
    const auto first = findLevel(content.mods, content.rules.firstLevel, problems).value();
    const std::vector<Level> levels = loadLevels(content, first, problems);
    ASSERT_FALSE(levels.empty()) << linesOf(problems);

    const Report report = search(content, levels);
    for (const SoftLock& lock : report.softLocks) {
        ADD_FAILURE() << levels[lock.from.index].stem << ": " << (lock.way.empty() ? "no way" : lock.way.back().text);
    }
    EXPECT_EQ(report.verdict, Report::Verdict::Proven);
    EXPECT_EQ(report.searched.size(), levelFiles(content.mods, problems).size());
}

}  // namespace
}  // namespace cresset::softlock
