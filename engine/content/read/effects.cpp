#include "content/read/effects.hpp"

#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr std::size_t effectLimit = 32;

using Does = decltype(Effect::does);

Amount amountOf(const xml::Element& element) { return readAmount(element["amount"]).value_or(Amount{}); }
Ticks timeOf(const xml::Element& element) { return readDuration(element["time"]).value_or(Ticks{1}); }

Id<ConditionKind> conditionOf(const xml::Element& element, const Content& content) {
    return lookUp(content.conditions, element["condition"], "condition");
}

struct EffectReader {
    std::string_view name;
    Does (*read)(const xml::Element&, const Content&);
};

constexpr std::array effectReaders{
    EffectReader{
        "harm",
        [](const xml::Element& element, const Content& content) -> Does {
            return effect::Harm{amountOf(element), lookUp(content.damageTypes, element["type"], "damage type")};
        }},
    EffectReader{
        "restore",
        [](const xml::Element& element, const Content&) -> Does {
            return effect::Restore{element["pool"].choice<Pool>(poolNames).value_or(Pool::Health), amountOf(element)};
        }},
    EffectReader{"afflict",
                 [](const xml::Element& element, const Content& content) -> Does {
                     return effect::Afflict{conditionOf(element, content), timeOf(element)};
                 }},
    EffectReader{"cure",
                 [](const xml::Element& element, const Content& content) -> Does {
                     return effect::Cure{conditionOf(element, content)};
                 }},
    EffectReader{"launch",
                 [](const xml::Element& element, const Content& content) -> Does {
                     return effect::Launch{lookUp(content.missiles, element["missile"], "missile")};
                 }},
    EffectReader{"fuel",
                 [](const xml::Element& element, const Content&) -> Does { return effect::Fuel{timeOf(element)}; }},
    EffectReader{"kindle", [](const xml::Element&, const Content&) -> Does { return effect::Kindle{true}; }},
    EffectReader{"douse", [](const xml::Element&, const Content&) -> Does { return effect::Kindle{false}; }},
    EffectReader{"teach",
                 [](const xml::Element& element, const Content& content) -> Does {
                     return effect::Teach{lookUp(content.spells, element["spell"], "spell")};
                 }},
};

Effect readEffect(const xml::Element& element, const EffectReader& reader, const Content& content, Effected effected) {
    Effect made{reader.read(element, content)};
    update(made.chance, element["chance"].integer());
    if (effected == Effected::ByUser) {
        update(made.aim, element["on"].choice<Aim>(aimNames));
    } else if (std::holds_alternative<effect::Launch>(made.does)) {
        element.error("only a spell or an item's <use> can <launch>");
    } else if (const xml::Value on = element["on"]) {
        on.warning(R"("on" does nothing here: only a spell or an item's <use> can choose whom an effect is for)");
    }
    return made;
}

}  // namespace

std::optional<Amount> readAmount(const xml::Value& value, int most) {
    if (!value) return std::nullopt;
    const auto single = parseNumber<int>(value.text());
    const auto pair = single ? std::optional(std::pair(*single, *single)) : parsePair(value.text(), "-");
    if (pair && pair->first >= 0 && pair->first <= pair->second && pair->second <= most) {
        return Amount{pair->first, pair->second};
    }
    return value.mustBe(fmt::format("a number or a range such as 2-6, from 0 to {}", most));
}

Effects readEffects(const xml::Element& list, const Content& content, Effected effected) {
    if (list.children().size() > effectLimit) {
        list.error(fmt::format("past the limit of {} effects in one list", effectLimit));
        return {};
    }
    Effects effects;
    for (const xml::Element& element : list.children()) {
        for (const EffectReader& reader : effectReaders) {
            if (element.is(reader.name)) effects.push_back(readEffect(element, reader, content, effected));
        }
    }
    return effects;
}

void updateBlow(Blow& blow, const xml::Element& element, const Content& content) {
    update(blow.harm.amount, readAmount(element["damage"]));
    updateId(blow.harm.type, content.damageTypes, element["type"], "damage type");
    update(blow.accuracy, element["accuracy"].integer());
    if (!element.children().empty()) blow.onHit = readEffects(element, content, Effected::OnTarget);
}

void updateTraits(Traits& traits, const xml::Element* element) {
    if (element == nullptr) return;
    for (const Trait trait : allTraits) update(traits[trait], (*element)[nameOf(trait)].integer());
}

void updateResistances(std::vector<Resistance>& resistances, const xml::Element& definition, const Content& content) {
    for (const xml::Element& element : definition.children()) {
        if (!element.is("resists")) continue;
        const Id<DamageType> type = lookUp(content.damageTypes, element["type"], "damage type");
        const int percent = element["percent"].integer().value_or(0);
        std::erase_if(resistances, [&](Resistance old) { return old.type == type; });
        if (percent != 0) resistances.push_back({type, percent});
    }
}

void updateBoons(Boons& boons, const xml::Element& definition, const Content& content) {
    updateTraits(boons.traits, definition.child("boons"));
    updateResistances(boons.resistances, definition, content);
}

}  // namespace cresset
