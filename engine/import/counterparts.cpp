#include "import/counterparts.hpp"

#include <cmath>
#include <tuple>

#include "image/decode.hpp"

namespace cresset::foreign {

namespace {

constexpr std::string_view anyName = "*";
/// Bytes. More than this is no name.
constexpr std::size_t matchedLimit = 200;

bool plays(const Counterpart& counterpart, Role role) {
    switch (role) {
        case Role::Monster: return static_cast<bool>(counterpart.monster);
        case Role::Item: return static_cast<bool>(counterpart.item);
        case Role::Prop: return static_cast<bool>(counterpart.prop);
        case Role::Wall: return !counterpart.walls.empty();
        case Role::Floor: return !counterpart.floors.empty();
    }
    return false;
}

/// Plurals match too.
bool isFormOf(const std::string& word, const std::string& listed) {
    if (!word.starts_with(listed)) return false;
    const std::string_view ending = std::string_view(word).substr(listed.size());
    return ending.empty() || ending == "s" || ending == "es";
}

int wholeWithin(double value, int low, int high) {
    return static_cast<int>(std::lround(std::clamp<double>(value, low, high)));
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

const Counterpart* counterpartOf(const Content& content, std::string_view name, Role role) {
    const std::vector<std::string> words = wordsOf(shortened(name, matchedLimit));
    const Counterpart* best = nullptr;
    std::tuple<std::size_t, std::ptrdiff_t, int> bestRank;
    for (const Counterpart& counterpart : content.mapping.counterparts) {
        if (!plays(counterpart, role)) continue;
        for (const std::string& phrase : counterpart.phrases) {
            const std::vector<std::string> listed = wordsOf(phrase);
            const auto found = std::find_end(words.begin(), words.end(), listed.begin(), listed.end(), isFormOf);
            const std::tuple rank{listed.size(), found - words.begin(), counterpart.layer};
            if (found == words.end() || (best != nullptr && rank < bestRank)) continue;
            best = &counterpart;
            bestRank = rank;
        }
    }
    return best;
}

std::string lookFor(const Content& content, const Theme& theme, std::string_view name, Role role) {
    const Counterpart* counterpart = counterpartOf(content, name, role);
    if (counterpart == nullptr) return {};
    for (const std::string& wanted : role == Role::Wall ? counterpart->walls : counterpart->floors) {
        const auto isWanted = [&](const Look& look) { return sameWord(look.name, wanted); };
        if (std::ranges::any_of(role == Role::Wall ? theme.walls : theme.floors, isWanted)) return wanted;
    }
    return {};
}

ForeignFormat formatNamed(const Content& content, std::string_view name) {
    const Id<ForeignFormat> id = content.mapping.formats.find(name);
    ForeignFormat format = id ? content.mapping.formats[id] : ForeignFormat{std::string(name)};
    if (!format.theme) format.theme = content.rules.theme;
    if (!format.openAirTheme) format.openAirTheme = format.theme;
    if (!format.caveTheme) format.caveTheme = format.theme;
    return format;
}

const Theme& themeOf(const Content& content, const ForeignFormat& format, const Sketch& sketch) {
    const Id<Theme> own = content.themes.find(sketch.theme);
    const Id<Theme> indoors = sketch.isCave ? format.caveTheme : format.theme;
    return content.themes[own ? own : (sketch.isUnderSky ? format.openAirTheme : indoors)];
}

std::optional<double> scaled(const Scale& scale, std::optional<double> foreign) {
    if (!foreign || scale.knots.empty()) return std::nullopt;
    const auto above = std::ranges::upper_bound(scale.knots, *foreign, {}, &Scale::Knot::foreign);
    if (above == scale.knots.begin()) return above->native;
    const Scale::Knot& below = *(above - 1);
    if (above == scale.knots.end()) return below.native;
    return below.native +
           (above->native - below.native) * (*foreign - below.foreign) / (above->foreign - below.foreign);
}

Definitions::Definitions(Import& into, ForeignFormat format) : import_(into), format_(std::move(format)) {
    database_.set("format", 1);
}

template <class Make>
std::string Definitions::once(std::string key, const Make& make) {
    const auto [known, isNew] = known_.try_emplace(std::move(key));
    if (isNew) known->second = make();
    return known->second;
}

/// A name that the game has already would change that definition. The new one's name is its first attribute.
template <class Kind>
Tag& Definitions::define(std::string element, const Catalogue<Kind>& taken, std::string_view name) {
    std::string wanted = slugOf(name, element);
    if (taken.find(wanted)) wanted = "imported_" + wanted;
    std::string free = names_[element].claim(wanted);
    while (taken.find(free)) free = names_[element].claim(wanted);
    return database_.add(std::move(element)).set("name", free);
}

const Counterpart* Definitions::standIn(Role role, std::string_view name, const Location& origin) {
    const Counterpart* found = nullptr;
    for (const Counterpart& counterpart : import_.content.mapping.counterparts) {
        const bool standsIn = plays(counterpart, role) && std::ranges::count(counterpart.phrases, anyName) > 0;
        if (standsIn && (found == nullptr || counterpart.layer >= found->layer)) found = &counterpart;
    }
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
    if (const std::string title = titleOf(creature.name); !trimmed(title).empty()) monster.add("title", title);
    if (const auto tint = creature.tint ? creature.tint : like->tint) monster.add("tint", colourText(*tint));
    if (like->size) monster.add("size", decimalText(like->size->toDouble()));
    if (like->flies) monster.add("flies", *like->flies ? "yes" : "no");
    addStats(monster, creature, *like, format_);
    addRemovals(monster, *like, "attack", parent.attacks);
    addRemovals(monster, *like, "rule", parent.rules);
    addRemovals(monster, *like, "loot", parent.loot);
    const auto damage = scaled(format_.damage, creature.damage);
    if (damage || like->damage) addBlows(monster, parent, *like, damage ? *damage : *like->damage);
    return monster.attributes.front().second;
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
    if (const std::string title = titleOf(item.name); !trimmed(title).empty()) defined.add("title", title);
    // Its own game uses it up as it is taken, so a campaign may have more of them than the party has pockets.
    if (!item.prizeName.empty()) defined.add("stacks", "yes");
    return defined.attributes.front().second;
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
    return define("prop", content.props, prop.name)
        .set("extends", content.props[like->prop].name)
        .attributes.front()
        .second;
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
    return defined.attributes.front().second;
}

std::string Definitions::fixtureFor(const sketch::Prop& prop) {
    return once("fixture\n" + prop.name, [&] {
        const std::string whole = propFor(prop);
        if (whole.empty()) return std::string();
        Tag& fixture = define("fixture", import_.content.fixtures, prop.name);
        if (const std::string title = titleOf(prop.name); !trimmed(title).empty()) fixture.add("title", title);
        fixture.add("prop").set("off", whole);
        return fixture.attributes.front().second;
    });
}

}  // namespace cresset::foreign
