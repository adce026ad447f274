#include "content/read/databases.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr int databaseFormat = 1;
constexpr auto definitionElements =
    std::to_array<std::string_view>({"monster", "prop", "item", "theme", "champion", "game", "damage_type", "skill",
                                     "condition", "missile", "rune", "spell", "fixture", "sound"});

void addPart(Definition& definition, const Part& part) {
    if (!definition.parts.empty() && definition.parts.back().layer == part.layer) {
        const Location first = definition.parts.back().element->location();
        part.element->error(fmt::format("{} is defined twice in one mod; the first is at {}:{}",
                                        inQuotes(definition.name), first.file.filename().string(), first.line));
        return;
    }
    const xml::Value extends = (*part.element)["extends"];
    const bool patchesItself = !definition.parts.empty() && sameWord(extends.text(), definition.name);
    if (extends && !patchesItself) {
        definition.extends = extends;
        definition.parts.clear();
    }
    definition.parts.push_back(part);
}

Catalogue<Definition> gather(const std::vector<Part>& parts) {
    std::vector<Definition> definitions;
    std::map<std::string, std::size_t> indices;
    for (const Part& part : parts) {
        part.element->allowAttributes({"name", "extends"});
        const auto name = part.element->required("name").word();
        if (!name) continue;
        const auto [entry, isNew] = indices.try_emplace(lowered(*name), definitions.size());
        if (isNew) definitions.push_back({*name});
        addPart(definitions[entry->second], part);
    }
    Catalogue<Definition> catalogue;
    for (Definition& definition : definitions) catalogue.add(std::move(definition));
    return catalogue;
}

}  // namespace

Databases::Databases(const Mods& mods, Problems& problems) {
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        for (const auto& file : mods.filesIn(layer, "databases", ".xml")) {
            if (!mods.holds(file)) {
                problems.error({file}, fmt::format("this link {}", leavesTheMods));
                continue;
            }
            auto document = xml::Document::load(file, problems);
            if (!document || !document->root().hasReadableFormat(databaseFormat)) {
                isWhole_ = false;
                continue;
            }
            document->root().allow({"format"}, definitionElements);
            files_.push_back({std::move(*document), layer});
        }
    }
}

std::vector<Part> Databases::partsNamed(std::string_view element) const {
    std::vector<Part> parts;
    for (const File& file : files_) {
        for (const xml::Element& child : file.document.root().children()) {
            if (child.is(element)) parts.push_back({&child, file.layer});
        }
    }
    return parts;
}

std::vector<Definition> Databases::parentsFirst(std::string_view element) const {
    enum class Visit : std::uint8_t { NotYet, Underway, Done };
    Catalogue<Definition> all = gather(partsNamed(element));
    all.isWhole = isWhole_;
    std::vector<Visit> visits(all.size(), Visit::NotYet);
    std::vector<Definition> ordered;
    for (std::int32_t first = 0; first < all.size(); ++first) {
        // A loop, as a chain of `extends` may be longer than the stack is deep.
        std::vector<Id<Definition>> chain;
        Id<Definition> next{first};
        while (next && visits[next.index] == Visit::NotYet) {
            visits[next.index] = Visit::Underway;
            chain.push_back(next);
            next = lookUp(all, all[next].extends, element);
        }
        if (chain.empty()) continue;
        const Definition& eldest = all[chain.back()];
        const bool isCircle = next && visits[next.index] == Visit::Underway;
        if (isCircle) eldest.extends.error(fmt::format("{} ends up extending itself", inQuotes(eldest.name)));
        const std::size_t eldestAt = ordered.size();
        for (auto id = chain.rbegin(); id != chain.rend(); ++id) {
            visits[id->index] = Visit::Done;
            ordered.push_back(all[*id]);
        }
        ordered[eldestAt].isSound = !eldest.extends || (next && !isCircle);
    }
    return ordered;
}

}  // namespace cresset
