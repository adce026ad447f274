#include "bot/sitting.hpp"

#include <algorithm>

#include "sim/tick.hpp"

namespace cresset::bot {

Sitting::Sitting(World& world, Recorder* recorder)
    : world_(world),
      recorder_(recorder),
      hands_(world, {[this] {
                         ++reportHere().time;
                         tick(world_, events_);
                         if (recorder_ != nullptr) recorder_->afterTick(world_);
                         countEvents();
                     },
                     [this](const Command& command) {
                         execute(world_, command, events_);
                         if (recorder_ != nullptr) recorder_->afterCommand(world_, command);
                         countEvents();
                     }}) {
    reportHere();
    save();
}

void Sitting::save() {
    savedWorld_ = world_;
    savedLevels_ = levels_;
    if (recorder_ != nullptr) savedRecorder_ = *recorder_;
}

void Sitting::reload() {
    world_ = savedWorld_;
    levels_ = savedLevels_;
    if (recorder_ != nullptr) *recorder_ = savedRecorder_.value();
    lastAssailant_ = {};
}

LevelReport& Sitting::reportHere() {
    const auto found = std::ranges::find(levels_, world_.levelId(), &LevelReport::level);
    return found != levels_.end() ? *found : levels_.emplace_back(LevelReport{world_.levelId()});
}

void Sitting::countEvents() {
    for (const Event& event : events_) count(event, reportHere());
    events_.clear();
}

void Sitting::count(const Event& event, LevelReport& report) {
    const Content& content = *world_.content;
    switch (event.kind) {
        case Event::Kind::LevelEntered: lastAssailant_ = {}; break;
        case Event::Kind::MonsterDied: ++report.kills; break;
        case Event::Kind::ChampionDied: ++report.fallen; break;
        case Event::Kind::SpellCast: ++report.spellsCast[content.spells[event.spell].name]; break;
        case Event::Kind::ChampionAttacked:
            if (event.item) ++report.attacks[content.items[event.item].name];
            break;
        case Event::Kind::ItemSpent:
            if (!event.mechanism) report.itemsUsed[content.items[event.item].name] += event.amount;
            break;
        case Event::Kind::ChampionHurt:
            report.healthLost += event.amount;
            if (!event.group) break;
            lastAssailant_ = event.group;
            report.harmBy[content.monsters[world_.here().groups[event.group].kind].name] += event.amount;
            break;
        default: break;
    }
}

}  // namespace cresset::bot
