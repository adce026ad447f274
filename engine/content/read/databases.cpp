#include "content/read/databases.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "content/read/fields.hpp"
#include "formats/formats.hpp"

namespace cresset {

namespace {

void addPart(Definition& definition, const Part& part) {
    if (!definition.parts.empty() && definition.parts.back().layer == part.layer) {
        const Location first = definition.parts.back().element->location();
        part.element->error(fmt::format("{} is defined twice in one mod; the first is at {}:{}",
                                        inQuotes(definition.name), first.file.filename().string(), first.line));
        return;
    }
    definition.removal = nullptr;
    const xml::Value extends = (*part.element)["extends"];
    const bool patchesItself = !definition.parts.empty() && sameWord(extends.text(), definition.name);
    if (extends && !patchesItself) {
        definition.extends = extends;
        definition.parts.clear();
    }
    definition.parts.push_back(part);
    if (const xml::Value title = part.element->childText("title")) definition.title = title.text();
}

void remove(Catalogue<Definition>& all, const xml::Element& removal, std::string_view name) {
    if (const Id<Definition> id = all.find(name)) {
        all[id].removal = &removal;
    } else if (all.isWhole && removal.text().hasRoomForWarning()) {
        removal["name"].warning(fmt::format("there is no {} {} to remove{}", lowered(removal.name()), inQuotes(name),
                                            hintAmong(all, name)));
    }
}

Catalogue<Definition> gather(const std::vector<Part>& parts, bool isWhole) {
    Catalogue<Definition> all;
    all.isWhole = isWhole;
    all.reserve(parts.size());
    for (const Part& part : parts) {
        const auto name = (*part.element)["name"].word();
        if (!name) continue;
        if (isRemoval(*part.element)) {
            remove(all, *part.element, *name);
            continue;
        }
        const Id<Definition> known = all.find(*name);
        addPart(all[known ? known : all.add({*name})], part);
    }
    return all;
}

/// The folder in which a file with this root belongs, if that is another than `databases`.
std::optional<std::string_view> properFolderOf(const xml::Element& root) {
    const auto holds = [&](std::string_view name) {
        return std::ranges::any_of(root.children(), [&](const xml::Element& child) { return child.is(name); });
    };
    if (root.is("level") && holds("grid")) return "maps";
    if ((root.is("model") || root.is("surface")) && holds("material")) return "gfx/models";
    return std::nullopt;
}

}  // namespace

void NewDefinition::reportLack(std::string_view what) const {
    const std::string_view name = first["name"].text();
    std::vector<NameAndTitle> others;
    for (const Definition& fellow : first.text().hasRoomForError() ? fellows : fellows.first(0)) {
        if (!sameWord(fellow.name, name)) others.push_back(nameAndTitleOf(fellow));
    }
    std::string hint = hintAmong(others, name);
    if (!hint.empty()) hint.insert(1, " if this is a patch,");
    first.error(fmt::format("the new {} {} needs {}{}", lowered(first.name()), inQuotes(name), what, hint));
}

Databases::Databases(const Mods& mods, Problems& problems) : isWhole_(mods.isWhole()) {
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        for (const auto& file : mods.filesIn(layer, "databases", ".xml")) {
            if (!mods.holds(file)) {
                problems.error({file}, fmt::format("this link {}", leavesTheMods));
            } else if (auto document = xml::Document::load(mods.open(file), problems)) {
                addFile(std::move(*document), layer);
            } else {
                isWhole_ = false;
            }
        }
    }
}

void Databases::addFile(xml::Document document, Layer layer) {
    const xml::Element& root = document.root();
    if (const auto folder = properFolderOf(root)) {
        return root.warning(fmt::format("this {} does nothing here: it belongs in {}/", lowered(root.name()), *folder));
    }
    const xml::Format& format = formats::named("database");
    if (!document.conformTo(format)) {
        isWhole_ = false;
        return;
    }
    const bool isLoneDefinition = &root.form() != format.roots.front();
    for (const xml::Element& element : isLoneDefinition ? std::span(&root, 1) : root.children()) {
        parts_[element.form().name()].push_back({&element, layer});
    }
    documents_.push_back(std::move(document));
}

std::vector<Part> Databases::partsNamed(std::string_view element) const {
    const auto found = parts_.find(element);
    return found == parts_.end() ? std::vector<Part>{} : found->second;
}

const std::vector<Definition>& Databases::parentsFirst(std::string_view element) const {
    const auto [known, isNew] = ordered_.try_emplace(element);
    if (isNew) known->second = ordered(element);
    return known->second;
}

std::vector<Definition> Databases::ordered(std::string_view element) const {
    enum class Visit : std::uint8_t { NotYet, Underway, Done };
    Catalogue<Definition> all = gather(partsNamed(element), isWhole_);
    std::vector<Visit> visits(all.size(), Visit::NotYet);
    std::vector<Definition> result;
    result.reserve(all.size());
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
        const std::size_t eldestAt = result.size();
        for (auto id = chain.rbegin(); id != chain.rend(); ++id) {
            visits[id->index] = Visit::Done;
            result.push_back(all[*id]);
        }
        result[eldestAt].isSound = !eldest.extends || (next && !isCircle);
    }
    return result;
}

}  // namespace cresset
