#include "content/read/circumstances.hpp"

#include "content/read/fields.hpp"
#include "content/read/monsters.hpp"

namespace cresset {

namespace {

Id<Param> testedParam(const MonsterKind& monster, const xml::Value& name) {
    const Id<Param> id = monster.params.find(name.text());
    if (isStat(name.text()) || isGroupAttribute(name.text())) {
        name.error(fmt::format("{} has a meaning of its own; a rule can test only a param with another name",
                               inQuotes(name.text())));
        return {};
    }
    if (id) return id;
    std::string hint = didYouMean(name.text(), monster.params.names());
    if (hint.empty()) hint = fmt::format(R"(; declare it with <param type="int">{}</param>)", name.text());
    name.error(fmt::format("{} has no param {}{}", monster.name, inQuotes(name.text()), hint));
    return {};
}

void updateParamTest(Circumstances& when, const xml::Element& element, const MonsterKind& monster) {
    const xml::Value name = element["param"];
    const xml::Value is = element["is"];
    const xml::Value least = element["at_least"];
    const xml::Value most = element["at_most"];
    const bool compares = is || least || most;
    if (name) when.param = testedParam(monster, name);
    if (name && !compares) name.error("say what the param must be, with is, at_least or at_most");
    if (compares && !name && !when.param) element.error(R"(is, at_least and at_most need a param="NAME" to test)");
    if (!when.param || !compares) return;

    const Param& param = monster.params[when.param];
    if (is && (least || most)) return is.error("give either is, or at_least and at_most");
    if (!is && param.type != Param::Type::Int) {
        return element.error(fmt::format("{} is not a number, so test it with is", inQuotes(param.name)));
    }
    when.paramLeast = readParam(param, is ? is : least).value_or(Circumstances{}.paramLeast);
    when.paramMost = readParam(param, is ? is : most).value_or(Circumstances{}.paramMost);
}

/// Empty if they can all hold.
std::string contradictionIn(const Circumstances& when) {
    if (when.lifeAbove >= when.lifeBelow) {
        return fmt::format("its life can't be both above {}% and below {}%", when.lifeAbove, when.lifeBelow);
    }
    if (when.partyBeyond >= when.partyWithin) {
        return fmt::format("the party can't be both beyond {} and within {}", when.partyBeyond, when.partyWithin);
    }
    if (when.paramLeast > when.paramMost) {
        return fmt::format("no number is both at least {} and at most {}", when.paramLeast, when.paramMost);
    }
    const bool hasLostLife = when.lifeBelow != Circumstances::unbounded;
    return hasLostLife && when.hurt == false ? "a monster that has lost life has been hurt" : "";
}

}  // namespace

void updateCircumstances(Circumstances& when, const xml::Element& element, const MonsterKind& monster) {
    update(when.lifeBelow, element["life_below"].integer());
    update(when.lifeAbove, element["life_above"].integer());
    update(when.partyWithin, element["party_within"].integer());
    update(when.partyBeyond, element["party_beyond"].integer());
    update(when.hurt, element["hurt"].flag());
    update(when.inLight, element["in_light"].flag());
    update(when.inFirelight, element["in_firelight"].flag());
    update(when.seen, element["seen"].flag());
    update(when.alone, element["alone"].flag());
    updateParamTest(when, element, monster);
    if (const std::string why = contradictionIn(when); !why.empty()) element.error("this can never happen: " + why);
}

std::optional<int> readParam(const Param& param, const xml::Value& value) {
    if (param.type == Param::Type::Int) return value.integer(Circumstances{}.paramLeast, Circumstances{}.paramMost);
    if (param.type == Param::Type::Bool) return value.flag();
    const std::vector<std::string_view> choices(param.values.begin(), param.values.end());
    return value.choice<int>(choices);
}

}  // namespace cresset
