#include "import/tile_map.hpp"

#include "import/counterparts.hpp"
#include "import/game_root.hpp"
#include "import/terrain.hpp"

namespace cresset::foreign {

namespace {

/// By `shape`.
constexpr std::array shapeWraps{Wrap::None, Wrap::Both, Wrap::X, Wrap::Y};
constexpr int farthestTile = 1'000'000;

/// An empty one between two commas keeps its place; one after the last comma is none.
std::vector<std::string_view> indicesOfRow(std::string_view row) {
    std::vector<std::string_view> indices;
    while (!trimmed(row).empty() && indices.size() <= levelSideLimit) {
        const std::size_t comma = std::min(row.find(','), row.size());
        indices.push_back(trimmed(row.substr(0, comma)));
        row.remove_prefix(std::min(comma + 1, row.size()));
    }
    return indices;
}

std::optional<bool> isWalkable(const xml::Element& element) {
    const auto value = element["treadableValue"].integer(0, 1);
    return value ? std::optional(*value == 0) : std::nullopt;
}

class TileMapReader {
public:
    explicit TileMapReader(Import& into)
        : import_(into),
          root_(*into.probe.root),
          sketch_{.origin = root_.location(), .isUnderSky = true},
          theme_(themeOf(into.content, formatNamed(into.content, "tilemap"), sketch_)) {}

    void read() {
        sketch_.name = root_["name"].text();
        sketch_.wrap = shapeWraps.at(root_["shape"].integer(0, 3).value_or(0));
        gather(root_);
        if (ground_ == nullptr) return root_.error("the map has no <ground>");
        if (!readGround()) return;
        for (const xml::Element* object : objects_) {
            if (object->is("StaticObject")) {
                readStaticObject(*object);
            } else {
                readItems(*object);
            }
        }
        noteUnread();
        sketch_.stem = import_.claimStem({});
        import_.sketches.push_back(std::move(sketch_));
    }

private:
    struct TileKind {
        bool isOpen = true;
        int floor = -1;
        int wall = -1;
    };

    /// The description names four sections but no elements for them, so a file may wrap them in any.
    void gather(const xml::Element& parent) {
        for (const xml::Element& element : parent.children()) {
            if (element.is("Tile")) {
                readTile(element);
            } else if (element.is("ground") && ground_ == nullptr) {
                ground_ = &element;
            } else if (element.is("StaticObject") || element.is("Object")) {
                objects_.push_back(&element);
            } else if (element.children().empty()) {
                import_.notes.leftOut(element.location(), "elements", element.name());
            } else {
                gather(element);
            }
        }
    }

    void readTile(const xml::Element& tile) {
        const auto index = tile.required("index").word();
        if (!index) return;
        const std::string_view sprite = tile["spriteName"] ? tile["spriteName"].text() : *index;
        const auto lookAs = [&](Role role) {
            return sketch_.coveringFor({lookFor(import_.content, theme_, sprite, role)});
        };
        const TileKind kind{isWalkable(tile).value_or(true), lookAs(Role::Floor), lookAs(Role::Wall)};
        if ((kind.isOpen ? kind.floor : kind.wall) < 0) {
            import_.notes.approximated(tile.location(), "no <counterpart>, so the theme's own look for", sprite);
        }
        if (!kinds_.try_emplace(*index, kind).second)
            tile.warning(fmt::format("there is a tile {} already, which counts", inQuotes(*index)));
        import_.notes.leaveOutOthers(tile, {"index", "spriteName", "treadableValue"});
    }

    const TileKind& kindOf(std::string_view index, const xml::Value& row) {
        if (const auto known = kinds_.find(index); known != kinds_.end()) return known->second;
        const auto isAlike = [&](const auto& kind) { return sameWord(kind.first, index); };
        const auto alike = row.hasRoomForWarning() ? std::ranges::find_if(kinds_, isAlike) : kinds_.end();
        if (alike == kinds_.end())
            row.warning(fmt::format("no <Tile> has the index {}, so it is plain ground", inQuotes(index)));
        return kinds_[std::string(index)] = alike == kinds_.end() ? TileKind{} : alike->second;
    }

