#include "xml/element.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

bool isAmong(std::string_view name, Names names) {
    return std::ranges::any_of(names, [&](std::string_view known) { return sameWord(name, known); });
}

}  // namespace

bool Element::is(std::string_view name) const { return sameWord(name_, name); }

Value Element::operator[](std::string_view attribute) const {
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
    const Element* found = nullptr;
    for (const Element& candidate : children_) {
        if (!candidate.is(name)) continue;
        if (found == nullptr) {
            found = &candidate;
        } else {
            candidate.error(fmt::format("a second <{}>; the first is on line {}", name, found->location().line));
        }
    }
    return found;
}

Value Element::childText(std::string_view name) const {
    const Element* found = child(name);
    if (found == nullptr) return {};
    found->allow({});
    return found->text();
}

std::vector<Value> Element::lines() const {
    std::vector<Value> result;
    for (const std::string_view line : split(text_, "\n")) {
        const auto start = static_cast<std::size_t>(line.data() - text_.data());
        const TextOrigin origin = *(std::ranges::upper_bound(textOrigins_, start, {}, &TextOrigin::inText) - 1);
        result.emplace_back(*source_, name_, line, origin.inSource + start - origin.inText);
    }
    return result;
}

void Element::allow(Names attributes, Names children) const {
    allowAttributes(attributes);
    allowChildren(children);
}

void Element::allowAttributes(Names attributes) const {
    for (const Value& value : attributes_) {
        if (isAmong(value.name(), attributes)) continue;
        if (!source_->hasRoomFor(Severity::Warning)) return;
        value.warning(fmt::format("unknown attribute {} on <{}>{}", inQuotes(value.name()), name_,
                                  didYouMean(value.name(), attributes)));
    }
}

void Element::allowChildren(Names children) const {
    for (const Element& element : children_) {
        if (isAmong(element.name_, children)) continue;
        if (!source_->hasRoomFor(Severity::Warning)) return;
        element.warning(
            fmt::format("unknown element <{}> in <{}>{}", element.name_, name_, didYouMean(element.name_, children)));
    }
}

bool Element::hasReadableFormat(int newest) const {
    const Value format = (*this)["format"];
    if (!format) return true;
    const auto version = format.integer(1, std::numeric_limits<int>::max());
    if (version > newest) {
        format.error(fmt::format("format {} needs a newer Cresset; this one reads up to format {}", *version, newest));
    }
    return version && *version <= newest;
}

}  // namespace cresset::xml
