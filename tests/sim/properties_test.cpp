// What holds on any level, whatever the party does.
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "sim/hash.hpp"
#include "sim/passage.hpp"
#include "sim/script.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

/// With a fixed seed, so that a failure happens on every machine.
template <class Property>
void checkProperty(const Property& property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = 60;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(property), {}, params, silent, {});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

int anyBelow(std::size_t end) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(end))); }

DrawnWorld anyWorld() {
    constexpr std::string_view marks = "..........##o^>v<";
    const int width = 1 + anyBelow(6);
    const int height = 1 + anyBelow(6);
    std::string drawing;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) drawing += x + y == 0 ? '@' : marks[anyBelow(marks.size())];
        drawing += ' ';
    }
    Details details{.level = fmt::format("wrap='{}'", wrapNames[anyBelow(wrapNames.size())]),
                    .guards = fmt::format("nbMonsters='{}'", 1 + anyBelow(groupSizeLimit)),
                    .seed = *rc::gen::arbitrary<std::uint64_t>()};
    constexpr std::array edges{"door", "door open='yes'", "wall", "wall stops='movement'", "wall stops='sight'"};
    for (std::size_t at = 0; at + 1 < drawing.size(); ++at) {
        const bool isBetweenOpenCells = drawing.substr(at, 2).find_first_of("# ") == std::string::npos;
        if (!isBetweenOpenCells || anyBelow(4) != 3) continue;
        details.with += fmt::format("<{} x='{}' y='{}' side='east'/>", edges[anyBelow(edges.size())], at % (width + 1),
                                    at / (width + 1));
    }
    return worldFrom(drawing, details);
}

std::vector<Command> anyCommands() {
    std::vector<Command> commands(40);
    for (Command& command : commands) command = static_cast<Command>(anyBelow(commandNames.size()));
    return commands;
}

/// Holds each command down for half a second, and calls `look(before)` after every tick.
template <class Look>
void playAnyhow(DrawnWorld& world, const Look& look) {
    for (const Command command : anyCommands()) {
        for (int held = 0; held < ticksPerSecond / 2; ++held) {
            execute(world, command, world.events);
            const Table<Group> before = world.here().groups;
            world.advance(Ticks{1});
            look(before);
        }
    }
}

TEST(AnyGame, NobodySharesACellOrStandsWhereThereIsNoRoom) {
    checkProperty([] {
        auto world = anyWorld();
        playAnyhow(world, [&](const Table<Group>&) {
            std::set<Cell> taken{world.party.at.cell};
            for (const Group& group : world.here().groups) RC_ASSERT(taken.insert(group.cell).second);
            for (const Cell cell : taken) RC_ASSERT(world.level->tiles[cell].hasRoom());
        });
    });
}

TEST(AnyGame, TheOccupantsAreTheGroupsCellsAndThoseThatTheyAreLeaving) {
    checkProperty([] {
        auto world = anyWorld();
        playAnyhow(world, [&](const Table<Group>&) {
            for (Id<Group> id{0}; id.index < world.here().groups.size(); ++id.index) {
                RC_ASSERT(world.here().occupants[world.here().groups[id].cell].index == id.index);
            }
            world.here().occupants.forEachCell([&](Cell cell) {
                if (!world.here().occupants[cell]) return;
                const Group& group = world.here().groups[world.here().occupants[cell]];
                const bool isLeaving = cell == group.stride.from && !group.stride.time.isOverAt(world.now);
                RC_ASSERT(cell == group.cell || isLeaving);
            });
        });
    });
}

TEST(AnyGame, AGroupMovesOnlyOneOpenStepTheWayThatItFaces) {
    checkProperty([] {
        auto world = anyWorld();
        playAnyhow(world, [&](const Table<Group>& before) {
            for (Id<Group> id{0}; id.index < before.size(); ++id.index) {
                const Group& group = world.here().groups[id];
                if (group.cell == before[id].cell) continue;
                for (const Monster& member : group.members) {
                    RC_ASSERT(stepFrom(world, before[id].cell, member.facing) == group.cell);
                }
            }
        });
    });
}

TEST(AnyGame, ACopyOfTheWorldGoesOnAsTheOriginalDoes) {
    checkProperty([] {
        auto world = anyWorld();
        for (const Command command : anyCommands()) perform(world, command);
        DrawnWorld copy = world;
        const std::vector<Command> commands = anyCommands();
        for (const Command command : commands) perform(world, command);
        for (const Command command : commands) perform(copy, command);
        RC_ASSERT(worldHash(copy) == worldHash(world));
    });
}

}  // namespace
}  // namespace cresset
