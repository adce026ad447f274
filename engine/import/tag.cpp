#include "import/tag.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "xml/escapes.hpp"

namespace cresset::foreign {

namespace {

/// Two hyphens in a row may not stand in a comment.
std::string commentText(std::string text) {
    for (std::size_t at = text.find("--"); at != std::string::npos; at = text.find("--", at)) text[at + 1] = '~';
    return text;
}

void writeTag(const Tag& tag, const std::string& indent, std::string& out) {
    if (tag.name.empty()) {
        out += fmt::format("\n{}<!-- {} -->\n", indent, commentText(xml::escaped(tag.text)));
        return;
    }
    out += indent + '<' + tag.name;
    for (const auto& [name, value] : tag.attributes) out += fmt::format(" {}=\"{}\"", name, xml::escaped(value));
    if (tag.text.empty() && tag.children.empty()) {
        out += "/>\n";
    } else if (tag.children.empty() && tag.text.find('\n') == std::string::npos) {
        out += fmt::format(">{}</{}>\n", xml::escaped(tag.text), tag.name);
    } else {
        out += ">\n";
        for (const std::string_view line : split(tag.text, "\n")) out += indent + "  " + xml::escaped(line) + '\n';
        for (const Tag& child : tag.children) writeTag(child, indent + "  ", out);
        out += fmt::format("{}</{}>\n", indent, tag.name);
    }
}

}  // namespace

Tag& Tag::set(std::string attribute, std::string_view value) {
    if (!value.empty()) attributes.emplace_back(std::move(attribute), value);
    return *this;
}

Tag& Tag::set(std::string attribute, int value) { return set(std::move(attribute), std::to_string(value)); }
Tag& Tag::set(std::string attribute, double value) { return set(std::move(attribute), decimalText(value)); }
Tag& Tag::set(std::string attribute, Direction value) { return set(std::move(attribute), nameOf(value)); }
Tag& Tag::set(std::string attribute, Rgba value) { return set(std::move(attribute), colourText(value)); }

Tag& Tag::at(Cell cell) { return set("x", cell.x).set("y", cell.y); }

Tag& Tag::add(std::string child, std::string childText) {
    return children.emplace_back(Tag{std::move(child), std::move(childText)});
}

std::string decimalText(double number) {
    std::string text = fmt::format("{:.3f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string colourText(Rgba colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b); }

std::string xmlText(const Tag& root) {
    std::string text;
    writeTag(root, "", text);
    return text;
}

}  // namespace cresset::foreign
