#include "import/definitions.hpp"

#include "image/decode.hpp"

namespace cresset::foreign {

namespace {

/// `Definitions::define` makes it the first attribute.
std::string definedName(const Tag& definition) { return definition.attributes.front().second; }

void addTitle(Tag& definition, std::string_view foreignName) {
    if (const std::string title = titleOf(foreignName); !trimmed(title).empty()) definition.add("title", title);
}

std::string amountAbout(double mean) {
    constexpr int most = 10'000;
    return fmt::format("{}-{}", wholeWithin(mean * 0.7, 1, most), wholeWithin(mean * 1.3, 1, most));
}

bool isDropped(const Counterpart& like, std::string_view entry) {
    return std::ranges::any_of(like.without, [&](const std::string& name) { return sameWord(name, entry); });
}

template <class Entry>
void addRemovals(Tag& monster, const Counterpart& like, const char* list, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        if (isDropped(like, entry.name)) monster.add("remove").set(list, entry.name);
    }
}

/// Missiles and spells keep their own blows.
void addBlows(Tag& monster, const MonsterKind& parent, const Counterpart& like, double damage) {
    if (parent.attacks.empty()) monster.add("attack").set("damage", amountAbout(damage));
    for (const MonsterAttack& attack : parent.attacks) {
        if (!attack.isByHand() || attack.name.empty() || isDropped(like, attack.name)) continue;
        monster.add("attack").set("name", attack.name).set("damage", amountAbout(damage));
    }
}

void addStats(Tag& monster, const Creature& creature, const Counterpart& like, const ForeignFormat& format) {
    const auto addWhole = [&](const char* stat, std::optional<double> value, int low, int high) {
        if (value) monster.add(stat, std::to_string(wholeWithin(*value, low, high)));
    };
    const auto life = scaled(format.life, creature.life);
    addWhole("life", life ? life : std::optional<double>(like.life), 1, 1'000'000);
    addWhole("armour", like.armour, 0, 10'000);
    addWhole("experience", scaled(format.experience, creature.experience), 0, 100'000);
    if (const auto time = scaled(format.stepTime, creature.speed)) {
        monster.add("step_time", decimalText(std::clamp(*time, 0.1, 60.0)));
    }
}

std::string keyOf(const Creature& creature) {
    return fmt::format("monster\n{}\n{}\n{} {} {} {} {}", creature.name, creature.hints, creature.life.value_or(-1),
                       creature.damage.value_or(-1), creature.experience.value_or(-1), creature.speed.value_or(-1),
                       creature.tint ? colourText(*creature.tint) : "");
}

}  // namespace

Definitions::Definitions(Import& into, ForeignFormat format) : import_(into), format_(std::move(format)) {
    database_.set("format", 1);
}

template <class Make>
std::string Definitions::once(std::string key, const Make& make) {
    const auto [known, isNew] = known_.try_emplace(std::move(key));
    if (isNew) known->second = make();
    return known->second;
}

/// A name that the game has already would change that definition.
template <class Kind>
Tag& Definitions::define(std::string element, const Catalogue<Kind>& taken, std::string_view name) {
    std::string wanted = slugOf(name, element);
    if (taken.find(wanted)) wanted = "imported_" + wanted;
    std::string free = names_[element].claim(wanted);
    while (taken.find(free)) free = names_[element].claim(wanted);
    return database_.add(std::move(element)).set("name", free);
}

const Counterpart* Definitions::standIn(Role role, std::string_view name, const Location& origin) {
    const Counterpart* found = standInFor(import_.content, role);
    if (found != nullptr) {
        import_.notes.approximated(origin, "no <counterpart>, so a stand-in for", name);
    } else {
        import_.notes.leftOut(origin, "what has no <counterpart> and no stand-in", name);
    }
    return found;
}

std::string Definitions::monsterFor(const Creature& creature, const Location& origin) {
    return once(keyOf(creature), [&] { return defineMonster(creature, origin); });
}

std::string Definitions::defineMonster(const Creature& creature, const Location& origin) {
    const Content& content = import_.content;
    const Counterpart* like = counterpartOf(content, creature.name, Role::Monster);
    if (like == nullptr) {
        like = standIn(Role::Monster, creature.name, origin);
        if (const Counterpart* hinted = counterpartOf(content, creature.hints, Role::Monster)) like = hinted;
    }
    if (like == nullptr) return {};

    const MonsterKind& parent = content.monsters[like->monster];
    Tag& monster = define("monster", content.monsters, creature.name).set("extends", parent.name);
    addTitle(monster, creature.name);
    if (const auto tint = creature.tint ? creature.tint : like->tint) monster.add("tint", colourText(*tint));
    if (like->size) monster.add("size", decimalText(like->size->toDouble()));
    if (like->flies) monster.add("flies", *like->flies ? "yes" : "no");
    addStats(monster, creature, *like, format_);
    addRemovals(monster, *like, "attack", parent.attacks);
    addRemovals(monster, *like, "rule", parent.rules);
    addRemovals(monster, *like, "loot", parent.loot);
    const auto damage = scaled(format_.damage, creature.damage);
    if (damage || like->damage) addBlows(monster, parent, *like, damage ? *damage : *like->damage);
    return definedName(monster);
}

std::string Definitions::itemFor(const sketch::Item& item) {
    return once(fmt::format("item\n{}\n{}", item.name, item.prizeName.empty()), [&] { return defineItem(item); });
}

std::string Definitions::defineItem(const sketch::Item& item) {
    const Content& content = import_.content;
    const Counterpart* like = counterpartOf(content, item.name, Role::Item);
    const Id<ItemKind> namesake = content.items.find(slugOf(item.name, ""));
    const bool isModded = like != nullptr && like->layer > 0;
    if (namesake && !isModded) return content.items[namesake].name;
    if (like == nullptr) like = standIn(Role::Item, item.name, item.origin);
    if (like == nullptr) return {};
    Tag& defined = define("item", content.items, item.name).set("extends", content.items[like->item].name);
    addTitle(defined, item.name);
    // Its own game uses it up as it is taken, so a campaign may have more of them than the party has pockets.
    if (!item.prizeName.empty()) defined.add("stacks", "yes");
    return definedName(defined);
}

std::string Definitions::propFor(const sketch::Prop& prop) {
    if (!prop.picture)
        return once(fmt::format("prop\n{}\n{}", prop.name, prop.needsStandIn), [&] { return defineProp(prop); });
    return once(fmt::format("picture\n{}\n{}", prop.picture->path().native(), decimalText(prop.width)),
                [&] { return definePictureProp(prop); });
}

std::string Definitions::defineProp(const sketch::Prop& prop) {
    const Content& content = import_.content;
    if (const Counterpart* like = counterpartOf(content, prop.name, Role::Prop)) return content.props[like->prop].name;
    if (!prop.needsStandIn) {
        import_.notes.leftOut(prop.origin, "scenery with no <counterpart>", prop.name);
        return {};
    }
    const Counterpart* like = standIn(Role::Prop, prop.name, prop.origin);
    if (like == nullptr) return {};
    return definedName(define("prop", content.props, prop.name).set("extends", content.props[like->prop].name));
}

std::string Definitions::definePictureProp(const sketch::Prop& prop) {
    const Result<Size> size = readImageSize(*prop.picture);
    if (!size) {
        import_.problems.warning({prop.picture->path()}, size.error());
        return defineProp(prop);
    }
    const std::string image = once("image\n" + prop.picture->path().native(), [&] {
        return import_.addPicture(prop.picture->path().filename().native(), *prop.picture, "props");
    });
    const double classicPixels = std::max(prop.width, 0.01) / fromClassicPixels(1).toDouble();
    Tag& defined = define("prop", import_.content.props, prop.name);
    defined.add("img_front", image);
    defined.add("sprite").set("density", std::clamp(size->width / classicPixels, 0.25, 64.0)).set("feet", 0);
    return definedName(defined);
}

std::string Definitions::fixtureFor(const sketch::Prop& prop) {
    return once("fixture\n" + prop.name, [&] {
        const std::string whole = propFor(prop);
        if (whole.empty()) return std::string();
        Tag& fixture = define("fixture", import_.content.fixtures, prop.name);
        addTitle(fixture, prop.name);
        fixture.add("prop").set("off", whole);
        return definedName(fixture);
    });
}

}  // namespace cresset::foreign
