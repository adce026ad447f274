#include "suite_folder.hpp"

#include "image/decode.hpp"
#include "support/drawing.hpp"

namespace cresset::regress {

SuiteFolder::SuiteFolder() : request{.suite = file("suite.xml"), .game = game.path()} {
    drawGuard('v');
    writeSuite(oneScene);
}

void SuiteFolder::writeSuite(std::string_view scenes, std::string_view attributes) const {
    game.write(file("suite.xml"), fmt::format("<scenes {}>\n{}\n</scenes>\n", attributes, scenes));
}

void SuiteFolder::drawGuard(char mark) const {
    game.write(file("hall.xml"), levelText(fmt::format("###### #@.{}.# #....# ######", mark)));
}

void SuiteFolder::touchPixel(std::string_view picture, int x, int y) const {
    Image image = loadImage(file(picture)).value();
    image.at(x, y).b ^= 1U;
    game.write(file(picture), image);
}

std::vector<std::string> SuiteFolder::written() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(game / "scenes")) {
        const std::string name = entry.path().filename();
        if (name != "suite.xml" && name != "hall.xml") names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

std::string SuiteFolder::run() {
    Problems found;
    outcome = runSuite(request, found);
    problems = linesOf(found);
    return describe(outcome);
}

std::string SuiteFolder::update() {
    request.updates = true;
    std::string words = run();
    request.updates = false;
    return words;
}

}  // namespace cresset::regress
