#include "summary.hpp"

#include <fmt/ranges.h>

#include "modded_game.hpp"

namespace cresset {

namespace {

std::string textOf(Fixed number) { return fmt::format("{:.3f}", number.toDouble()); }
std::string textOf(Rgba colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b); }
std::string textOf(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }
std::string textOf(Placement at) { return fmt::format("{} {}", textOf(at.cell), nameOf(at.facing)); }
std::string textOf(Point offset) { return fmt::format("({} {})", textOf(offset.x), textOf(offset.y)); }

std::string textOf(const Lamp& lamp) {
    return fmt::format("{} radius {} strength {} flicker {} height {}", textOf(lamp.colour), textOf(lamp.radius),
                       textOf(lamp.strength), textOf(lamp.flicker), textOf(lamp.height));
}

std::string textOf(const Stats& stats) {
    return fmt::format("life {} sight {} step {} turn {} strike {} rest {} memory {}", stats.life, stats.sight,
                       stats.stepTime.count(), stats.turnTime.count(), stats.strikeTime.count(), stats.restTime.count(),
                       stats.memory.count());
}

std::string textOf(const Content& content, const Art& art) {
    std::string text = "  art";
    for (const Sprite& sprite : art.sprites) text += " " + nameOf(content.pictures, sprite.picture);
    return text +
           fmt::format(" density {} feet {} shadow {}\n", textOf(art.density), textOf(art.feet), textOf(art.shadow));
}

std::string textOf(const Content& content, const Theme& theme) {
    std::string text = fmt::format("theme {} {}\n", theme.name, textOf(theme.ambient));
    for (const auto* looks : {&theme.walls, &theme.floors, &theme.ceilings}) {
        for (const Look& look : *looks) {
            text += fmt::format("  look '{}' {} {}\n", look.name, nameOf(content.pictures, look.picture), look.weight);
        }
    }
    text += " ";
    for (const Id<Picture> id : {theme.grate, theme.door, theme.doorFrame, theme.sky}) {
        text += " " + nameOf(content.pictures, id);
    }
    return text + "\n";
}

std::string textOf(const Content& content, const PropKind& prop) {
    std::string text = fmt::format("prop {} blocks {} gap {}\n", prop.name, prop.blocks, textOf(prop.wallGap));
    text += textOf(content, prop.art);
    if (prop.lamp) text += fmt::format("  light {}\n", textOf(*prop.lamp));
    for (const Id<Picture> frame : prop.flame.frames) {
        text += fmt::format("  flame {} width {} bottom {}\n", nameOf(content.pictures, frame),
                            textOf(prop.flame.width), textOf(prop.flame.bottom));
    }
    return text;
}

std::string textOf(const Content& content, const Rules& rules) {
    std::string text = fmt::format("game {} {} step {} turn {} bump {} door {}\n  torch {}\n", rules.firstLevel,
                                   content.themes[rules.theme].name, rules.stepTime.count(), rules.turnTime.count(),
                                   rules.bumpTime.count(), rules.doorTime.count(), textOf(rules.torch));
    for (const Id<ChampionKind> id : rules.party) {
        text +=
            fmt::format("  champion {} {}\n", content.champions[id].name, content.champions[id].traits[Trait::Health]);
    }
    return text;
}

char symbolOf(const Tile& tile) {
    if (!tile.isOpen) return '#';
    if (tile.isBlocked) return 'o';
    return tile.isRoofless ? '*' : '.';
}

std::string masonryOf(const Level& level) {
    constexpr std::array stopNames{"nothing", "movement", "sight", "both"};
    std::string grid;
    std::string details;
    level.tiles.forEachCell([&](Cell cell) {
        const Tile& tile = level.tiles[cell];
        grid += symbolOf(tile);
        if (cell.x + 1 == level.tiles.width()) grid += '\n';
        if (tile.floor) details += fmt::format("floor {} {}\n", textOf(cell), nameOf(level.pictures, tile.floor));
        if (tile.ceiling) details += fmt::format("ceiling {} {}\n", textOf(cell), nameOf(level.pictures, tile.ceiling));
        for (const Direction side : allDirections) {
            if (!tile.edges[side]) continue;
            const Edge& edge = level.edges[tile.edges[side]];
            const char* kind = !edge.door ? "wall" : level.mechanisms[edge.door].startsOn ? "open door" : "door";
            details +=
                fmt::format("{} {} stops {} {}\n", kind, textOf(Placement{cell, side}),
                            stopNames[static_cast<std::size_t>(edge.stops)], nameOf(level.pictures, edge.picture));
        }
    });
    return grid + details;
}

std::string textOf(const Content& content, const GroupStart& group) {
    const MonsterKind& kind = content.monsters[group.kind];
    std::string text =
        fmt::format("group {} x{} {} {}\n", kind.name, group.size, textOf(group.at), textOf(group.stats));
    for (const auto& [id, value] : group.params) text += fmt::format("  {} = {}\n", kind.params[id].name, value);
    for (const Item item : group.stack) text += fmt::format("  carries {}\n", content.items[item.kind].name);
    return text;
}

}  // namespace

std::string summaryOf(const Content& content) {
    std::string text = textOf(content, content.rules);
    for (const MonsterKind& monster : content.monsters) {
        text += fmt::format("monster {} '{}' {}\n", monster.name, monster.title, textOf(monster.stats));
        text += textOf(content, monster.art);
        for (const Param& param : monster.params) {
            text += fmt::format("  param {} [{}]\n", param.name, fmt::join(param.values, "|"));
        }
    }
    for (const PropKind& prop : content.props) text += textOf(content, prop);
    for (const ItemKind& item : content.items) {
        text += fmt::format("item {} '{}'\n{}", item.name, item.title, textOf(content, item.art));
    }
    for (const Theme& theme : content.themes) text += textOf(content, theme);
    return text;
}

std::string summaryOf(const Content& content, const Level& level) {
    std::string text = fmt::format("level '{}' {} wrap {} ambient {} drape {} start {}\n{}", level.name,
                                   content.themes[level.theme].name, wrapNames[static_cast<std::size_t>(level.wrap)],
                                   textOf(level.ambient), nameOf(level.pictures, level.drape.picture),
                                   textOf(level.start), masonryOf(level));
    for (const auto& [cell, offset, facing, kind] : level.props) {
        text +=
            fmt::format("prop {} {} {}\n", content.props[kind].name, textOf(Placement{cell, facing}), textOf(offset));
    }
    for (const auto& [cell, offset, lamp] : level.lights) {
        text += fmt::format("light {} {} {}\n", textOf(cell), textOf(offset), textOf(lamp));
    }
    for (const auto& [name, cell, facing, area] : level.places) {
        text += fmt::format("place '{}' {} {}\n", name, textOf(cell), facing ? nameOf(*facing) : "-");
        if (area.width > 0) text += fmt::format("  area {} {}x{}\n", textOf(area.corner), area.width, area.height);
    }
    for (const auto& [cell, slot, item, holder] : level.items) {
        text += fmt::format("item {} {} {}\n", content.items[item.kind].name, textOf(cell), nameOf(slot));
    }
    for (const GroupStart& group : level.groups) text += textOf(content, group);
    return text;
}

}  // namespace cresset
