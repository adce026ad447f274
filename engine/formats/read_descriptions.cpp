#include "formats/read_descriptions.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace cresset::formats {
namespace {

using Kind = xml::ValueType::Kind;

void readRange(xml::ValueType& type, const xml::Value& range, Kind kind) {
    const auto ends = range.numbers(2, 2);
    if (!ends) return;
    type.kind = kind;
    type.low = ends->front();
    type.high = ends->back();
}

/// Adds to `whole` the fields of `part`, and of the sets that it shares.
void gatherFields(xml::Form& whole, const xml::Form& part) {
    whole.attributes.insert(whole.attributes.end(), part.ownAttributes.begin(), part.ownAttributes.end());
    whole.children.insert(whole.children.end(), part.ownChildren.begin(), part.ownChildren.end());
    for (const xml::Form* set : part.shares) gatherFields(whole, *set);
}

}  // namespace

DescribedFormats::DescribedFormats(const std::vector<Description>& descriptions) {
    for (const auto& [file, text] : descriptions) {
        if (auto document = xml::Document::parse(text, file, problems_)) {
            readFile(documents_.emplace_back(std::move(*document)).root());
        }
    }
    if (const auto found = problems_.sorted(); !found.empty()) throw std::logic_error(describe(found.front()));
    for (xml::Form& form : forms_) {
        gatherFields(form, form);
        form.makeIndex();
    }
}

void DescribedFormats::readFile(const xml::Element& root) {
    root.allow({}, {"type", "set", "format"});
    // All the sets of a file are named first, as a part may hold parts.
    for (const xml::Element& element : root.children()) {
        if (!element.is("set")) continue;
        const std::string_view name = element.required("name").text();
        xml::Form& set = forms_.emplace_back(xml::Form{.names = {name}, .about = element.text().onOneLine()});
        if (!sets_.try_emplace(name, &set).second) element.error("this name is taken");
    }
    for (const xml::Element& element : root.children()) {
        const std::string_view name = element.required("name").text();
        if (element.is("type")) {
            element.allow({"name", "is", "integer", "number", "count", "choice", "pattern", "label"});
            xml::ValueType type = readType(element).value_or(xml::ValueType{});
            if (element["label"]) type.label = element["label"].text();
            types_[name] = std::move(type);
        } else if (element.is("set")) {
            element.allowAttributes({"name", "with"});
            readMembers(*sets_[name], element);
        } else {
            readFormat(element);
        }
    }
}

void DescribedFormats::readFormat(const xml::Element& element) {
    element.allow({"name", "version", "any_root"}, {"element"});
    xml::Format format{.name = element["name"].text(),
                       .about = element.text().onOneLine(),
                       .version = element.required("version").integer().value_or(1),
                       .takesAnyRoot = element["any_root"].flag().value_or(false)};
    for (const xml::Element& root : element.children()) format.roots.push_back(&readField(root));
    formats_.push_back(std::move(format));
}

const xml::Form& DescribedFormats::readField(const xml::Element& element) {
    element.allowAttributes({"name", "also", "not", "default", "required", "many", "open", "with", "is", "integer",
                             "number", "count", "choice", "pattern"});
    const auto open = element["open"].oneOf({"attributes", "all"});
    xml::Form& form = forms_.emplace_back(xml::Form{.names = split(element.required("name").text()),
                                                    .otherSpelling = element["also"].text(),
                                                    .mistakenFor = split(element["not"].text()),
                                                    .about = element.text().onOneLine(),
                                                    .usual = element["default"].text(),
                                                    .type = readType(element),
                                                    .isRequired = element["required"].flag().value_or(false),
                                                    .repeats = element["many"].flag().value_or(false),
                                                    .takesAnyAttribute = open.has_value(),
                                                    .takesAnything = open == 1U});
    if (form.about.empty()) element.error("this needs a few words on what it means");
    if (element.is("attribute") && !form.type) element.error("an attribute needs a type");
    readMembers(form, element);
    return form;
}

void DescribedFormats::readMembers(xml::Form& form, const xml::Element& element) {
    element.allowChildren({"attribute", "element"});
    for (const std::string_view name : split(element["with"].text())) {
        if (const auto set = sets_.find(name); set != sets_.end()) {
            form.shares.push_back(set->second);
        } else {
            element.error(fmt::format("no set {}", inQuotes(name)));
        }
    }
    for (const xml::Element& child : element.children()) {
        (child.is("attribute") ? form.ownAttributes : form.ownChildren).push_back(&readField(child));
    }
}

std::optional<xml::ValueType> DescribedFormats::readType(const xml::Element& element) const {
    const xml::Value named = element["is"];
    if (!named && !element["integer"] && !element["number"] && !element["choice"]) return std::nullopt;
    xml::ValueType type;
    if (const auto known = types_.find(named.text()); known != types_.end()) {
        type = known->second;
    } else {
        constexpr std::array builtIn{Kind::Text, Kind::Flag, Kind::Colour, Kind::Direction};
        if (const auto index = named.oneOf({"text", "flag", "colour", "direction"})) type.kind = builtIn.at(*index);
    }
    readRange(type, element["integer"], Kind::Integer);
    readRange(type, element["number"], Kind::Number);
    if (const auto count = element["count"].numbers(1, 2)) {
        type.fewest = static_cast<std::size_t>(count->front());
        type.most = static_cast<std::size_t>(count->back());
    }
    if (element["choice"]) type = {.kind = Kind::Choice, .choices = split(element["choice"].text())};
    if (element["pattern"]) type.pattern = element["pattern"].text();
    return type;
}

}  // namespace cresset::formats
