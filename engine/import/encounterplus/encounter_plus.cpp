#include "import/encounterplus/encounter_plus.hpp"

#include <deque>

#include "archive/zip.hpp"
#include "base/text.hpp"
#include "import/encounterplus/map.hpp"

namespace cresset::foreign {
namespace encounterplus {
namespace {

struct PlannedMap {
    const xml::Element* map = nullptr;
    Sketch sketch;
    std::vector<const xml::Element*> encounters;
};

std::vector<PlannedMap> planMaps(Import& import, const Package& package) {
    std::vector<PlannedMap> planned;
    for (const xml::Element* map : package.all("map")) {
        const std::string name(field(*map, "name").text());
        const std::string stem = import.claimStem(field(*map, "slug") ? field(*map, "slug").text() : name);
        planned.push_back({map, {.origin = map->location(), .stem = stem, .name = name}});
    }
    return planned;
}

/// The map with a marker for it; else the one that it is filed under or beside; else the only one.
PlannedMap* homeOf(const xml::Element& encounter, std::vector<PlannedMap>& maps) {
    const std::string_view parent = encounter["parent"].text();
    const auto claimOn = [&](const PlannedMap& planned) {
        const xml::Element& map = *planned.map;
        if (markerFor(encounter, map) != nullptr) return 3;
        if (parent.empty()) return 0;
        return sameWord(parent, map["id"].text()) ? 2 : sameWord(parent, map["parent"].text()) ? 1 : 0;
    };
    PlannedMap& best = *std::ranges::max_element(maps, {}, claimOn);
    return maps.size() == 1 || claimOn(best) > 0 ? &best : nullptr;
}

PlannedMap& chosenOf(std::vector<PlannedMap>& maps, std::string_view wanted) {
    const auto found = std::ranges::find_if(maps, [&](const PlannedMap& planned) {
        return !wanted.empty() && (sameWord(planned.sketch.name, wanted) || sameWord(planned.sketch.stem, wanted));
    });
    return found == maps.end() ? maps.front() : *found;
}

void readModule(Import& import, const Package& package) {
    std::vector<PlannedMap> maps = planMaps(import, package);
    if (maps.empty()) {
        return package.root().error(package.all("encounter").empty()
                                        ? "this module has no map"
                                        : "this has an encounter but no map; give a map, and this after --encounter");
    }
    if (!package.root().is("map")) leaveOutOtherFields(import.notes, package.root(), {"map", "encounter"});
    ModuleDraft module{import, package};
    addToCompendium(package, module.compendium, import.problems);
    for (const xml::Element* encounter : package.all("encounter")) {
        if (PlannedMap* home = homeOf(*encounter, maps)) {
            home->encounters.push_back(encounter);
        } else {
            import.notes.leftOut(encounter->location(), "encounters that belong to no one map",
                                 field(*encounter, "name").text());
        }
    }

    std::deque<Package> added;
    for (const std::filesystem::path& path : import.choice.encounters) {
        std::optional<Package> opened = Package::open(path, import.problems);
        if (!opened) continue;
        const Package& extra = added.emplace_back(std::move(*opened));
        addToCompendium(extra, module.compendium, import.problems);
        const std::vector<const xml::Element*> encounters = extra.all("encounter");
        if (encounters.empty()) extra.root().error("this file has no <encounter>");
        std::ranges::copy(encounters, std::back_inserter(chosenOf(maps, import.choice.level).encounters));
    }

    for (PlannedMap& planned : maps) {
        MapDraft draft{.module = module, .map = *planned.map, .sketch = std::move(planned.sketch)};
        if (readMap(draft, planned.encounters)) import.sketches.push_back(std::move(draft.sketch));
    }
}

}  // namespace
}  // namespace encounterplus

bool isEncounterPlus(const Probe& probe) {
    using encounterplus::Package;
    if (probe.root == nullptr)
        return isZip(probe.file) || Package::isUnpacked(probe.file) || Package::isJson(probe.head);
    return probe.root->is("map") || probe.root->is("module") || probe.root->is("campaign") ||
           probe.root->is("encounter");
}

void readEncounterPlus(Import& import) {
    const auto package = encounterplus::Package::open(import.probe.file, import.problems, import.probe.root);
    if (package) encounterplus::readModule(import, *package);
}

}  // namespace cresset::foreign
