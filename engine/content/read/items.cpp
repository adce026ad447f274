#include "content/read/items.hpp"

#include "content/read/art.hpp"
#include "content/read/cues.hpp"
#include "content/read/effects.hpp"
#include "content/read/fields.hpp"

namespace cresset {

Catalogue<ItemKind> readItems(const Databases& databases, const Content& content, PictureFinder& pictures) {
    const auto apply = [&](ItemKind& item, const Part& part) {
        const xml::Element& element = *part.element;
        update(item.title, element.childText("title").word());
        update(item.about, readProse(element.childText("about")));
        updateArt(item.art, part, "items", pictures);
        updateSounds(item.sounds, element, content.sounds);
        if (element.childText("icon") || element.childText("img_front")) {
            item.icon = pictures.find("items", element.childText("icon"), PictureUse::Sprite);
        }
        if (const auto kilograms = element.childText("weight").fixed()) {
            item.weight = (*kilograms * 1000).rounded();
        }
        update(item.stacks, element.childText("stacks").flag());
        update(item.worn, element.childText("worn").choice<Worn>(wornNames));
        updateBoons(item.boons, element, content);
        const xml::Element* weapon = element.child("weapon");
        if (weapon != nullptr && isRemoval(*weapon)) {
            item.weapon.reset();
        } else if (weapon != nullptr) {
            updateWeapon(item.weapon ? *item.weapon : item.weapon.emplace(), *weapon, content);
            if (item.worn == Worn::Nowhere) item.worn = Worn::Hand;
        }
        if (const xml::Element* use = element.child("use")) item.onUse = readEffects(*use, content, Effected::ByUser);
        updateId(item.flightLook, content.missiles, element.childText("flies_as"), "missile");
        if (item.worn == Worn::Nowhere && (element.child("boons") != nullptr || element.child("resists") != nullptr)) {
            element.warning("its boons never count, as it has no <worn>");
        }
    };
    return databases.resolve<ItemKind>("item", apply, requireFrontImage<ItemKind>);
}

void updateWeapon(Weapon& weapon, const xml::Element& element, const Content& content) {
    update(weapon.range, element["range"].choice<Weapon::Range>(rangeNames));
    updateBlow(weapon.blow, element, content);
    update(weapon.cooldown, readDuration(element["cooldown"]));
    update(weapon.stamina, element["stamina"].integer());
    updateId(weapon.skill, content.skills, element["skill"], "skill");
    const bool needsAmmunition = weapon.range == Weapon::Range::Shot && !weapon.ammunition;
    updateId(weapon.ammunition, content.items, needsAmmunition ? element.required("ammunition") : element["ammunition"],
             "item");
}

Item readItem(const xml::Element& element, const Content& content) {
    const Item item{lookUp(content.items, element["ref"], "item"),
                    element["count"].integer(1, itemCountLimit).value_or(1)};
    if (item && item.count > 1 && !content.items[item.kind].stacks) {
        element["count"].error(fmt::format("{} does not stack", inQuotes(content.items[item.kind].name)));
    }
    return item;
}

}  // namespace cresset
