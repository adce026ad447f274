// The files that say what a map's objects are.
#pragma once

#include <map>

#include "import/reader.hpp"
#include "import/warlock/script.hpp"

namespace cresset::foreign::warlock {

struct ObjectKind {
    enum class Type : std::uint8_t { Wall, Door, Obstacle, Enemy, Lair, Npc, Item, Unknown };

    Type type = Type::Unknown;
    Creature creature;  ///< Its name is the file's stem, whatever the type.
    Spot size{1, 1};    ///< Of a wall.
    bool isVisible = true;
    Script script;  ///< Of an item.

    // Of a lair.
    std::vector<std::string> brood;  ///< Paths. One that is there twice is twice as common.
    double spawnLimit = 15;          ///< The most that live at once.
    double spawnRate = 0.2;          ///< Monsters a second.
    double groupingHint = 1;         ///< How many come out together.
};

/// Reads each file once.
class ObjectKinds {
public:
    ObjectKinds(FileTree root, Import& into) : root_(std::move(root)), import_(into) {}

    /// For a file that can't be used there is a warning, and a guess from its path.
    const ObjectKind& at(std::string_view path, const Location& namedAt);

private:
    FileTree root_;
    Import& import_;
    std::map<std::string, ObjectKind, std::less<>> kinds_;
};

}  // namespace cresset::foreign::warlock
