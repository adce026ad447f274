#include "import/warlock/effects.hpp"

#include <cmath>

#include <fmt/format.h>

#include "import/counterparts.hpp"
#include "import/warlock/fields.hpp"

namespace cresset::foreign::warlock {

namespace {

class EffectWiring {
public:
    EffectWiring(const Actor& owner, Cast& cast, Sketch& sketch, Import& into)
        : owner_(owner), origin_(owner.script.origin), cast_(cast), sketch_(sketch), import_(into) {}

    void wire(const std::string& signal) {
        double delay = 0;
        const std::vector<Script::Command>& commands = owner_.script.commands;
        for (std::size_t index = 0; index < commands.size(); ++index) {
            const Script::Command& command = commands[index];
            if (command.front() == "delay" && command.size() > 1) {
                flush(signal, delay);
                delay += std::max(parseDecimal(command[1]).value_or(0), 0.0);
            } else if (command.size() < 2 || !translate(command, index)) {
                import_.notes.leftOut(origin_, "console commands", command.front());
            }
        }
        flush(signal, delay);
    }

private:
    using Type = ObjectKind::Type;

    void flush(const std::string& signal, double delay) {
        justSpawned_.clear();
        if (wire_.children.empty()) return;
        wire_.set("when", signal);
        // What is opened may be among this wire's own causes, and a loop of wires needs a delay.
        const bool opens = std::ranges::count(wire_.children, "open", &Tag::name) > 0;
        if (delay > 0 || opens) wire_.set("after", std::clamp(delay, 0.02, 3600.0));
        sketch_.verbatim.push_back(std::exchange(wire_, {"wire"}));
    }

    /// False for one that has no native action.
    bool translate(const Script::Command& command, std::size_t index) {
        const std::string& verb = command.front();
        if (verb == "msg") return say(command);
        if (verb == "add-xp") return reward(parseDecimal(command[1]));
        if (verb == "spawn-physical") return spawn(*owner_.spawns.at(index));
        if (verb == "destroy-physical") return destroy(cast_.find(command[1]));
        return verb == "set-physical-position" && move(command[1], spotAmong(command, 2));
    }

    bool say(const Script::Command& command) {
        if (std::ranges::any_of(command, [](const std::string& word) { return word.starts_with('$'); })) {
            import_.notes.approximated(origin_, "messages are made of the keys of their translations");
        }
        const std::string message = messageOf(command);
        if (!message.empty()) wire_.add("say", message);
        return true;
    }

    bool reward(std::optional<double> points) {
        const auto ours = scaled(formatNamed(import_.content, "warlocks-gauntlet").experience, points);
        if (points.value_or(0) <= 0 || !ours) return false;
        // A monster's experience is shared out, and so is this.
        const double each = *ours / static_cast<double>(std::max<std::size_t>(import_.content.rules.party.size(), 1));
        wire_.add("reward").set("experience", static_cast<int>(std::clamp(std::ceil(each), 1.0, 100'000.0)));
        return true;
    }

    bool switchLairs(const char* action, const Actor& actor) {
        if (!actor.lairs.empty()) wire_.add(action).set("ref", fmt::to_string(fmt::join(actor.lairs, " ")));
        return !actor.lairs.empty();
    }

    bool spawn(const Actor& spawned) {
        justSpawned_.insert(spawned.name);
        if (!spawned.is(Type::Item)) return switchLairs("on", spawned);
        wire_.add("appear").set("ref", spawned.word);
        return true;
    }

    bool destroy(const Actor* victim) {
        if (victim == nullptr) return false;
        if (victim->is(Type::Lair)) return switchLairs("off", *victim);
        const bool givesWay = !victim->edges.empty() || (victim->is(Type::Obstacle) && !victim->isSpawned());
        const bool vanishes = victim->is(Type::Enemy) || victim->is(Type::Item);
        if (givesWay || vanishes) wire_.add(vanishes ? "vanish" : "open").set("ref", victim->word);
        return givesWay || vanishes;
    }

    bool move(const std::string& name, std::optional<Spot> to) {
        // It is spawned in that place.
        if (justSpawned_.erase(name) > 0) return true;
        const Actor* moved = cast_.find(name);
        const bool isParty = moved == nullptr && (name.starts_with("player") || name == "$THIS");
        const bool isMonster = moved != nullptr && moved->is(Type::Enemy);
        if (!to || (!isParty && !isMonster)) return false;
        const std::string place = cast_.words.claim(isParty ? "party_moved" : moved->word + "_moved");
        sketch_.places.push_back({.origin = origin_, .name = place, .at = *to, .isEntrance = true});
        wire_.add("move").set("group", isParty ? "" : moved->word).set("to", place);
        return true;
    }

    const Actor& owner_;
    const Location& origin_;
    Cast& cast_;
    Sketch& sketch_;
    Import& import_;
    Tag wire_{"wire"};
    std::set<std::string> justSpawned_;
};

}  // namespace

void wireEffect(const Actor& actor, const std::string& signal, Cast& cast, Sketch& sketch, Import& into) {
    EffectWiring(actor, cast, sketch, into).wire(signal);
}

}  // namespace cresset::foreign::warlock
