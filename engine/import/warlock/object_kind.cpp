#include "import/warlock/object_kind.hpp"

#include <cmath>

#include "import/game_root.hpp"
#include "import/warlock/fields.hpp"
#include "xml/document.hpp"

namespace cresset::foreign::warlock {

namespace {

using Type = ObjectKind::Type;

constexpr std::array<std::string_view, 7> typeNames{"wall", "door", "obstacle", "enemy", "lair", "npc", "item"};

std::optional<Rgba> tintOf(const xml::Element& root) {
    const xml::Element* colour = root.firstChild("color");
    if (colour == nullptr) return std::nullopt;
    // Our art is darker than theirs to start with, so it gets half of the effect.
    const auto channel = [&](std::string_view name) {
        const double share = std::clamp(decimalOf(fieldOf(*colour, name)).value_or(1), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::lround(255 * (1 + share) / 2));
    };
    return Rgba{channel("r"), channel("g"), channel("b")};
}

void readCreature(Creature& creature, const xml::Element& root) {
    const xml::Element* mind = root.firstChild("ai");
    creature.hints =
        fmt::format("{} {}", mind != nullptr ? fieldOf(*mind, "name").text() : "", fieldOf(root, "genre").text());
    creature.life = meanOf(root, "maxhp");
    creature.damage = meanOf(root, "strength");
    creature.experience = meanOf(root, "xp");
    creature.speed = meanOf(root, "speed");
    creature.tint = tintOf(root);
}

void readKind(ObjectKind& kind, const xml::Element& root, Notes& notes) {
    const std::string_view type = fieldOf(root, "type").text();
    kind.type = static_cast<Type>(std::ranges::find(typeNames, lowered(type)) - typeNames.begin());
    if (kind.type == Type::Unknown)
        return notes.leftOut(root.location(), "objects of the types", type.empty() ? "none" : type);
    readCreature(kind.creature, root);
    if (const xml::Element* size = root.firstChild("size")) {
        kind.size = {std::abs(decimalOf(fieldOf(*size, "x")).value_or(1)),
                     std::abs(decimalOf(fieldOf(*size, "y")).value_or(1))};
    }
    kind.isVisible = meanOf(root, "scale").value_or(1) > 0;
    kind.script = scriptOf(root, "effect", notes);
    for (const xml::Element& child : root.children()) {
        if (child.is("monster") && fieldOf(child, "filename"))
            kind.brood.emplace_back(fieldOf(child, "filename").text());
    }
    kind.spawnLimit = meanOf(root, "spawnLimit").value_or(kind.spawnLimit);
    kind.spawnRate = meanOf(root, "spawnRate").value_or(kind.spawnRate);
    kind.groupingHint = meanOf(root, "grouping-hint").value_or(kind.groupingHint);
    notes.leaveOutOthers(root,
                         {"type", "genre", "ai", "maxhp", "strength", "xp", "speed", "color", "size", "effect",
                          "monster", "spawnLimit", "spawnRate", "grouping-hint"},
                         "fields of object files");
}

/// By the last word in the path that says anything, as in "physicals/walls/iron-gate.xml".
Type guessedType(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, Type>, 9> signs{{{"wall", Type::Wall},
                                                                      {"door", Type::Door},
                                                                      {"gate", Type::Door},
                                                                      {"barrier", Type::Door},
                                                                      {"obstacle", Type::Obstacle},
                                                                      {"lair", Type::Lair},
                                                                      {"npc", Type::Npc},
                                                                      {"item", Type::Item},
                                                                      {"loot", Type::Item}}};
    Type type = Type::Enemy;
    for (const std::string& word : wordsOf(path)) {
        for (const auto& [sign, meaning] : signs) {
            if (word == sign || (word.ends_with('s') && word.substr(0, word.size() - 1) == sign)) type = meaning;
        }
    }
    return type;
}

/// From a name such as "wall4x1" or "wall-half".
Spot guessedSize(std::string_view stem) {
    const std::vector<std::string> words = wordsOf(stem);
    for (std::size_t index = 1; index + 1 < words.size(); ++index) {
        const auto width = parseDecimal(words[index - 1]);
        const auto height = parseDecimal(words[index + 1]);
        if (words[index] == "x" && width && height) return {*width, *height};
    }
    return std::ranges::count(words, "half") > 0 ? Spot{0.5, 0.5} : Spot{1, 1};
}

}  // namespace

const ObjectKind& ObjectKinds::at(std::string_view path, const Location& namedAt) {
    if (const auto known = kinds_.find(path); known != kinds_.end()) return known->second;
    ObjectKind& kind = kinds_[std::string(path)];
    kind.creature.name = stemOfPath(path);
    Problems inFile;
    const auto file = fileIn(root_, path);
    if (const auto document = file ? xml::Document::load(*file, inFile, xml::ClosingTags::MayDiffer) : std::nullopt) {
        readKind(kind, document->root(), import_.notes);
    } else {
        import_.notes.approximated(
            namedAt, "stand-ins, guessed from the path, for object files that are missing or unreadable", path);
        kind.type = guessedType(path);
        kind.size = guessedSize(kind.creature.name);
        if (kind.type == Type::Lair)
            kind.brood = {kind.creature.name.substr(0, kind.creature.name.rfind("-lair")) + ".xml"};
    }
    passOnAsWarnings(inFile, import_.problems);
    return kind;
}

}  // namespace cresset::foreign::warlock
