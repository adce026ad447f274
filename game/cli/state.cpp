#include "cli/state.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/hash.hpp"

namespace cresset::cli {
namespace {

Json partyOf(const World& world) {
    Json champions = Json::array();
    for (const Champion& champion : world.party.champions) {
        champions.push_back(
            {{"name", world.content->champions[champion.kind].name}, {"health", champion.pools[Pool::Health]}});
    }
    const auto [cell, facing] = world.party.at;
    return {{"x", cell.x}, {"y", cell.y}, {"facing", nameOf(facing)}, {"champions", champions}};
}

Json groupOf(const World& world, const Group& group) {
    Json members = Json::array();
    for (const Monster& member : group.members) {
        members.push_back({{"slot", nameOf(member.slot)}, {"facing", nameOf(member.facing)}, {"life", member.life}});
    }
    return {{"monster", world.content->monsters[group.kind].name},
            {"x", group.cell.x},
            {"y", group.cell.y},
            {"members", members}};
}

std::string hashTextOf(const World& world) { return fmt::format("{:016x}", worldHash(world)); }

}  // namespace

Json stateOf(const World& world) {
    Json groups = Json::array();
    for (const Group& group : world.here().groups) groups.push_back(groupOf(world, group));
    Json items = Json::array();
    for (const FloorItem& item : world.here().items) {
        items.push_back({{"ref", world.content->items[item.item.kind].name}, {"x", item.cell.x}, {"y", item.cell.y}});
    }
    return {{"tick", world.now.count()}, {"hash", hashTextOf(world)},   {"level", world.level->name},
            {"party", partyOf(world)},   {"groups", std::move(groups)}, {"items", std::move(items)}};
}

std::string describe(const World& world) {
    const auto [cell, facing] = world.party.at;
    std::string text = fmt::format("{}, tick {}, hash {}\nparty at {},{} facing {}", world.level->name,
                                   world.now.count(), hashTextOf(world), cell.x, cell.y, nameOf(facing));
    for (const Group& group : world.here().groups) {
        std::vector<std::string> members;
        for (const Monster& member : group.members) {
            members.push_back(fmt::format("{} facing {}", nameOf(member.slot), nameOf(member.facing)));
        }
        text += fmt::format("\n{} at {},{}: {}", world.content->monsters[group.kind].name, group.cell.x, group.cell.y,
                            fmt::join(members, ", "));
    }
    for (const FloorItem& item : world.here().items) {
        text += fmt::format("\n{} at {},{}", world.content->items[item.item.kind].name, item.cell.x, item.cell.y);
    }
    return text;
}

}  // namespace cresset::cli
