#include "ui/journal/chart.hpp"

#include <algorithm>

#include "ui/words/phrases.hpp"
#include "ui/words/secrets.hpp"

namespace cresset::ui {
namespace {

/// One level as the party knows it.
struct Surveyor {
    const World& world;
    const Level& level;
    const LevelState& state;
    bool knowsAll = false;

    bool hasSeen(Id<Mechanism> id) const { return knowsAll || !level.mechanisms[id].side || state[id].wasSeen; }

    Border borderOf(Cell cell, Direction side) const {
        const std::optional<Cell> next = level.beside(cell, side);
        if (!next) return Border::Wall;
        const Id<Edge> id = level.tiles[cell].edges[side];
        if (!id) return Border::Open;
        const Edge& edge = level.edges[id];
        if (edge.door) return borderOf(edge.door);
        const bool isKnownFalse =
            !stopsMovement(edge.stops) && (knowsAll || (state.unmasked[cell] != 0 && state.unmasked[*next] != 0));
        if (stopsSight(edge.stops)) return isKnownFalse ? Border::Illusion : Border::Wall;
        if (!stopsMovement(edge.stops)) return Border::Open;
        return edge.picture ? Border::Grate : knowsAll ? Border::Barrier : Border::Open;
    }

    Border borderOf(Id<Mechanism> door) const {
        if (state[door].isOn || state[door].isBroken) return Border::OpenDoor;
        if (isSecret(*world.content, level.mechanisms[door])) return knowsAll ? Border::SecretDoor : Border::Wall;
        return state[door].isLocked ? Border::LockedDoor : Border::Door;
    }

    /// Where stairs lead is known only once the party has been there.
    std::string nameOf(const Destination& to) const {
        const bool isKnown = to.level && world.states[to.level.index].seen[to.cell] != 0;
        return isKnown ? "to " + world.levels[to.level.index].name : "";
    }

    std::optional<ChartMark> markOf(Id<Mechanism> id) const {
        const Mechanism& it = level.mechanisms[id];
        const bool isOn = state[id].isOn;
        const auto mark = [&](Landmark landmark, std::string detail = {}) {
            return ChartMark{landmark, it.side, std::move(detail)};
        };
        if (!knowsAll && isSecret(*world.content, it)) return std::nullopt;
        if (it.as<mechanism::Pit>() != nullptr && isOn) return mark(Landmark::Pit);
        if (!knowsAll && !it.fixture) return std::nullopt;
        if (const auto* stairs = it.as<mechanism::Stairs>()) return mark(Landmark::Stairs, nameOf(stairs->to));
        if (!hasSeen(id)) return std::nullopt;
        if (const auto* writing = it.as<mechanism::Inscription>())
            return mark(Landmark::Inscription, isOn ? writing->text : "not read yet");
        if (it.as<mechanism::Lock>() != nullptr && !isOn) return mark(Landmark::Lock);
        if (it.as<mechanism::Teleporter>() != nullptr && isOn) return mark(Landmark::Teleporter);
        if (it.as<mechanism::Cresset>() != nullptr) return mark(isOn ? Landmark::LitCresset : Landmark::ColdCresset);
        if (it.as<mechanism::Lever>() != nullptr || it.as<mechanism::Button>() != nullptr) return mark(Landmark::Lever);
        if (it.as<mechanism::Plate>() != nullptr) return mark(Landmark::Plate);
        if (it.as<mechanism::Alcove>() != nullptr) return mark(Landmark::Alcove);
        if (it.as<mechanism::Chest>() == nullptr) return std::nullopt;
        return mark(Landmark::Chest, state[id].isLocked ? "locked" : "");
    }

    /// What is in a shut chest is not known.
    std::string itemsAt(Cell cell) const {
        std::string titles;
        for (const FloorItem& lying : thingsAt(state.items, cell)) {
            const bool isInChest = lying.holder && level.mechanisms[lying.holder].as<mechanism::Chest>() != nullptr;
            if (isInChest && !knowsAll && !state[lying.holder].isOn) continue;
            if (lying.holder && !hasSeen(lying.holder)) continue;
            titles += (titles.empty() ? "" : ", ") + titleOf(*world.content, lying.item);
        }
        return titles;
    }
};

}  // namespace

ChartCell chartCell(const World& world, Id<Level> level, Cell cell, Knowledge knowledge) {
    const Surveyor survey{world, world.levels[level.index], world.states[level.index],
                          knowledge == Knowledge::Everything};
    ChartCell charted;
    if (!survey.level.tiles.contains(cell)) return charted;
    charted.isKnown = (survey.knowsAll || survey.state.seen[cell] != 0) && survey.level.tiles[cell].isOpen;
    if (charted.isKnown) {
        charted.isBlocked = survey.level.tiles[cell].isBlocked;
        for (const Direction side : allDirections) charted.borders[side] = survey.borderOf(cell, side);
        for (const MechanismAt& at : thingsAt(survey.level.mechanismCells, cell)) {
            if (std::optional<ChartMark> mark = survey.markOf(at.id)) charted.marks.push_back(std::move(*mark));
        }
        if (std::string items = survey.itemsAt(cell); !items.empty()) {
            charted.marks.push_back({Landmark::Items, std::nullopt, std::move(items)});
        }
        for (const Marker& marker : thingsAt(survey.level.markers, cell)) {
            charted.marks.push_back({Landmark::Marker, std::nullopt, marker.text});
        }
    }
    if (std::string note = noteAt(survey.state, cell); !note.empty()) {
        charted.marks.push_back({Landmark::Note, std::nullopt, std::move(note)});
    }
    return charted;
}

Area chartedArea(const LevelState& state) {
    Cell least{state.seen.width(), state.seen.height()};
    Cell most{-1, -1};
    state.seen.forEachCell([&](Cell cell) {
        if (state.seen[cell] == 0) return;
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    });
    return most.x < 0 ? Area{} : Area{least, most.x - least.x + 1, most.y - least.y + 1};
}

std::vector<Id<Level>> chartedLevels(const World& world) {
    std::vector<Id<Level>> levels;
    for (Id<Level> id{0}; id.index < std::ssize(world.levels); ++id.index) {
        if (id == world.levelId() || chartedArea(world.states[id.index]).width > 0) levels.push_back(id);
    }
    return levels;
}

std::string noteAt(const LevelState& state, Cell cell) {
    const auto found = std::ranges::find(state.notes, cell, &MapNote::cell);
    return found == state.notes.end() ? "" : found->text;
}

}  // namespace cresset::ui
