// Reads what all mechanisms share: names, looks and starting states.

#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

/// What tells a mechanism with no name from the others, even after its file has been edited elsewhere.
std::string keyFor(const xml::Element& element, const Mechanism& mechanism) {
    const std::string what = lowered(element.name());
    if (element.is("wire")) return fmt::format("{} {}", what, lowered(element["when"].text()));
    const std::string key = fmt::format("{} {},{}", what, mechanism.cell.x, mechanism.cell.y);
    return mechanism.side ? fmt::format("{} {}", key, nameOf(*mechanism.side)) : key;
}

}  // namespace

Id<Mechanism> LevelDraft::add(Mechanism mechanism) {
    if (const int count = ++keyCounts[mechanism.key]; count > 1) mechanism.key += fmt::format(" #{}", count);
    return level.mechanisms.add(std::move(mechanism));
}

Id<Mechanism> LevelDraft::add(const xml::Element& element, Mechanism mechanism) {
    const auto name = signalName(element["name"]);
    mechanism.name = name.value_or("");
    mechanism.key = name ? lowered(*name) : keyFor(element, mechanism);
    const Origin origin = origins.emplace_back(Origin{add(std::move(mechanism)), &element});
    if (!name) return origin.id;
    if (const auto [first, isNew] = mechanisms.try_emplace(lowered(*name), origin); !isNew) {
        element["name"].error(fmt::format("there is a mechanism {} on line {} already", inQuotes(*name),
                                          first->second.element->location().line));
    }
    return origin.id;
}

Id<Mechanism> LevelDraft::install(const xml::Element& element, Mechanism mechanism) {
    if (const xml::Value look = element["look"]; !look) {
        if (!mechanism.fixture) mechanism.fixture = content.fixtures.find(element.name());
    } else {
        mechanism.fixture =
            sameWord(look.text(), "none") ? Id<FixtureKind>{} : lookUp(content.fixtures, look, "fixture");
    }
    if (mechanism.fixture && theme() != nullptr) {
        const std::string themed = fmt::format("{}_{}", theme()->name, content.fixtures[mechanism.fixture].name);
        if (const Id<FixtureKind> own = content.fixtures.find(themed)) mechanism.fixture = own;
    }
    const Cell cell = mechanism.cell;
    const Id<Mechanism> id = add(element, std::move(mechanism));
    level.mechanismCells.push_back({cell, id});
    return id;
}

bool startsOn(const xml::Element& element, std::string_view flag, bool byDefault) {
    if (!element["when"]) return element[flag].flag().value_or(byDefault);
    if (element[flag]) element[flag].warning(fmt::format(R"("{}" does nothing beside "when")", flag));
    return false;
}

std::optional<std::string> signalName(const xml::Value& name) {
    auto word = name.word();
    if (!word) return std::nullopt;
    if (word->find_first_of(" \t\r\n()") != std::string::npos) return name.mustBe("one word, with no brackets");
    constexpr auto reserved = std::to_array<std::string_view>({"and", "or", "not", "dead"});
    if (xml::Names(reserved).has(*word)) return name.mustBe("another word than and, or, not and dead");
    return word;
}

std::string textOf(const xml::Value& text) {
    std::string line = text.onOneLine();
    if (text && line.empty()) text.error(fmt::format("{} needs some text", text.name()));
    if (line.size() > levelTextLimit)
        text.error(fmt::format("this text is past the limit of {} bytes", levelTextLimit));
    return line;
}

}  // namespace cresset
