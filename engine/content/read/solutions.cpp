// Reads the solutions that a level gives to the bot.

#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

std::vector<Cell> postsIn(const LevelDraft& draft, const xml::Value& list) {
    std::vector<Cell> posts;
    for (const std::string_view text : split(list.text())) {
        const auto pair = parsePair(text, ",");
        if (pair && draft.groupLines.contains({pair->first, pair->second})) {
            posts.push_back({pair->first, pair->second});
        } else {
            list.error(fmt::format("{} is not the X,Y of a group", inQuotes(text)));
        }
    }
    return posts;
}

}  // namespace

void readSolution(LevelDraft& draft, const xml::Element& element) {
    Solution solution{.start = {draft.roomyCellOf(element).value_or(Cell{}),
                                element["facing"].direction().value_or(Direction::North)},
                      .when = readSignal(draft, element["when"]),
                      .until = readSignal(draft, element["until"]),
                      .spared = postsIn(draft, element["spare"]),
                      .words = std::string(element.text().text()),
                      .location = element.location()};
    draft.level.solutions.push_back(std::move(solution));
}

}  // namespace cresset
