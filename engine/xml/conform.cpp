#include "xml/conform.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "base/text.hpp"
#include "xml/advice.hpp"

namespace cresset::xml {
namespace {

const Form* formOfRoot(const Element& root, const Format& format) {
    if (format.takesAnyRoot) {
        // A file of one definition needs no element round it.
        const Form* definition = format.roots.front()->child(root.name());
        return definition != nullptr && root["name"] ? definition : format.roots.front();
    }
    std::vector<std::string> wanted;
    for (const Form* form : format.roots) {
        if (form->isNamed(root.name())) return form;
        wanted.push_back(fmt::format("<{}>", form->name()));
    }
    root.error(fmt::format("this is no {}: it starts with {}, not {}", format.name, inQuotes(root.name()),
                           fmt::join(wanted, " or ")));
    return nullptr;
}

bool hasReadableVersion(const Element& root, int newest) {
    const Value format = root["format"];
    if (!format) return true;
    const auto version = format.integer(1, std::numeric_limits<int>::max());
    if (version > newest) {
        format.error(fmt::format("format {} needs a newer Cresset; this one reads up to format {}", *version, newest));
    }
    return version && *version <= newest;
}

void warnOfStrayText(const Element& element, const Form& form) {
    if (form.type) return;
    const Value text = element.text();
    if (text.text().empty() || !text.hasRoomForWarning()) return;
    const Value line = element.lines().front();
    std::vector<std::string_view> names;
    names.reserve(form.attributes.size());
    for (const Form* attribute : form.attributes) names.push_back(attribute->name());
    constexpr std::size_t mostNames = 6;
    const bool namesThem = form.children.empty() && !names.empty() && names.size() <= mostNames;
    line.warning(fmt::format("<{}> takes no text, so {} does nothing{}", element.name(), inQuotes(line.text()),
                             namesThem ? fmt::format("; it has the attributes {}", fmt::join(names, ", ")) : ""));
}

}  // namespace

bool Conformer::conform(Element& root, const Format& format) {
    const Form* form = formOfRoot(root, format);
    if (form == nullptr || !hasReadableVersion(root, format.version)) return false;
    const auto isVersion = [](const Value& value) { return sameWord(value.name(), "format"); };
    std::span<Value>& attributes = root.attributes_;
    attributes = {attributes.begin(), std::remove_if(attributes.begin(), attributes.end(), isVersion)};
    Conformer(format.takesAnyRoot ? *format.roots.front() : *form).conformElement(root, *form);
    return true;
}

void Conformer::conformElement(Element& element, const Form& form) const {
    element.form_ = &form;
    if (form.takesAnything) return;
    conformAttributes(element);
    conformChildren(element);
    warnOfStrayText(element, form);
    element.names_ = 0;
    for (const Value& value : element.attributes_) element.names_ |= Element::bitOf(value.name());
    for (const Element& child : element.children_) element.names_ |= Element::bitOf(child.name());
}

void Conformer::conformAttributes(Element& element) {
    std::size_t kept = 0;
    for (Value& value : element.attributes_) {
        if (keepsAttribute(element, value)) element.attributes_[kept++] = value;
    }
    element.attributes_ = element.attributes_.first(kept);
    for (const Form* attribute : element.form_->attributes) {
        if (attribute->isRequired) element.required(attribute->name());
    }
}

bool Conformer::keepsAttribute(const Element& element, Value& value) {
    const Form* form = element.form_->attribute(value.name());
    if (form == nullptr) {
        if (!element.form_->takesAnyAttribute) warnOfUnknownAttribute(element, value);
        return element.form_->takesAnyAttribute;
    }
    if (sameWord(value.name(), form->otherSpelling)) {
        if (element[form->name()]) {
            value.error(fmt::format("{} is given twice, in two spellings", inQuotes(form->name())));
            return false;
        }
        value.name_ = form->name();
    }
    value.type_ = &*form->type;
    return true;
}

void Conformer::conformChildren(Element& element) const {
    std::size_t kept = 0;
    for (Element& child : element.children_) {
        if (keepsChild(element, element.children_.first(kept), child)) element.children_[kept++] = child;
    }
    element.children_ = element.children_.first(kept);
    for (const Form* child : element.form_->children) {
        if (!child->isRequired || element.child(child->name()) != nullptr) continue;
        element.error(fmt::format("the {} has no <{}>", lowered(element.name()), child->name()));
    }
}

bool Conformer::keepsChild(const Element& parent, std::span<const Element> earlier, Element& child) const {
    const Form* form = parent.form_->child(child.name());
    if (form == nullptr) {
        if (!child.text().hasRoomForWarning()) return false;
        child.warning(fmt::format("unknown element <{}> in <{}>{}", child.name(), parent.name(),
                                  adviceOnElement(*parent.form_, root_, child.name(), child.text().text())));
        return false;
    }
    if (sameWord(child.name(), form->otherSpelling)) child.name_ = form->name();
    // Past the limit of errors the search stops, as a flood of repeats among many others would take quadratic time.
    if (!form->repeats && child.source_->hasRoomFor(Severity::Error)) {
        const auto isSame = [&](const Element& other) { return other.form_ == form && other.is(child.name()); };
        if (const auto first = std::ranges::find_if(earlier, isSame); first != earlier.end()) {
            child.error(fmt::format("a second <{}>; the first is on line {}", child.name(), first->line()));
            return false;
        }
    }
    conformElement(child, *form);
    return true;
}

}  // namespace cresset::xml
