#include "content/read/themes.hpp"

#include <algorithm>

#include "content/read/cues.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr std::string_view shelf = "themes";
constexpr std::size_t lookLimit = 256;

/// A part's unnamed looks replace all the earlier unnamed ones, and a named look replaces its namesake.
void updateLooks(std::vector<Look>& looks, const xml::Element& theme, std::string_view surface, PictureUse use,
                 PictureFinder& pictures) {
    bool keepsUnnamed = true;
    for (const xml::Element& element : theme.children()) {
        if (!element.is(surface)) continue;
        Look look{element["name"].word().value_or(""), pictures.find(shelf, element["image"], use)};
        look.weight =
            look.name.empty() ? element["weight"].integer(1).value_or(1) : element["weight"].integer().value_or(0);
        if (!look.name.empty() || std::exchange(keepsUnnamed, false)) {
            std::erase_if(looks, [&](const Look& old) { return sameWord(old.name, look.name); });
        }
        if (looks.size() == lookLimit) {
            element.error(fmt::format("past the limit of {} <{}> in a theme", lookLimit, surface));
            return;
        }
        looks.push_back(std::move(look));
    }
}

void updatePicture(Id<Picture>& picture, const xml::Element* element, PictureUse use, PictureFinder& pictures) {
    if (element == nullptr) return;
    picture = pictures.find(shelf, (*element)["image"], use);
}

void requireSurfaces(const Theme& theme, const NewDefinition& definition) {
    for (const auto& [surface, looks] :
         {std::pair("wall", &theme.walls), std::pair("floor", &theme.floors), std::pair("ceiling", &theme.ceilings)}) {
        if (std::ranges::any_of(*looks, [](const Look& look) { return look.name.empty(); })) continue;
        definition.reportLack(fmt::format("a <{}> with no name", surface));
    }
}

}  // namespace

Catalogue<Theme> readThemes(const Databases& databases, const Catalogue<Sound>& sounds, PictureFinder& pictures) {
    const auto apply = [&](Theme& theme, const Part& part) {
        const xml::Element& element = *part.element;
        update(theme.ambient, element.childText("ambient").colour());
        if (const xml::Value name = element.childText("ambience")) theme.ambience = lookUpSound(sounds, name);
        updateLooks(theme.walls, element, "wall", PictureUse::Wall, pictures);
        updateLooks(theme.floors, element, "floor", PictureUse::Flat, pictures);
        updateLooks(theme.ceilings, element, "ceiling", PictureUse::Flat, pictures);
        updatePicture(theme.grate, element.child("grate"), PictureUse::Wall, pictures);
        updatePicture(theme.door, element.child("door"), PictureUse::Wall, pictures);
        updatePicture(theme.doorFrame, element.child("door_frame"), PictureUse::Wall, pictures);
        updatePicture(theme.sky, element.child("sky"), PictureUse::Sky, pictures);
    };
    return databases.resolve<Theme>("theme", apply, requireSurfaces);
}

}  // namespace cresset
