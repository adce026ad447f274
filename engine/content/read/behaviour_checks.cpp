#include "content/read/behaviour_checks.hpp"

#include <algorithm>

namespace cresset {

namespace {

/// An attribute that goes with only one conduct, or with two in two rows.
struct Detail {
    Conduct conduct;
    std::string_view attribute;
    bool isRequired = false;
};

constexpr std::array conductDetails{
    Detail{Conduct::Say, "text", true},    Detail{Conduct::Heal, "amount", true},
    Detail{Conduct::Cast, "spell", true},  Detail{Conduct::Summon, "monster", true},
    Detail{Conduct::Summon, "count"},      Detail{Conduct::Become, "into", true},
    Detail{Conduct::Split, "into"},        Detail{Conduct::Split, "count"},
    Detail{Conduct::Split, "generations"},
};

bool goesWith(Conduct conduct, std::string_view attribute) {
    return std::ranges::any_of(
        conductDetails, [&](const Detail& each) { return each.conduct == conduct && each.attribute == attribute; });
}

/// Empty if nothing stands in its way.
std::string obstacleTo(const BehaviourRule& rule) {
    const Conduct conduct = rule.conduct;
    const bool isOnDeath = rule.occasion == Occasion::Death;
    if (isManner(conduct) && rule.occasion) {
        return fmt::format("{} lasts for as long as its conditions hold, so it takes no event", nameOf(conduct));
    }
    if (conduct == Conduct::Split && !isOnDeath) return R"(a monster splits only on event="death")";
    if (isOnDeath && (conduct == Conduct::Flee || conduct == Conduct::Heal || conduct == Conduct::Steal)) {
        return fmt::format("a dead monster can't {}", nameOf(conduct));
    }
    if ((isOnDeath || rule.occasion == Occasion::Wounded) && rule.when.hurt == false) return "by then it has been hurt";
    const bool isOfTheHunt = conduct == Conduct::BackAway || conduct == Conduct::Flank || conduct == Conduct::Flee ||
                             rule.occasion == Occasion::Alert;
    return isOfTheHunt && rule.when.hunting == false ? "by then it is hunting" : "";
}

/// Whether `wide` holds whenever `narrow` does.
bool covers(const BehaviourRule& wide, const BehaviourRule& narrow) {
    const Circumstances& a = wide.when;
    const Circumstances& b = narrow.when;
    const auto allows = [](std::optional<bool> outer, std::optional<bool> inner) { return !outer || outer == inner; };
    const bool coversParam =
        !a.param || (a.param == b.param && a.paramLeast <= b.paramLeast && a.paramMost >= b.paramMost);
    return a.lifeBelow >= b.lifeBelow && a.lifeAbove <= b.lifeAbove && a.partyWithin >= b.partyWithin &&
           a.partyBeyond <= b.partyBeyond && allows(wide.needsHunt(), narrow.needsHunt()) && allows(a.hurt, b.hurt) &&
           allows(a.inLight, b.inLight) && allows(a.inFirelight, b.inFirelight) && allows(a.seen, b.seen) &&
           allows(a.alone, b.alone) && coversParam;
}

/// One that douses gives way when no cresset burns.
bool hides(const BehaviourRule& earlier, const BehaviourRule& later) {
    return isManner(earlier.conduct) && earlier.conduct != Conduct::Douse && isManner(later.conduct) &&
           covers(earlier, later);
}

/// Numbers each monster by its circle, so that two have the same number if each leads to the other (Kosaraju's
/// algorithm, in loops, as a chain may be longer than the stack is deep).
std::vector<int> circlesOf(const Catalogue<MonsterKind>& monsters) {
    std::vector<std::vector<int>> sources(monsters.size());
    std::vector<int> finished;
    std::vector<int> nextRule(monsters.size(), -1);
    std::vector<int> path;
    const auto enter = [&](int index) {
        if (nextRule[index] >= 0) return;
        nextRule[index] = 0;
        path.push_back(index);
    };
    for (int first = 0; first < monsters.size(); ++first) {
        for (enter(first); !path.empty();) {
            const int at = path.back();
            const std::vector<BehaviourRule>& rules = monsters[{at}].rules;
            if (nextRule[at] == std::ssize(rules)) {
                finished.push_back(at);
                path.pop_back();
            } else if (const Id<MonsterKind> next = rules[nextRule[at]++].monster) {
                sources[next.index].push_back(at);
                enter(next.index);
            }
        }
    }
    std::vector<int> circles(monsters.size(), -1);
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        for (path = {*root}; !path.empty();) {
            const int at = path.back();
            path.pop_back();
            if (circles[at] >= 0) continue;
            circles[at] = *root;
            path.insert(path.end(), sources[at].begin(), sources[at].end());
        }
    }
    return circles;
}

void reportEndless(const MonsterKind& monster, const BehaviourRule& rule, const MonsterKind& young,
                   const RuleOrigins& origins) {
    const RuleOrigin* origin = nullptr;
    for (const RuleOrigin& each : origins) {
        if (each.rule == rule && (origin == nullptr || each.owner == monster.name)) origin = &each;
    }
    if (origin == nullptr) return;
    std::string why = fmt::format("{} brings {}", inQuotes(monster.name), inQuotes(young.name));
    if (&young != &monster) {
        why += fmt::format(", whose rules lead back to {}", inQuotes(monster.name));
    } else if (rule.conduct == Conduct::Split) {
        why += "; with no into, it splits into smaller copies that stop";
    }
    origin->element->error("this never ends: " + why);
}

}  // namespace

