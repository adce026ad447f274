#include "searched.hpp"

namespace cresset::softlock {

const Content& searchContent() {
    static const GameFolder game;
    static const Scratch mod;
    static const Content content = [] {
        mod.write("databases/search.xml", R"(<database format="1">
          <item name="key" extends="torch"/>
          <item name="gem" extends="torch"/>
          <item name="skull" extends="torch"/>
          <missile name="fire"><img_front>fire.png</img_front><blow damage="1"><kindle/></blow></missile>
          <monster name="moth" extends="guard"><flies>yes</flies><when do="douse"/></monster>
          <monster name="jailer" extends="guard"><loot name="ring"><choice item="key"/></loot></monster>
        </database>)");
        mod.write("gfx/3DView/missiles/fire.png", Image({8, 8}, Rgba{255, 128, 0}));
        return faultlessContent({game.path(), mod.path()});
    }();
    return content;
}

Report reportOn(const std::vector<DrawnLevel>& levels, std::size_t effort) {
    return search(searchContent(), dungeonFrom(levels, searchContent()).levels, {0}, effort);
}

Finding findingIn(const std::vector<DrawnLevel>& levels) {
    const Report report = reportOn(levels);
    if (report.verdict != Report::Verdict::Stuck) {
        return {std::string(verdictNames.at(static_cast<std::size_t>(report.verdict)))};
    }
    Finding steps;
    for (const Step& step : report.softLocks.front().way) steps.push_back(step.text);
    return steps.empty() ? Finding{"no way at all"} : steps;
}

Finding findingIn(std::string_view drawing, std::string with) {
    return findingIn({{"only", std::string(drawing), {.with = std::move(with)}}});
}

Finding proven() { return {"proven"}; }

}  // namespace cresset::softlock
