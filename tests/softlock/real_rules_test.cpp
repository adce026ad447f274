// The search has a model of the rules. This holds it to the rules themselves: it plays every act in every state of
// small random levels, and compares the verdicts.
#include <fmt/format.h>

#include "searched.hpp"
#include "sim/script.hpp"
#include "support/dice.hpp"

namespace cresset::softlock {
namespace {

/// Two rows of four cells, with nothing in them that takes skill.
class RandomLevel {
public:
    explicit RandomLevel(std::uint64_t seed) : random_{seed} {
        text_ = goalAt(3, 1);
        for (int x = 0; x < 3; ++x) {
            for (const int y : {0, 1}) addBarrier(x, y, "east");
        }
        for (int x = 1; x < 4; ++x) addBarrier(x, 0, "south");
        for (int count = 0; count < 2; ++count) addCarrier(1 + count);
        for (int x = 0; x < 4; ++x) addSensor(x);
        for (int count = 0; count < 3; ++count) addWire();
        text_ += fmt::format("<item ref='key' x='0' y='{}'/><counter name='sum' to='2'/>", below(2));
        const int x = below(4);
        text_ += fmt::format("<place name='spot' x='{}' y='{}'/>", x, below(2));
    }

    const std::string& text() const { return text_; }

private:
    int below(int limit) { return random_.between(0, limit - 1); }
    std::string nameForTarget() { return targets_.emplace_back(fmt::format("t{}", targets_.size())); }

    std::string signal() {
        const std::string first = anyText({"", "", "not "}, random_);
        const std::string second = anyText({"s0", "s1", "s2", "s3"}, random_);
        return first + second + anyText({"", "", " and s1", " or s2", " and not s3"}, random_);
    }

    void addBarrier(int x, int y, std::string_view side) {
        const std::string site = fmt::format("x='{}' y='{}' side='{}'", x, y, side);
        switch (below(6)) {
            case 0: text_ += fmt::format("<wall {}/>", site); break;
            case 1: text_ += fmt::format("<door {} key='key'/>", site); break;
            case 2: text_ += fmt::format("<door {} when='{}'/>", site, signal()); break;
            case 3: text_ += fmt::format("<door {} name='{}' open='yes'/>", site, nameForTarget()); break;
            default: break;
        }
    }

    void addCarrier(int x) {
        const std::string kind = anyText({"pit harm='0'", "pit harm='0' open='no'", "teleporter"}, random_);
        const std::array numbers{below(2), (x + 1 + below(3)) % 4, below(2)};
        text_ += fmt::format("<{} name='{}' x='{}' y='{}' to='{},{}'/>", kind, nameForTarget(), x, numbers[0],
                             numbers[1], numbers[2]);
    }

    void addSensor(int x) {
        const int y = below(2);
        const std::string side = y == 0 ? " side='north'" : " side='south'";
        const std::string kind =
            anyText({"lever" + side, "lever" + side, "lock key='key'" + side, "plate items='no'", "region"}, random_);
        text_ += fmt::format("<{} name='s{}' x='{}' y='{}'/>", kind, x, x, y);
    }

    void addWire() {
        const std::string when = signal();
        const std::string manner = anyText({"", "", "once='yes'", "if='sum'", "if='not s0'"}, random_);
        const std::string target = anyOf(targets_, random_);
        const std::string action =
            anyText({"<on ref='" + target + "'/>", "<off ref='" + target + "'/>", "<toggle ref='" + target + "'/>",
                     "<count ref='sum'/>", "<move to='spot'/>"},
                    random_);
        text_ += fmt::format("<wire when='{}' {}>{}</wire>", when, manner, action);
    }

    Random random_;
    std::string text_;
    std::vector<std::string> targets_;
};

std::string stateOf(const World& world) {
    if (world.outcome == Outcome::Won) return "won";
    std::string state =
        fmt::format("{},{} {}", world.party.at.cell.x, world.party.at.cell.y, world.here().items.size());
    for (const MechanismState& each : world.here().mechanisms) {
        state += static_cast<char>('a' + (each.isOn ? 1 : 0) + (each.isLocked ? 2 : 0) + 4 * std::min(each.count, 2));
    }
    return state;
}

std::vector<World> sequelsOf(const World& world) {
    static const std::vector<Word> acts = *parseScript("forward use take");
    std::vector<World> sequels;
    for (const Direction facing : allDirections) {
        for (const Word& act : acts) {
            World next = world;
            next.party.at.facing = facing;
            if (perform(next, act) != Verdict::Allowed) continue;
            perform(next, Ticks{120});
            sequels.push_back(std::move(next));
        }
    }
    return sequels;
}

std::string verdictOfPlaying(const World& given) {
    World start = given;
    perform(start, Ticks{120});
    std::map<std::string, std::set<std::string>> leadsTo{{stateOf(start), {}}};
    for (std::vector<World> open{start}; !open.empty();) {
        const World world = std::move(open.back());
        open.pop_back();
        if (world.outcome == Outcome::Won) continue;
        for (World& next : sequelsOf(world)) {
            leadsTo[stateOf(world)].insert(stateOf(next));
            if (leadsTo.try_emplace(stateOf(next)).second) open.push_back(std::move(next));
        }
    }
    if (!leadsTo.contains("won")) return "no way at all";
    std::set<std::string> hopeful{"won"};
    const auto isHopeful = [&](const std::string& state) { return hopeful.contains(state); };
    for (std::size_t known = 0; std::exchange(known, hopeful.size()) != hopeful.size();) {
        for (const auto& [state, sequels] : leadsTo) {
            if (std::ranges::any_of(sequels, isHopeful)) hopeful.insert(state);
        }
    }
    return hopeful.size() == leadsTo.size() ? "proven" : "stuck";
}

std::string verdictOfSearching(const World& world) {
    const Report report = search(searchContent(), world.levels);
    if (!report.softLocks.empty() && report.softLocks.front().way.empty()) return "no way at all";
    return std::string(verdictNames.at(static_cast<std::size_t>(report.verdict)));
}

TEST(RealRules, GiveTheSameVerdictsOnRandomLevels) {
    std::map<std::string, int> verdicts;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        const RandomLevel level(seed);
        const DrawnWorld world = worldFrom("@... ....", {.with = level.text()}, searchContent());
        const std::string verdict = verdictOfPlaying(world);
        EXPECT_EQ(verdictOfSearching(world), verdict) << "seed " << seed << ": " << level.text();
        ++verdicts[verdict];
    }
    for (const char* verdict : {"proven", "stuck", "no way at all"}) EXPECT_GE(verdicts[verdict], 10) << verdict;
}

TEST(RealRules, GiveTheSameVerdictsOnWhatChanceSeldomMakes) {
    const auto expectBoth = [](std::string_view verdict, const std::string& with) {
        const DrawnWorld world = worldFrom("@..", {.with = with}, searchContent());
        EXPECT_EQ(verdictOfPlaying(world), verdict) << with;
        EXPECT_EQ(verdictOfSearching(world), verdict) << with;
    };
    // The key can only be taken from the next cell.
    expectBoth("proven", R"(<lock x='0' y='0' side='north' key='key'><win/></lock> <item ref='key' x='2' y='0'/>
        <place name='back' x='1' y='0'/> <region x='2' y='0'><move to='back'/></region>)");
    // A wire that moves the party to where it is doesn't keep it from falling.
    expectBoth("no way at all", goalAt(2) + R"(<pit x='1' y='0' to='0,0' harm='0'/>
        <place name='pit' x='1' y='0'/> <region x='1' y='0'><move to='pit'/></region>)");
}

}  // namespace
}  // namespace cresset::softlock