    bool readGround() {
        const auto declaredWidth = root_["width"].integer(1);
        const auto declaredHeight = root_["height"].integer(1);
        const std::vector<xml::Value> rows = ground_->lines();
        std::size_t widest = 0;
        for (const xml::Value& row : rows) widest = std::max(widest, indicesOfRow(row.text()).size());
        const int width = static_cast<int>(widest);
        const int height = static_cast<int>(rows.size());
        if (!checkMapSize(declaredWidth.value_or(1), declaredHeight.value_or(1), root_.location(), import_.problems) ||
            !checkMapSize(width, height, ground_->location(), import_.problems)) {
            return false;
        }
        if (declaredWidth.value_or(width) != width || declaredHeight.value_or(height) != height) {
            ground_->warning(fmt::format("the map says {}x{} tiles, but its ground has {}x{}, which counts",
                                         declaredWidth.value_or(width), declaredHeight.value_or(height), width,
                                         height));
        }
        sketch_.ground.reset(width, height, {.isOpen = false});
        floors_.reset(width, height, -1);
        for (int y = 0; y < height; ++y) readRow(rows[y], y);
        return true;
    }

    void readRow(const xml::Value& row, int y) {
        Cell cell{0, y};
        for (const std::string_view index : indicesOfRow(row.text())) {
            const TileKind& kind = kindOf(index, row);
            sketch_.ground[cell] = {kind.isOpen, kind.isOpen ? kind.floor : kind.wall};
            floors_[cell] = kind.floor;
            ++cell.x;
        }
        if (cell.x < floors_.width())
            row.warning(fmt::format("this row has {} of {} tiles; the rest is rock", cell.x, floors_.width()));
    }

    static std::optional<Cell> tileOf(const xml::Element& object) {
        const auto x = object.required("tileX").integer(-farthestTile, farthestTile);
        const auto y = object.required("tileY").integer(-farthestTile, farthestTile);
        return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
    }

    void readStaticObject(const xml::Element& object) {
        const auto cell = tileOf(object);
        const auto walkable = isWalkable(object);
        const std::string_view file = object["GraphicalObject"].text();
        import_.notes.leaveOutOthers(object, {"GraphicalObject", "tileX", "tileY", "treadableValue"});
        if (!file.empty()) import_.notes.leftOut(object.location(), "files that are not read", file);
        if (!cell) return;
        // Whether it lets one pass or not, a prop stands on ground.
        if (walkable && floors_.contains(*cell)) sketch_.ground[*cell] = {true, floors_[*cell]};
        using Solidity = sketch::Prop::Solidity;
        sketch_.props.push_back({.origin = object.location(),
                                 .name = stemOfPath(file),
                                 .at = spotOf(*cell),
                                 .solidity = walkable.value_or(true) ? Solidity::None : Solidity::Blocks});
    }

    void readItems(const xml::Element& object) {
        const auto cell = tileOf(object);
        import_.notes.leaveOutOthers(object, {"tileX", "tileY", "Item"});
        for (const xml::Element& item : object.children()) {
            if (!item.is("Item")) continue;
            import_.notes.leaveOutOthers(item, {"name"});
            const auto name = item.required("name").word();
            if (cell && name) sketch_.items.push_back({item.location(), *name, spotOf(*cell)});
        }
    }

    void noteUnread() {
        for (const xml::Value& field : root_.attributes()) {
            const auto is = [&](std::string_view name) { return sameWord(name, field.name()); };
            if (is("tileSet")) {
                import_.notes.leftOut(field.location(), "files that are not read", field.text());
            } else if (!is("name") && !is("width") && !is("height") && !is("shape")) {
                import_.notes.leftOut(field.location(), "fields of the map", field.name());
            }
        }
    }

    Import& import_;
    const xml::Element& root_;
    Sketch sketch_;
    const Theme& theme_;
    std::map<std::string, TileKind, std::less<>> kinds_;
    const xml::Element* ground_ = nullptr;
    std::vector<const xml::Element*> objects_;
    Grid<int> floors_;  ///< What each cell has as its floor if an object opens it.
};

}  // namespace

bool isTileMap(const Probe& probe) {
    return probe.root != nullptr && (probe.root->is("TileMap") || probe.root->is("IsometricTileMap"));
}

void readTileMap(Import& into) { TileMapReader(into).read(); }

}  // namespace cresset::foreign
