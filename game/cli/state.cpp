#include "cli/state.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/champions.hpp"
#include "sim/hash.hpp"
#include "sim/light.hpp"
#include "sim/mechanisms.hpp"

namespace cresset::cli {
namespace {

Json itemState(const World& world, Item item) {
    return item ? Json{{"ref", world.content->items[item.kind].name}, {"count", item.count}} : Json();
}

/// The ticks that each has left, by name.
Json conditionsState(const World& world, std::span<const Condition> conditions) {
    Json left = Json::object();
    for (const auto& [kind, time] : conditions)
        left[world.content->conditions[kind].name] = (time.end() - world.now).count();
    return left;
}

/// By the names that words give the pockets.
Json pocketsState(const World& world, const Champion& champion) {
    Json pockets = Json::object();
    for (std::size_t index = 0; index < champion.pockets.values.size(); ++index) {
        const Item item = champion.pockets.values[index];
        const std::size_t worn = wornPocketNames.size();
        if (item)
            pockets[index < worn ? std::string(wornPocketNames[index]) : std::to_string(index - worn + 1)] =
                itemState(world, item);
    }
    return pockets;
}

Json championState(const World& world, const Champion& champion) {
    const Content& content = *world.content;
    Json state{{"name", content.champions[champion.kind].name}};
    Json most = Json::object();
    for (const Pool pool : allPools) {
        state[std::string(nameOf(pool))] = champion.pools[pool];
        most[std::string(nameOf(pool))] = mostOf(content, champion, pool);
    }
    Json skills = Json::object();
    for (Id<Skill> skill{0}; skill.index < content.skills.size(); ++skill.index) {
        if (const int level = levelOf(content, champion, skill); level > 0) skills[content.skills[skill].name] = level;
    }
    state.update({{"most", most},
                  {"cooldown", std::max(champion.cooldown.end() - world.now, Ticks{}).count()},
                  {"skills", skills},
                  {"conditions", conditionsState(world, champion.conditions)},
                  {"pockets", pocketsState(world, champion)}});
    return state;
}

Json partyState(const World& world) {
    const Party& party = world.party;
    Json champions = Json::array();
    for (const Champion& champion : party.champions) champions.push_back(championState(world, champion));
    Json spells = Json::array();
    for (const Id<Spell> spell : party.spells) spells.push_back(world.content->spells[spell].name);
    return {{"x", party.at.cell.x},
            {"y", party.at.cell.y},
            {"facing", nameOf(party.at.facing)},
            {"champions", champions},
            {"held", itemState(world, party.held)},
            {"torch", {{"fuel", party.torch.fuel.count()}, {"hooded", party.torch.isHooded}}},
            {"visibility", visibilityNames[static_cast<std::size_t>(visibilityToMonsters(world))]},
            {"hunted", isHunted(world)},
            {"spells", spells}};
}

Json groupState(const World& world, const Group& group) {
    Json members = Json::array();
    for (const Monster& member : group.members) {
        Json state{{"slot", nameOf(member.slot)}, {"facing", nameOf(member.facing)}, {"life", member.life}};
        if (member.attack) state["strikesIn"] = (member.strike.end() - world.now).count();
        if (!member.conditions.empty()) state["conditions"] = conditionsState(world, member.conditions);
        members.push_back(std::move(state));
    }
    Json stack = Json::array();
    for (const Item item : group.stack) stack.push_back(itemState(world, item));
    return {{"monster", world.content->monsters[group.kind].name},
            {"x", group.cell.x},
            {"y", group.cell.y},
            {"members", members},
            {"alertness", nameOf(group.mind.alertness)},
            {"generation", group.generation},
            {"stack", stack}};
}

/// Those on the floor, or else those in alcoves and chests.
Json itemsState(const World& world, bool areHeld) {
    Json items = Json::array();
    int number = 0;
    for (const auto& [cell, slot, item, holder] : world.here().items) {
        ++number;
        if (static_cast<bool>(holder) != areHeld) continue;
        items.push_back({{"ref", world.content->items[item.kind].name},
                         {"x", cell.x},
                         {"y", cell.y},
                         {"count", item.count},
                         {"number", number}});
        if (holder) {
            items.back()["in"] = holder.index + 1;
        } else {
            items.back()["slot"] = nameOf(slot);
        }
    }
    return items;
}

Json missilesState(const World& world) {
    Json missiles = Json::array();
    for (const Missile& missile : world.here().missiles) {
        missiles.push_back({{"missile", missile.kind ? Json(world.content->missiles[missile.kind].name) : Json()},
                            {"item", itemState(world, missile.item)},
                            {"x", missile.cell.x},
                            {"y", missile.cell.y},
                            {"heading", nameOf(missile.heading)}});
    }
    return missiles;
}

/// Leaves out the logic that has no name.
Json mechanismsState(const World& world) {
    const Level& level = *world.level;
    std::vector<bool> isPlaced(level.mechanisms.size());
    for (const MechanismAt& at : level.mechanismCells) isPlaced[at.id.index] = true;
    Json mechanisms = Json::array();
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        const Mechanism& mechanism = level.mechanisms[id];
        if (!isPlaced[id.index] && mechanism.name.empty()) continue;
        const MechanismState& now = world.here()[id];
        Json state{{"number", id.index + 1}, {"type", mechanismTypeNames[mechanism.type.index()]}, {"on", now.isOn}};
        if (!mechanism.name.empty()) state["name"] = mechanism.name;
        if (isPlaced[id.index]) state.update({{"x", mechanism.cell.x}, {"y", mechanism.cell.y}});
        if (mechanism.side) state["side"] = nameOf(*mechanism.side);
        if (now.isLocked) state["locked"] = true;
        if (now.isBroken) state["broken"] = true;
        if (now.count != 0) state["count"] = now.count;
        mechanisms.push_back(std::move(state));
    }
    return mechanisms;
}

/// On one line, without quotes, and without what is empty or false: "ref torch, count 1".
std::string inWords(const Json& value) {
    if (value.is_string()) return value;
    if (value.is_primitive()) return value.dump();
    std::vector<std::string> parts;
    for (const auto& field : value.items()) {
        const Json& part = field.value();
        if (part.empty() || part == false) continue;
        const std::string words = part.is_primitive() ? inWords(part) : fmt::format("({})", inWords(part));
        parts.push_back(value.is_array() ? words : field.key() + (part == true ? "" : " " + words));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

/// "torch at 3,1: count 1", where `title` is the field that says "torch".
std::string lineFor(Json thing, const char* title) {
    std::string line = thing[title].is_null() ? title : inWords(thing[title]);
    if (thing.contains("x")) line += fmt::format(" at {},{}", thing["x"].dump(), thing["y"].dump());
    for (const char* said : {title, "x", "y"}) thing.erase(said);
    return fmt::format("\n{}: {}", line, inWords(thing));
}

}  // namespace

Json stateOf(const World& world) {
    Json groups = Json::array();
    for (const Group& group : world.here().groups) {
        if (group.isAlive()) groups.push_back(groupState(world, group));
    }
    const auto [found, total] = secretsOf(world);
    return {{"tick", world.now.count()},
            {"hash", hashText(worldHash(world))},
            {"level", world.level->name},
            {"dead", world.outcome == Outcome::Dead},
            {"won", world.outcome == Outcome::Won},
            {"difficulty", difficultyNames[static_cast<std::size_t>(world.difficulty)]},
            {"goal", world.goal},
            {"secrets", {{"found", found}, {"total", total}}},
            {"party", partyState(world)},
            {"groups", std::move(groups)},
            {"items", itemsState(world, false)},
            {"stored", itemsState(world, true)},
            {"missiles", missilesState(world)},
            {"mechanisms", mechanismsState(world)}};
}

std::string describe(const World& world) {
    Json state = stateOf(world);
    const auto [cell, facing] = world.party.at;
    std::string text = fmt::format("{}, tick {}, hash {}\nparty at {},{} facing {}", world.level->name,
                                   world.now.count(), inWords(state["hash"]), cell.x, cell.y, nameOf(facing));
    Json& party = state["party"];
    for (const Json& champion : party["champions"]) text += lineFor(champion, "name");
    for (const char* said : {"x", "y", "facing", "champions"}) party.erase(said);
    text += "\n" + inWords(party);
    constexpr std::array<std::array<const char*, 2>, 5> lists{
        {{"groups", "monster"}, {"items", "ref"}, {"stored", "ref"}, {"missiles", "missile"}, {"mechanisms", "type"}}};
    for (const auto& [list, title] : lists) {
        for (const Json& thing : state[list]) text += lineFor(thing, title);
        state.erase(list);
    }
    for (const char* said : {"tick", "hash", "level", "party"}) state.erase(said);
    return text + "\n" + inWords(state);
}

}  // namespace cresset::cli
