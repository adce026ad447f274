#include "bot/imagination.hpp"

#include <algorithm>

#include "sim/agenda.hpp"
#include "sim/champions.hpp"
#include "sim/mechanisms.hpp"
#include "sim/missiles.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

/// Changes if an imagined missile or pit has harmed, roused or moved any of them.
std::uint64_t digestOfGroups(const LevelState& level) {
    std::uint64_t digest = 0;
    for (const Group& group : level.groups) {
        const bool isRoused = group.mind.alertness == Alertness::Hunting;
        digest = digest * 31 +
                 static_cast<std::uint64_t>(group.cell.x * 1024 + group.cell.y + 2 * group.life() + (isRoused ? 1 : 0));
    }
    return digest;
}

}  // namespace

Imagination::Imagination(const World& real, const Wiring& wiring)
    : real_(real),
      wiring_(wiring),
      world_(real),
      hands_(world_, {[this] { passTick(); }, [this](const Command& command) { execute(world_, command, events_); }}) {
    world_.random = {};
    world_.party.isResting = false;
    world_.party.torch.isHooded = false;
    restoreGroups();
    present_ = capture();
}

void Imagination::restoreGroups() {
    LevelState& here = world_.here();
    here.groups = real_.here().groups;
    here.occupants = real_.here().occupants;
    for (Group& group : here.groups) {
        group.mind.alertness = Alertness::Wary;
        if (here.occupants[group.stride.from] && !groupAt(world_, group.stride.from))
            here.occupants[group.stride.from] = {};
    }
    groupsDigest_ = digestOfGroups(here);
}

void Imagination::passTick() {
    ++world_.now;
    const LevelState& here = world_.here();
    if (here.missiles.empty() && (here.agenda.empty() || here.agenda.begin()->first > world_.now)) return;
    events_.clear();
    advanceMissiles(world_, events_);
    advanceMechanisms(world_, events_, 0);
}

std::optional<Sequel> Imagination::after(const Moment& moment, const Act& act) {
    const Situation& situation = *moment.situation;
    world_.level = real_.level;
    world_.outcome = Outcome::Playing;
    world_.now = moment.now;
    world_.party = situation.party;
    world_.party.at = moment.at;
    LevelState& here = world_.here();
    here.mechanisms = situation.mechanisms;
    here.agenda = situation.agenda;
    here.items = situation.items;
    if (digestOfGroups(here) != groupsDigest_) restoreGroups();
    events_.clear();

    const bool isDone = carryOut(hands_, act);
    Sequel sequel{.harm = std::max(situation.party.health() - world_.party.health(), 0),
                  .isWon = world_.outcome == Outcome::Won};
    const bool hasLeft = world_.level != real_.level;
    sequel.moment = hasLeft || !isDone ? Moment{nullptr, world_.party.at, world_.now} : capture();
    here.missiles.clear();
    if (world_.outcome == Outcome::Dead || !(isDone || sequel.isWon)) return std::nullopt;
    return sequel;
}

Moment Imagination::capture() {
    LevelState& here = world_.here();
    here.missiles.clear();
    auto situation = std::make_shared<Situation>();
    for (const auto& [time, id] : std::set(here.agenda)) {
        const Mechanism& armed = world_.level->mechanisms[id];
        const auto* timer = armed.as<mechanism::Timer>();
        if (!wiring_.matters(id) || armed.isAny<mechanism::Lair, mechanism::Launcher>()) {
            clearAlarm(here, id);
        } else if (timer != nullptr ? !timer->pause : armed.destination() == nullptr) {
            situation->isUrgent = true;
        }
    }
    // The real party can rest, so no plan fails for want of mana or health.
    for (Champion& champion : world_.party.champions) {
        if (!champion.isAlive()) continue;
        const Traits traits = boonsOf(*world_.content, champion).traits;
        for (const Pool pool : allPools)
            champion.pools[pool] = std::max(traits[capacityOf(pool)], champion.pools[pool]);
    }
    situation->party = world_.party;
    situation->mechanisms = here.mechanisms;
    situation->agenda = here.agenda;
    situation->items = here.items;
    hashWhatMatters(*situation);
    const auto steady =
        std::ranges::find_if(here.agenda, [&](const auto& alarm) { return !wiring_.beats(alarm.second); });
    if (steady != here.agenda.end()) situation->deadline = steady->first;
    return {std::move(situation), world_.party.at, world_.now};
}

void Imagination::hashWhatMatters(Situation& situation) const {
    using namespace mechanism;
    const LevelState& here = world_.here();
    for (const Id<Mechanism> id : wiring_.mattering()) {
        const Mechanism& each = world_.level->mechanisms[id];
        const MechanismState& state = here[id];
        int detail = 0;
        if (const auto* wire = each.as<Wire>()) detail = wire->actsOnce ? state.count : 0;
        if (const auto* counter = each.as<Counter>())
            detail = std::clamp(state.count, -counter->goal, 2 * counter->goal);
        if (each.isAny<Plate, Alcove>()) detail = thingsAt(here.items, each.cell).empty() ? 0 : 1;
        std::uint64_t& hash = wiring_.beats(id) ? situation.beat : situation.hash;
        hash = mix(hash, static_cast<std::uint64_t>(detail) * 8 + (state.isOn ? 1 : 0) + (state.isLocked ? 2 : 0) +
                             (state.alarm && each.destination() == nullptr ? 4 : 0));
    }
}

}  // namespace cresset::bot