void checkDetails(const BehaviourRule& rule, const xml::Element& element, bool isWhole) {
    const auto warnIfGiven = [&](std::string_view attribute) {
        if (const xml::Value value = element[attribute]) {
            const bool meansInto = attribute == "monster" && goesWith(rule.conduct, "into");
            value.warning(fmt::format(R"({} does nothing with do="{}"{})", attribute, nameOf(rule.conduct),
                                      meansInto ? R"(; did you mean "into"?)" : ""));
        }
    };
    for (const auto& [conduct, attribute, isRequired] : conductDetails) {
        if (!goesWith(rule.conduct, attribute)) warnIfGiven(attribute);
        if (conduct == rule.conduct && isRequired && isWhole && !element[attribute]) {
            element.error(fmt::format(R"(do="{}" needs the attribute "{}")", nameOf(conduct), attribute));
        }
    }
    if (isManner(rule.conduct)) {
        for (const std::string_view attribute : {"chance", "every", "times", "sound"}) warnIfGiven(attribute);
    }
    if (const xml::Value generations = element["generations"]; generations && rule.monster) {
        generations.warning("generations counts only smaller copies, which a split with no into makes");
    }
    if (const std::string why = obstacleTo(rule); !why.empty()) element.error("this can never happen: " + why);
}

void warnOfIdleRules(std::span<const BehaviourRule> rules, std::span<const xml::Element* const> elements) {
    const bool steals = std::ranges::count(rules, Conduct::Steal, &BehaviourRule::conduct) > 0;
    for (std::size_t later = 0; later < rules.size(); ++later) {
        const xml::Element* element = elements[later];
        if (element == nullptr) continue;
        if (rules[later].occasion == Occasion::Theft && !steals) {
            element->warning(R"(this never happens: no rule has do="steal")");
        }
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (!hides(rules[earlier], rules[later])) continue;
            const std::string where =
                elements[earlier] != nullptr ? fmt::format(" on line {}", elements[earlier]->location().line) : "";
            element->warning(fmt::format("this never happens: whenever it holds, so does the {} rule{}, which is first",
                                         nameOf(rules[earlier].conduct), where));
            break;
        }
    }
}

void requireBreedingToEnd(const Catalogue<MonsterKind>& monsters, const RuleOrigins& origins) {
    if (origins.empty()) return;
    const std::vector<int> circles = circlesOf(monsters);
    std::vector<bool> isReported(circles.size());
    for (int index = 0; index < monsters.size(); ++index) {
        for (const BehaviourRule& rule : monsters[{index}].rules) {
            const int circle = circles[index];
            if (!rule.breeds() || !rule.monster || circles[rule.monster.index] != circle || isReported[circle])
                continue;
            isReported[circle] = true;
            reportEndless(monsters[{index}], rule, monsters[rule.monster], origins);
        }
    }
}

}  // namespace cresset
