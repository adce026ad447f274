#include "xml/advice.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

using Forms = std::vector<const Form*>;

const Form* formMistakenFor(const Forms& forms, std::string_view name) {
    for (const Form* form : forms) {
        const auto isName = [&](std::string_view slip) { return sameWord(slip, name); };
        if (std::ranges::any_of(form->mistakenFor, isName)) return form;
    }
    return nullptr;
}

std::string nearestOf(const Forms& forms, std::string_view name) {
    if (const Form* meant = formMistakenFor(forms, name)) return fmt::format(R"(; did you mean "{}"?)", meant->name());
    std::vector<std::string_view> names;
    for (const Form* form : forms) names.insert(names.end(), form->names.begin(), form->names.end());
    return didYouMean(name, names);
}

std::string_view sampleOf(std::string_view text) {
    constexpr std::size_t longest = 40;
    return text.empty() || text.size() > longest ? "..." : text;
}

/// The elements that may hold one of this name, those nearest to the root first.
std::vector<std::string> homesOf(const Form& root, std::string_view name) {
    std::vector<std::string> homes;
    Forms queue{&root};
    std::set<const Form*> seen{&root};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Form& form = *queue[next];
        if (form.child(name) != nullptr) {
            if (&form == &root) return {"the root element"};
            homes.push_back(fmt::format("<{}>", form.name()));
        }
        for (const Form* child : form.children) {
            if (seen.insert(child).second) queue.push_back(child);
        }
    }
    return homes;
}

}  // namespace

std::string adviceOnAttribute(const Form& owner, std::string_view name, std::string_view text) {
    const Form* child = owner.child(name);
    if (child == nullptr) {
        if (std::string nearest = nearestOf(owner.attributes, name); !nearest.empty()) return nearest;
        child = formMistakenFor(owner.children, name);
    }
    if (child == nullptr) return {};
    if (!child->type) return fmt::format("; it is an element of its own: <{} .../>", child->name());
    return fmt::format("; write it inside, as <{0}>{1}</{0}>", child->name(), sampleOf(text));
}

std::string adviceOnElement(const Form& owner, const Form& root, std::string_view name, std::string_view text) {
    constexpr std::size_t mostHomes = 3;
    if (const Form* attribute = owner.attribute(name)) {
        return fmt::format(R"(; write it as an attribute: {}="{}")", attribute->name(), sampleOf(text));
    }
    std::vector<std::string> homes = homesOf(root, name);
    if (homes.empty() || formMistakenFor(owner.children, name) != nullptr) return nearestOf(owner.children, name);
    homes.resize(std::min(homes.size(), mostHomes));
    return fmt::format("; it belongs in {}", fmt::join(homes, " or "));
}

}  // namespace cresset::xml
