#include "xml/element.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "xml/advice.hpp"

namespace cresset::xml {

std::uint64_t Element::bitOf(std::string_view name) {
    if (name.empty()) return 0;
    constexpr unsigned caseBit = 0x20;
    const auto letter = [](char c) { return static_cast<unsigned char>(c) | caseBit; };
    return std::uint64_t{1} << (name.size() * 5 + letter(name.front()) * std::size_t{3} + letter(name.back())) % 64;
}

Value Element::operator[](std::string_view attribute) const {
    if ((names_ & bitOf(attribute)) == 0) return {};
    for (const Value& value : attributes_) {
        if (sameWord(value.name(), attribute)) return value;
    }
    return {};
}

Value Element::required(std::string_view attribute) const {
    const Value value = (*this)[attribute];
    if (!value) error(fmt::format("<{}> needs the attribute \"{}\"", name_, attribute));
    return value;
}

const Element* Element::child(std::string_view name) const {
    if ((names_ & bitOf(name)) == 0) return nullptr;
    const Element* found = nullptr;
    for (const Element& candidate : children_) {
        if (!candidate.is(name)) continue;
        if (form_ != nullptr && !form_->takesAnything) return &candidate;
        if (found == nullptr) {
            found = &candidate;
        } else {
            candidate.error(fmt::format("a second <{}>; the first is on line {}", name, found->line()));
        }
    }
    return found;
}

const Element* Element::firstChild(std::string_view name) const {
    const auto found = std::ranges::find_if(children_, [&](const Element& candidate) { return candidate.is(name); });
    return found == children_.end() ? nullptr : &*found;
}

Value Element::childText(std::string_view name) const {
    const Element* found = child(name);
    return found == nullptr ? Value{} : found->text();
}

Value Element::text() const {
    return {*source_, name_, text_, offset_, form_ != nullptr && form_->type ? &*form_->type : nullptr};
}

std::vector<Value> Element::lines() const {
    std::vector<Value> result;
    for (const std::string_view line : split(text_, "\n")) {
        result.emplace_back(*source_, name_, line, offsetInSource(line.data() - text_.data()));
    }
    return result;
}

std::size_t Element::offsetInSource(std::size_t inText) const {
    if (joined_ == nullptr) return text_.data() - source_->text().data() + inText;
    const auto origin = std::ranges::upper_bound(joined_->origins, inText, {}, &JoinedText::Origin::inText) - 1;
    return origin->inSource + inText - origin->inText;
}

void Element::allow(Names attributes, Names children) const {
    allowAttributes(attributes);
    allowChildren(children);
}

void Element::allowAttributes(Names attributes) const {
    for (const Value& value : attributes_) {
        if (attributes.has(value.name())) continue;
        if (!source_->hasRoomFor(Severity::Warning)) return;
        value.warning(fmt::format("unknown attribute {} on <{}>{}", inQuotes(value.name()), name_,
                                  didYouMean(value.name(), attributes)));
    }
}

void Element::allowChildren(Names children) const {
    for (const Element& element : children_) {
        if (children.has(element.name_)) continue;
        if (!source_->hasRoomFor(Severity::Warning)) return;
        element.warning(
            fmt::format("unknown element <{}> in <{}>{}", element.name_, name_, didYouMean(element.name_, children)));
    }
}

void warnOfUnknownAttribute(const Element& owner, const Value& value) {
    if (!value.hasRoomForWarning()) return;
    value.warning(fmt::format("unknown attribute {} on <{}>{}", inQuotes(value.name()), owner.name(),
                              adviceOnAttribute(owner.form(), value.name(), value.text())));
}

}  // namespace cresset::xml
