#include "saves/field_reader.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "saves/stored_text.hpp"

namespace cresset {

FieldReader::FieldReader(const xml::Element& game) { frames_.push_back(frameFor(game, 0, "/game")); }

Leftovers FieldReader::finish() {
    setAside(frames_.back());
    return std::move(frames_.back().leftovers);
}

void FieldReader::number(std::string_view name, std::int64_t& value, NumberRange range) {
    const xml::Value given = attribute(name);
    const std::optional<std::int64_t> parsed = parseNumber<std::int64_t>(given.text());
    value = std::clamp(parsed.value_or(range.usual), range.low, range.high);
    if (given && parsed != value) {
        given.warning(fmt::format("{} must be a whole number from {} to {}, not {}; it is now {}", name, range.low,
                                  range.high, inQuotes(given.text()), value));
    }
}

void FieldReader::choice(std::string_view name, int& index, std::span<const std::string_view> choices, int usual) {
    index = usual;
    const xml::Value given = attribute(name);
    if (!given) return;
    const std::string word = storedText(given);
    const auto found = std::ranges::find_if(choices, [&](std::string_view each) { return sameWord(each, word); });
    if (found == choices.end()) return given.warning(fmt::format("{} can't be {}; it is reset", name, inQuotes(word)));
    index = static_cast<int>(found - choices.begin());
}

void FieldReader::reference(std::string_view name, int& index, const Vocabulary& names, Need need) {
    const xml::Value given = attribute(name);
    const std::string word = storedText(given);
    index = given ? names.find(word) : -1;
    Frame& frame = frames_.back();
    if (need == Need::Optional) return;
    if (index >= 0) {
        frame.path += fmt::format(":{}", names.nameOf(index));
        return;
    }
    frame.isUnknown = true;
    if (frame.isKeyed) {
        return frame.element->warning(
            fmt::format("there is no {} {} now, so this is as its level has it", name, inQuotes(word)));
    }
    const auto [missed, isNew] = missed_.insert(fmt::format("{} {}", name, inQuotes(word)));
    if (isNew) frame.element->warning(fmt::format("there is no {} now; the save keeps it until there is", *missed));
}

void FieldReader::text(std::string_view name, std::string& value) { value = storedText(attribute(name)); }

void FieldReader::marks(std::string_view name, Grid<std::uint8_t>& cells) {
    const xml::Value given = attribute(name);
    Cell done;  // Runs come in order, so none can go over a cell twice.
    for (const std::string_view run : split(given.text())) {
        const std::size_t plus = run.find('+');
        const auto first = parsePair(run.substr(0, plus), ",");
        const auto length = parseNumber<int>(run.substr(plus + 1));
        if (!first || !length || !cells.contains({first->first, first->second}) || first->second < done.y) continue;
        done = {std::max(first->first, first->second == done.y ? done.x : 0), first->second};
        for (; done.x < cells.width() && done.x - first->first < *length; ++done.x) cells[done] = 1;
    }
}

std::size_t FieldReader::rowCount(std::string_view name, std::size_t) { return positionsOf(name).size(); }

void FieldReader::enterPart(std::string_view name) {
    if (positionsOf(name).empty()) {
        frames_.emplace_back();
    } else {
        enterOnly(name, positionsOf(name));
    }
}

void FieldReader::enterRow(std::string_view name, std::size_t row) { enter(name, positionsOf(name)[row]); }

bool FieldReader::enterKeyed(std::string_view name, std::string_view key) {
    const std::span<const std::size_t> positions = positionsOf(fmt::format("{} {}", name, key));
    if (positions.empty()) return false;
    enterOnly(fmt::format("{}:{}", name, key), positions);
    frames_.back().isKeyed = true;
    frames_.back().attributesRead.emplace_back("key");
    return true;
}

bool FieldReader::leave() {
    Frame frame = std::move(frames_.back());
    frames_.pop_back();
    if (frame.element == nullptr) return true;
    Frame& owner = frames_.back();
    // The level's own takes the key, and one that was kept would be read in its place.
    owner.fates[frame.position] = frame.isUnknown && !frame.isKeyed ? Fate::Unknown : Fate::Read;
    if (frame.isUnknown) return false;
    frame.element->allowAttributes(frame.attributesRead);
    setAside(frame);
    for (auto& [path, leftovers] : frame.leftovers)
        std::ranges::move(leftovers, std::back_inserter(owner.leftovers[path]));
    return true;
}

void FieldReader::dropUnread(std::string_view name) {
    for (const std::size_t position : positionsOf(name)) {
        if (Fate& fate = frames_.back().fates[position]; fate == Fate::Unread) fate = Fate::Read;
    }
}

FieldReader::Frame FieldReader::frameFor(const xml::Element& element, std::size_t position, std::string path) {
    Frame frame{&element, position, std::move(path)};
    for (const xml::Element& child : element.children()) {
        const std::string key = child["key"] ? " " + storedText(child["key"]) : "";
        frame.positions[lowered(child.name()) + key].push_back(frame.fates.size());
        frame.fates.push_back(Fate::Unread);
    }
    return frame;
}

void FieldReader::setAside(Frame& frame) {
    std::vector<Leftover> surplus;
    for (std::size_t position = 0; position < frame.fates.size(); ++position) {
        if (frame.fates[position] == Fate::Read) continue;
        const xml::Element& child = frame.element->children()[position];
        const bool isSurplus = frame.fates[position] == Fate::Unread && !child["key"];
        (isSurplus ? surplus : frame.leftovers[frame.path]).push_back({position, elementText(child)});
        if (frame.fates[position] == Fate::Unknown) continue;
        const std::string key = child["key"] ? " " + inQuotes(storedText(child["key"])) : "";
        child.warning(fmt::format("there is no place for this {}{} now; the save keeps it", child.name(), key));
    }
    // These go last, so that a fifth champion never comes before one of the four.
    for (Leftover& each : surplus) {
        frame.leftovers[frame.path].push_back({std::numeric_limits<std::size_t>::max(), std::move(each.xml)});
    }
}

std::span<const std::size_t> FieldReader::positionsOf(std::string_view name) const {
    const auto found = frames_.back().positions.find(name);
    if (found == frames_.back().positions.end()) return {};
    return found->second;
}

void FieldReader::enter(std::string_view name, std::size_t position) {
    const Frame& owner = frames_.back();
    frames_.push_back(frameFor(owner.element->children()[position], position, fmt::format("{}/{}", owner.path, name)));
}

void FieldReader::enterOnly(std::string_view name, std::span<const std::size_t> positions) {
    Frame& owner = frames_.back();
    for (const std::size_t position : positions.subspan(1)) {
        const xml::Element& repeat = owner.element->children()[position];
        repeat.warning(fmt::format("this {} repeats an earlier one, and is dropped", repeat.name()));
        owner.fates[position] = Fate::Read;
    }
    enter(name, positions.front());
}

xml::Value FieldReader::attribute(std::string_view name) {
    Frame& frame = frames_.back();
    if (frame.element == nullptr) return {};
    frame.attributesRead.push_back(name);
    return (*frame.element)[name];
}

}  // namespace cresset
