#include "content/read/mapping.hpp"

#include "content/read/fields.hpp"

namespace cresset {

namespace {

/// A mod that removes a definition need not know that it was something's counterpart.
template <class T>
void updateUnlessRemoved(Id<T>& id, const Catalogue<T>& catalogue, const xml::Value& name, std::string_view noun) {
    if (!catalogue.removals.contains(lowered(name.text()))) updateId(id, catalogue, name, noun);
}

void updateList(std::vector<std::string>& list, const xml::Value& text, std::string_view separators) {
    if (!text) return;
    const std::vector<std::string_view> parts = split(text.text(), separators);
    list.assign(parts.begin(), parts.end());
}

void updateScale(Scale& scale, const xml::Value& text) {
    const auto numbers = text.numbers();
    if (!numbers) return;
    scale.knots.clear();
    for (std::size_t index = 0; index < numbers->size(); index += 2) {
        const double foreign = (*numbers)[index];
        if (index + 1 == numbers->size() || (index > 0 && foreign <= scale.knots.back().foreign)) {
            text.mustBe("pairs of a foreign number and ours, with the foreign ones rising");
            return;
        }
        scale.knots.push_back({foreign, (*numbers)[index + 1]});
    }
}

}  // namespace

Mapping readMapping(const Databases& databases, const Content& content) {
    const auto applyToCounterpart = [&](Counterpart& counterpart, const Part& part) {
        const xml::Element& element = *part.element;
        counterpart.layer = static_cast<int>(part.layer);
        if (counterpart.phrases.empty()) counterpart.phrases = {counterpart.name};
        updateList(counterpart.phrases, element["for"], ",");
        updateUnlessRemoved(counterpart.monster, content.monsters, element["monster"], "monster");
        updateUnlessRemoved(counterpart.item, content.items, element["item"], "item");
        updateUnlessRemoved(counterpart.prop, content.props, element["prop"], "prop");
        updateList(counterpart.walls, element["wall"], whiteSpace);
        updateList(counterpart.floors, element["floor"], whiteSpace);
        update(counterpart.tint, element["tint"].colour());
        update(counterpart.size, element["size"].fixed());
        update(counterpart.armour, element["armour"].integer());
        update(counterpart.life, element["life"].integer());
        update(counterpart.damage, element["damage"].integer());
        updateList(counterpart.without, element["without"], whiteSpace);
        update(counterpart.flies, element["flies"].flag());
    };
    const auto applyToFormat = [&](ForeignFormat& format, const Part& part) {
        const xml::Element& element = *part.element;
        updateUnlessRemoved(format.theme, content.themes, element["theme"], "theme");
        updateUnlessRemoved(format.openAirTheme, content.themes, element["open_air_theme"], "theme");
        updateUnlessRemoved(format.caveTheme, content.themes, element["cave_theme"], "theme");
        updateScale(format.life, element.childText("life"));
        updateScale(format.damage, element.childText("damage"));
        updateScale(format.experience, element.childText("experience"));
        updateScale(format.stepTime, element.childText("step_time"));
    };
    return {databases.resolve<Counterpart>("counterpart", applyToCounterpart),
            databases.resolve<ForeignFormat>("foreign_format", applyToFormat)};
}

}  // namespace cresset
