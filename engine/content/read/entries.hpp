// How a definition's lists take in a patch: a new entry is added, one with a known name is changed, <remove> takes out.
#pragma once

#include <algorithm>

#include "content/read/fields.hpp"

namespace cresset {

inline constexpr std::size_t entryLimit = 16;

template <class Entry>
auto findEntry(std::vector<Entry>& entries, std::string_view name) {
    return std::ranges::find_if(entries, [&](const Entry& each) { return !name.empty() && sameWord(each.name, name); });
}

/// The entry that `element` names, or else a new one at `place`. Null, with an error, if there is no room for it.
template <class Entry>
Entry* entryFor(std::vector<Entry>& entries, const xml::Element& element, std::size_t place) {
    const std::string name = element["name"].word().value_or("");
    if (sameWord(name, "all")) element["name"].error(R"(the name "all" is kept for <remove>)");
    if (const auto old = findEntry(entries, name); old != entries.end()) return &*old;
    if (entries.size() < entryLimit)
        return &*entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(place), {name});
    element.error(fmt::format("past the limit of {} <{}> elements for a monster", entryLimit, lowered(element.name())));
    return nullptr;
}

/// An entry with a new name is added, which is not what a misspelt patch wants. Numbered ones are alike on purpose.
template <class Entry>
void warnOfNearName(std::vector<Entry>& entries, const xml::Value& name) {
    if (!name || findEntry(entries, name.text()) != entries.end()) return;
    if (name.text().find_first_of("0123456789") != std::string_view::npos) return;
    std::vector<std::string_view> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) names.push_back(entry.name);
    constexpr std::size_t tellingLength = 4;
    const std::string hint = name.text().size() < tellingLength ? "" : didYouMean(name.text(), names);
    if (!hint.empty()) name.warning(fmt::format("{} is added as a new one{}", inQuotes(name.text()), hint));
}

/// `name` is an attribute of <remove>, and may be absent.
template <class Entry>
void removeEntry(std::vector<Entry>& entries, const xml::Value& name) {
    if (!name) return;
    if (sameWord(name.text(), "all")) return entries.clear();
    if (const auto old = findEntry(entries, name.text()); old != entries.end()) {
        entries.erase(old);
        return;
    }
    std::vector<std::string_view> names{"all"};
    for (const Entry& entry : entries) {
        if (!entry.name.empty()) names.push_back(entry.name);
    }
    name.warning(fmt::format("it has no {} named {} to remove{}", lowered(name.name()), inQuotes(name.text()),
                             didYouMean(name.text(), names)));
}

}  // namespace cresset
