// Our own small map in each format: what it looks like, and what it is converted to. To see how a picture differs:
//     cresset regress tests/import/golden/suite.xml --report DIR
// To write a conversion again:
//     cresset convert tests/import/golden/MAP --mod tests/import/golden/mod -o DIR
#include <gmock/gmock.h>

#include "base/files.hpp"
#include "importing.hpp"
#include "regress/run.hpp"

namespace cresset {
namespace {

std::filesystem::path goldenImports() { return projectFolder() / "tests/import/golden"; }

TEST(ImportGolden, Pictures) {
    Problems problems;
    const regress::Outcome outcome =
        regress::runSuite({.suite = goldenImports() / "suite.xml", .game = projectFolder()}, problems);
    EXPECT_TRUE(outcome.succeeded()) << regress::describe(outcome) << linesOf(problems);
}

TEST(ImportGolden, Conversions) {
    Problems problems;
    const Content content = loadContent({projectFolder(), goldenImports() / "mod"}, problems);
    for (const char* map :
         {"warlock/data/maps/glade.xml", "encounterplus/module.xml", "tilemap/island.xml", "lv/Level/LevelList.lst"}) {
        const Imported imported = importOf(content, goldenImports() / map);
        const std::filesystem::path expected = goldenImports() / "converted" / *std::filesystem::path(map).begin();
        for (const auto& [name, file] : imported.map.value().mod) {
            if (!name.ends_with(".xml")) continue;
            EXPECT_EQ(file.read(mebibyte).value(), contentsOf(expected / name)) << map << ": " << name;
        }
    }
}

}  // namespace
}  // namespace cresset
