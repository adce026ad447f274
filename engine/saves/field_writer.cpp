#include "saves/field_writer.hpp"

#include "saves/stored_text.hpp"

namespace cresset {

FieldWriter::FieldWriter(Leftovers leftovers) : leftovers_(std::move(leftovers)), frames_{{"game", "/game"}} {}

std::string FieldWriter::finish() { return "  " + close() + "\n"; }

bool FieldWriter::hasLeftoversIn(std::string_view name, std::string_view key) const {
    const std::string path = fmt::format("{}/{}:{}", frames_.back().path, name, key);
    const auto next = leftovers_.lower_bound(path);
    return next != leftovers_.end() && next->first.starts_with(path);
}

void FieldWriter::number(std::string_view name, std::int64_t& value, NumberRange range) {
    if (value != range.usual) frames_.back().attributes += fmt::format(" {}=\"{}\"", name, value);
}

void FieldWriter::choice(std::string_view name, int& index, std::span<const std::string_view> choices, int usual) {
    if (index != usual) frames_.back().attributes += attributeText(name, choices[index]);
}

void FieldWriter::reference(std::string_view name, int& index, const Vocabulary& names, Need need) {
    if (index < 0) return;
    Frame& frame = frames_.back();
    frame.attributes += attributeText(name, names.nameOf(index));
    if (need == Need::Required) frame.path += fmt::format(":{}", names.nameOf(index));
}

void FieldWriter::text(std::string_view name, std::string& value) {
    if (!value.empty()) frames_.back().attributes += attributeText(name, value);
}

void FieldWriter::marks(std::string_view name, Grid<std::uint8_t>& cells) {
    std::string runs;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const int first = x;
            while (x < cells.width() && cells[{x, y}] != 0) ++x;
            if (x > first) runs += fmt::format("{}{},{}+{}", runs.empty() ? "" : " ", first, y, x - first);
        }
    }
    text(name, runs);
}

void FieldWriter::enterPart(std::string_view name) {
    frames_.push_back({name, fmt::format("{}/{}", frames_.back().path, name)});
}

void FieldWriter::enterRow(std::string_view name, std::size_t) {
    enterPart(name);
    frames_.back().isRow = true;
}

bool FieldWriter::enterKeyed(std::string_view name, std::string_view key) {
    enterPart(name);
    frames_.back().path += fmt::format(":{}", key);
    frames_.back().attributes = attributeText("key", key);
    return true;
}

bool FieldWriter::leave() {
    const std::string xml = close();
    if (xml.empty()) return true;
    addLeftovers(false);
    addChild(xml);
    return true;
}

void FieldWriter::addChild(std::string_view xml) {
    Frame& frame = frames_.back();
    frame.children.append(2 * (frames_.size() + 1), ' ').append(xml) += '\n';
    ++frame.childCount;
}

void FieldWriter::addLeftovers(bool areAllDue) {
    Frame& frame = frames_.back();
    const auto found = leftovers_.find(frame.path);
    if (found == leftovers_.end()) return;
    for (; frame.leftoversWritten < found->second.size(); ++frame.leftoversWritten) {
        const Leftover& leftover = found->second[frame.leftoversWritten];
        if (!areAllDue && leftover.position > frame.childCount) return;
        addChild(leftover.xml);
    }
    leftovers_.erase(found);
}

std::string FieldWriter::close() {
    addLeftovers(true);
    const std::string indent(2 * frames_.size(), ' ');
    const Frame frame = std::move(frames_.back());
    frames_.pop_back();
    if (!frame.children.empty()) {
        return fmt::format("<{0}{1}>\n{2}{3}</{0}>", frame.name, frame.attributes, frame.children, indent);
    }
    return frame.isRow || !frame.attributes.empty() ? fmt::format("<{}{}/>", frame.name, frame.attributes) : "";
}

}  // namespace cresset
