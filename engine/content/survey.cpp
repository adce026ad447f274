#include "content/survey.hpp"

namespace cresset {

namespace {

/// Gathers pictures, skipping absent ones and repeats.
class PictureSet {
public:
    explicit PictureSet(const Level& level) : pictures_(level.pictures), isIn_(level.pictures.size()) {}

    void add(Id<Picture> id) {
        for (; id && !isIn_[id.index]; id = pictures_[id].glow) {
            isIn_[id.index] = true;
            ids_.push_back(id);
        }
    }

    void add(const Sprites& sprites) {
        for (const Sprite& sprite : sprites) {
            add(sprite.picture);
            add(sprite.glow);
        }
    }

    void add(const Art& art) {
        add(art.sprites);
        for (const Sprites& beat : art.walk) add(beat);
    }

    void add(const PropKind& prop) {
        add(prop.art);
        for (const Id<Picture> frame : prop.flame.frames) add(frame);
    }

    void addWeighted(const std::vector<Look>& looks) {
        for (const Look& look : looks) {
            if (look.weight > 0) add(look.picture);
        }
    }

    const std::vector<Id<Picture>>& ids() const { return ids_; }

private:
    const Table<Picture>& pictures_;
    std::vector<bool> isIn_;
    std::vector<Id<Picture>> ids_;
};

void addMasonry(PictureSet& pictures, const Level& level, const Theme& theme) {
    pictures.add(level.drape.picture);
    for (const FloorArt& decal : level.decals) pictures.add(decal.picture);
    for (const auto* looks : {&theme.walls, &theme.floors, &theme.ceilings}) pictures.addWeighted(*looks);
    level.tiles.forEachCell([&](Cell cell) {
        const Tile& tile = level.tiles[cell];
        pictures.add(tile.floor);
        pictures.add(tile.isRoofless ? theme.sky : tile.ceiling);
    });
    if (level.isUnderSky) pictures.add(theme.sky);
    for (const Edge& edge : level.edges) {
        pictures.add(edge.picture);
        if (edge.door) pictures.add(theme.doorFrame);
    }
}

void addFixture(PictureSet& pictures, const Content& content, const FixtureKind& fixture) {
    for (const auto* states : {&fixture.wall.pictures, &fixture.floor, &fixture.leaf}) {
        for (const Id<Picture> picture : states->ids) pictures.add(picture);
    }
    for (const Id<PropKind> prop : fixture.prop.ids) {
        if (prop) pictures.add(content.props[prop]);
    }
    if (fixture.flight) {
        pictures.add(fixture.flight->picture);
        pictures.add(fixture.flight->rail);
    }
}

/// With all that they summon, become or split into, and so on.
void addMonsters(PictureSet& pictures, const Content& content, std::vector<Id<MonsterKind>> kinds) {
    std::vector<bool> isAdded(content.monsters.size());
    for (std::size_t next = 0; next < kinds.size(); ++next) {
        const Id<MonsterKind> kind = kinds[next];
        if (isAdded[kind.index]) continue;
        isAdded[kind.index] = true;
        pictures.add(content.monsters[kind].art);
        for (const BehaviourRule& rule : content.monsters[kind].rules) {
            if (rule.monster) kinds.push_back(rule.monster);
        }
    }
}

}  // namespace

Grid<Reach> reachableCells(const Level& level, std::span<const Cell> arrivals) {
    Grid<Reach> reach(level.tiles.width(), level.tiles.height(), Reach::Unreachable);
    std::vector<Cell> frontier;
    const auto visit = [&](Cell cell) {
        if (!level.tiles[cell].hasRoom() || reach[cell] == Reach::Reachable) return;
        reach[cell] = Reach::Reachable;
        frontier.push_back(cell);
    };
    visit(level.start.cell);
    for (const Cell cell : arrivals) visit(cell);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction side : allDirections) {
            const Id<Edge> edge = level.tiles[cell].edges[side];
            if (edge && !level.edges[edge].door && stopsMovement(level.edges[edge].stops)) continue;
            if (const auto next = level.beside(cell, side)) visit(*next);
        }
        for (const MechanismAt& at : thingsAt(level.mechanismCells, cell)) {
            const Destination* to = level.mechanisms[at.id].destination();
            if (to != nullptr && !to->level) visit(to->cell);
        }
    }
    return reach;
}

std::vector<Id<Picture>> picturesOf(const Content& content, const Level& level,
                                    std::span<const Id<MonsterKind>> visitors) {
    PictureSet pictures(level);
    addMasonry(pictures, level, content.themes[level.theme]);
    for (const Prop& prop : level.props) pictures.add(content.props[prop.kind]);
    std::vector<Id<MonsterKind>> monsters(visitors.begin(), visitors.end());
    for (const GroupStart& group : level.groups) monsters.push_back(group.kind);
    for (const Mechanism& mechanism : level.mechanisms) {
        if (mechanism.fixture) addFixture(pictures, content, content.fixtures[mechanism.fixture]);
        if (const auto* lair = mechanism.as<mechanism::Lair>()) monsters.push_back(lair->group.kind);
    }
    addMonsters(pictures, content, std::move(monsters));
    // The party may bring any of these.
    for (const ItemKind& item : content.items) pictures.add(item.art);
    for (const MissileKind& missile : content.missiles) pictures.add(missile.art);
    return pictures.ids();
}

}  // namespace cresset
