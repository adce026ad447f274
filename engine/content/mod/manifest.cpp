#include "content/mod/manifest.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

/// Without the zeros at its end, so that 1.2 and 1.2.0 are equal. None if it is no version.
std::optional<std::vector<int>> numbersOfVersion(std::string_view version) {
    std::vector<int> numbers;
    for (const std::string_view part : split(version.substr(0, version.find('-')), ".")) {
        const std::optional<int> number = parseNumber<int>(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.empty()) return std::nullopt;
    while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
    return numbers;
}

std::string readModVersion(const xml::Value& value) {
    if (!value || numbersOfVersion(value.text())) return std::string(value.text());
    value.mustBe("numbers with dots between them, such as 1.2");
    return {};
}

class NeedChecker {
public:
    NeedChecker(std::span<const ModManifest> mods, Problems& problems) : mods_(mods), problems_(problems) {}

    void check(const ModManifest& mod, const ModNeed& need) {
        const Result<void> met = meet(mod, need);
        if (!met) problems_.error(need.location, met.error());
    }

private:
    const ModManifest* find(std::string_view name) const {
        const auto found = std::ranges::find_if(mods_, [&](const ModManifest& mod) { return mod.isNamed(name); });
        return found == mods_.end() ? nullptr : &*found;
    }

    Result<void> meet(const ModManifest& mod, const ModNeed& need) const {
        const ModManifest* needed = find(need.name);
        const std::string name = inQuotes(need.name);
        if (needed == nullptr) {
            std::vector<std::string_view> names;
            for (const ModManifest& other : mods_.subspan(1)) {
                if (&other != &mod) names.emplace_back(other.names.front());
            }
            const std::string guess = didYouMean(need.name, names);
            return failure("this needs the mod {}, which is not loaded{}", name,
                           guess.empty() ? "; put it before this one" : guess);
        }
        if (needed == &mod) return failure("this mod needs itself");
        if (std::vector<const ModManifest*> way; leadsTo(*needed, mod, way)) {
            std::string circle = inQuotes(mod.names.front());
            for (const ModManifest* link : way)
                circle += fmt::format(" needs {}, which", inQuotes(link->names.front()));
            return failure("these mods need each other in a circle: {} needs {}", circle, inQuotes(mod.names.front()));
        }
        if (needed > &mod) return failure("this needs the mod {}, which comes after it; put that one first", name);
        if (need.leastVersion.empty() || numbersOfVersion(needed->version) >= numbersOfVersion(need.leastVersion))
            return {};
        return failure("this needs version {} or later of the mod {}, which {}", need.leastVersion, name,
                       needed->version.empty() ? "states no version" : "is version " + needed->version);
    }

    /// If so, `way` has the mods from `from` on that lead there.
    bool leadsTo(const ModManifest& from, const ModManifest& goal, std::vector<const ModManifest*>& way) const {
        std::map<const ModManifest*, const ModManifest*> reachedFrom{{&from, nullptr}};
        for (std::vector open{&from}; !open.empty();) {
            const ModManifest* at = open.back();
            open.pop_back();
            for (const ModNeed& need : at->needs) {
                const ModManifest* next = find(need.name);
                if (next == &goal) {
                    for (; at != nullptr; at = reachedFrom[at]) way.insert(way.begin(), at);
                    return true;
                }
                if (next != nullptr && reachedFrom.emplace(next, at).second) open.push_back(next);
            }
        }
        return false;
    }

    std::span<const ModManifest> mods_;
    Problems& problems_;
};

}  // namespace

bool ModManifest::isNamed(std::string_view name) const {
    return std::ranges::any_of(names, [&](const std::string& own) { return sameWord(own, name); });
}

ModManifest readManifest(const fs::path& path, const FileTree& tree, Problems& problems) {
    ModManifest manifest;
    for (const fs::path& holder : {path, tree.root()}) {
        const fs::path name = ownNameOf(holder);
        manifest.names.push_back(sameWord(name.extension().native(), ".zip") ? name.stem() : name);
    }
    manifest.title = manifest.names.front();
    const std::optional<FileHandle> file = tree.file(manifestName);
    const auto document = file ? xml::Document::load(*file, formats::named("mod"), problems) : std::nullopt;
    if (!document) return manifest;

    const xml::Element& root = document->root();
    if (const auto name = root["name"].word()) manifest.names.insert(manifest.names.begin(), *name);
    const std::string title = root.childText("title").onOneLine();
    manifest.title = title.empty() ? manifest.names.front() : title;
    manifest.version = readModVersion(root.childText("version"));
    manifest.author = root.childText("author").onOneLine();
    manifest.about = root.childText("about").onOneLine();
    for (const xml::Element& child : root.children()) {
        if (!child.is("needs")) continue;
        if (const auto name = child["mod"].word())
            manifest.needs.push_back({*name, readModVersion(child["version"]), child.location()});
    }
    return manifest;
}

bool checkNeeds(std::span<const ModManifest> mods, Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    NeedChecker checker(mods, problems);
    for (const ModManifest& mod : mods) {
        for (const ModNeed& need : mod.needs) checker.check(mod, need);
    }
    return problems.errorCount() == errorsBefore;
}

}  // namespace cresset
