#include "workshop.hpp"

#include <stdexcept>

#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

Content stockedContent() {
    Content content = testContent();
    content.items.add({.name = "key"});
    content.items.add({.name = "gem"});
    content.missiles.add({.name = "dart", .blow = {{{4, 4}}}, .bursts = true});
    MonsterKind monster{.name = "statue", .stats = {.life = 10, .sight = 0, .hearing = 0}};
    content.monsters.add(monster);
    monster.name = "moth";
    monster.stats.flies = true;
    content.monsters.add(monster);
    return content;
}

}  // namespace

const Content& workshopContent() {
    static const Content content = stockedContent();
    return content;
}

DrawnWorld worldWith(std::string_view drawing, std::string elements) {
    return worldFrom(drawing, {.with = std::move(elements)}, workshopContent());
}

DrawnWorld worldWith(const std::vector<DrawnLevel>& levels) { return dungeonFrom(levels, workshopContent()); }

Id<Mechanism> mechanismNamed(const World& world, std::string_view name) {
    for (Id<Mechanism> id{0}; id.index < world.level->mechanisms.size(); ++id.index) {
        if (world.level->mechanisms[id].name == name) return id;
    }
    throw std::runtime_error("no mechanism is named " + inQuotes(name));
}

bool isOn(const World& world, std::string_view name) { return world.here()[mechanismNamed(world, name)].isOn; }

std::ptrdiff_t timesOf(const DrawnWorld& world, Event::Kind kind) {
    return std::ranges::count(world.events, kind, &Event::kind);
}

std::string textsRead(const DrawnWorld& world) {
    std::string texts;
    for (const Event& event : world.events) {
        if (event.kind != Event::Kind::Read) continue;
        texts += std::get<mechanism::Inscription>(world.level->mechanisms[event.mechanism].type).text + ".";
    }
    return texts;
}

void hold(World& world, std::string_view item) { world.party.held = {world.content->items.find(item)}; }

void slay(DrawnWorld& world, Cell cell) {
    const std::size_t first = world.events.size();
    for (const Target& target : groupTargets(world, groupAt(world, cell))) {
        harm(world, {{1000, 1000}}, target, {}, world.events);
    }
    answerEvents(world, world.events, first);
}

}  // namespace cresset
