// Reads tokens and the combatants of encounters.

#include "base/text.hpp"
#include "import/encounterplus/map_draft.hpp"

namespace cresset::foreign::encounterplus {
namespace {

bool isUuid(std::string_view text) {
    return text.size() == 36 && text.find_first_not_of("0123456789abcdefABCDEF-") == std::string_view::npos;
}

/// None, with a note, for one that is on the party's side.
std::optional<Creature> creatureOf(const MapDraft& draft, const xml::Element& element) {
    std::string_view reference = referenceIn(element, "monster");
    if (reference.empty()) reference = referenceIn(element, "reference");
    const std::string_view key = targetOf(reference, "monster");
    const std::string_view name = field(element, "name").text();
    const bool isFriend = element.firstChild("player") != nullptr || !targetOf(reference, "player").empty() ||
                          sameWord(field(element, "role").text(), "friendly");
    if (isFriend) {
        draft.notes().leftOut(element.location(), "the tokens of players and their friends", name);
        return std::nullopt;
    }
    const Compendium& compendium = draft.module.compendium;
    if (const auto known = compendium.find(lowered(key)); known != compendium.end()) return known->second;
    if (!key.empty() && !isUuid(key)) return Creature{std::string(key), std::string(name)};
    return Creature{std::string(!name.empty() ? name : !key.empty() ? key : "token")};
}

/// `otherwise` is where it goes if it has no position, in pixels.
void addMonster(MapDraft& draft, const Areas& areas, const xml::Element& element, std::optional<Spot> otherwise,
                std::vector<sketch::Monster>& placeless) {
    leaveOutOtherFields(draft.notes(), element, {"name", "x", "y", "monster", "reference", "player", "role", "token"});
    std::optional<Spot> pixel = positionOf(element);
    if (const xml::Element* token = element.firstChild("token"); token != nullptr && !pixel) pixel = positionOf(*token);
    if (!pixel) pixel = otherwise;
    const std::optional<Cell> cell = pixel ? std::optional(areas.cellFor(draft.grid.inCells(*pixel))) : std::nullopt;
    if (cell) draft.inUse.push_back(*cell);
    std::optional<Creature> kind = creatureOf(draft, element);
    if (!kind) return;
    (cell ? draft.sketch.monsters : placeless)
        .push_back({element.location(), std::move(*kind), spotOf(cell.value_or(Cell{}))});
}

}  // namespace

void addToCompendium(const Package& package, Compendium& compendium, Problems& problems) {
    const std::optional<FileHandle> file = package.files().file("compendium.xml");
    if (!file) return;
    Problems found;
    const std::optional<xml::Document> document = xml::Document::load(*file, found);
    passOnAsWarnings(found, problems);
    if (!document) return;
    for (const xml::Element* monster : childrenNamed(document->root(), "monster")) {
        Creature creature{std::string(field(*monster, "name").text()), std::string(field(*monster, "type").text())};
        // Such as "22 (4d10)".
        const std::string_view life = field(*monster, "hp").text();
        creature.life = parseNumber<int>(life.substr(0, life.find_first_of(" (")));
        for (const xml::Value& key : {(*monster)["id"], field(*monster, "slug")}) {
            if (!key.text().empty() && !creature.name.empty()) compendium.emplace(lowered(key.text()), creature);
        }
    }
}

const xml::Element* markerFor(const xml::Element& encounter, const xml::Element& map) {
    const std::string_view slug = field(encounter, "slug").text();
    for (const xml::Element* marker : childrenNamed(map, "marker")) {
        const std::string_view target = targetOf(referenceIn(*marker, "content"), "encounter");
        if (!target.empty() && (sameWord(target, slug) || sameWord(target, encounter["id"].text()))) return marker;
    }
    return nullptr;
}

std::vector<sketch::Monster> readMonsters(MapDraft& draft, const Areas& areas,
                                          const std::vector<const xml::Element*>& encounters) {
    std::vector<sketch::Monster> placeless;
    for (const xml::Element* token : childrenNamed(draft.map, "token")) addMonster(draft, areas, *token, {}, placeless);
    for (const xml::Element* encounter : encounters) {
        leaveOutOtherFields(draft.notes(), *encounter, {"slug", "parent", "combatant"});
        const xml::Element* marker = markerFor(*encounter, draft.map);
        const std::optional<Spot> atMarker = marker != nullptr ? positionOf(*marker) : std::nullopt;
        for (const xml::Element* combatant : childrenNamed(*encounter, "combatant")) {
            addMonster(draft, areas, *combatant, atMarker, placeless);
        }
    }
    return placeless;
}

}  // namespace cresset::foreign::encounterplus
