#include "import/warlock/conditions.hpp"

#include "import/warlock/fields.hpp"

namespace cresset::foreign::warlock {

namespace {

/// Of regions whose conditions name one another.
constexpr int deepestCondition = 100;

const Truth neverSo{{}, false};

/// A signal here is one term, or one with "not" before it, so it needs no brackets.
Truth negated(const Truth& truth) {
    if (truth.signal.empty()) return {{}, !truth.isSo};
    return {truth.signal.starts_with("not ") ? truth.signal.substr(4) : "not " + truth.signal};
}

}  // namespace

Truth Conditions::of(const Actor& actor) {
    const xml::Element* condition = actor.condition();
    if (condition == nullptr) return {};
    notes_.leaveOutOthers(*condition, {"check", "type", "param"});
    const std::string check = lowered(fieldOf(*condition, "check").text());
    Truth truth = plainTruthOf(*condition);
    if (check == "isnt") return negated(truth);
    if (check == "once") return everSo(truth);
    if (check == "never") return negated(everSo(truth));
    if (check != "is" && !check.empty()) notes_.approximated(condition->location(), R"("is" for the checks)", check);
    return truth;
}

Truth Conditions::plainTruthOf(const xml::Element& condition) {
    const std::string type = lowered(fieldOf(condition, "type").text());
    const xml::Value param = fieldOf(condition, "param");
    if (type == "killed") return killed(param.text(), condition.location());
    if (type == "time-elapsed") {
        const double seconds = decimalOf(param).value_or(0);
        return seconds > 0 ? Truth{"not " + timerOf(seconds, condition.location())} : Truth{};
    }
    if (type == "region-triggered") {
        const Actor* region = cast_.find(param.text());
        return region != nullptr && region->isRegion() ? inside(*region) : neverSo;
    }
    if (type == "clear") {
        const std::string filter = lowered(param.text());
        if (!filter.empty() && filter != "hostiles")
            notes_.approximated(condition.location(), "clear of hostiles, for clear of", filter);
        return {"dead(*)"};
    }
    if (type != "none" && !type.empty())
        notes_.approximated(condition.location(), R"("none" for the conditions)", type);
    return neverSo;
}

Truth Conditions::killed(std::string_view name, const Location& origin) {
    const Actor* victim = cast_.find(name);
    if (victim == nullptr) return neverSo;
    if (victim->is(ObjectKind::Type::Obstacle) && !victim->isSpawned()) return {victim->word};
    if (victim->is(ObjectKind::Type::Lair) && !victim->lairs.empty()) {
        notes_.approximated(origin, "a lair counts as killed once it is spent and its monsters are dead");
    } else if (!victim->is(ObjectKind::Type::Enemy)) {
        return neverSo;
    }
    return {fmt::format("dead({})", victim->word)};
}

Truth Conditions::inside(const Actor& region) {
    // Until it is worked out it never holds, which is right for regions that wait for one another.
    const auto [known, isNew] = regions_.try_emplace(&region, neverSo);
    const Area area = region.areaOn(sketch_);
    if (!isNew || area.width == 0 || depth_ == deepestCondition) return known->second;
    ++depth_;
    const Truth active = of(region);
    --depth_;
    if (active.isNever()) return neverSo;
    Tag& tag = sketch_.verbatim.emplace_back(Tag{"region"}).set("name", region.word).at(area.corner);
    tag.set("width", area.width).set("height", area.height);
    if (active.signal.empty()) return known->second = {region.word};
    const std::string both = cast_.words.claim(region.word + "_triggered");
    sketch_.verbatim.push_back(
        Tag{"wire"}.set("name", both).set("when", fmt::format("{} and {}", region.word, active.signal)));
    return known->second = {both};
}

std::string Conditions::timerOf(double seconds, const Location& origin) {
    constexpr double longest = 3600;
    if (seconds > longest) notes_.approximated(origin, "an hour for a longer time");
    seconds = std::clamp(seconds, 0.02, longest);
    std::string& name = helpers_[decimalText(seconds)];
    if (!name.empty()) return name;
    name = cast_.words.claim(slugOf(fmt::format("first {} seconds", decimalText(seconds)), ""));
    sketch_.verbatim.push_back(Tag{"timer"}.set("name", name).set("seconds", seconds).set("on", "yes"));
    return name;
}

Truth Conditions::everSo(const Truth& truth) {
    // Time never runs back, and the dead stay so, though new monsters may come to a level that was clear.
    const bool lasts =
        truth.signal.starts_with("not ") || (truth.signal.starts_with("dead(") && truth.signal != "dead(*)");
    if (truth.signal.empty() || lasts) return truth;
    std::string& name = helpers_["once " + truth.signal];
    if (!name.empty()) return {name};
    name = cast_.words.claim(slugOf("once " + (truth.signal == "dead(*)" ? "clear" : truth.signal), ""));
    sketch_.verbatim.push_back(Tag{"counter"}.set("name", name).set("when", truth.signal).set("to", 1));
    return {name};
}

}  // namespace cresset::foreign::warlock
