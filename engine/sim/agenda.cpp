#include "sim/agenda.hpp"

namespace cresset {

void setAlarm(LevelState& level, Id<Mechanism> id, Ticks at) {
    clearAlarm(level, id);
    level[id].alarm = at;
    level.agenda.emplace(at, id);
}

void clearAlarm(LevelState& level, Id<Mechanism> id) {
    if (const auto old = std::exchange(level[id].alarm, std::nullopt)) level.agenda.erase({*old, id});
}

Id<Mechanism> takeDueAlarm(LevelState& level, Ticks now) {
    if (level.agenda.empty() || level.agenda.begin()->first > now) return {};
    const Id<Mechanism> id = level.agenda.begin()->second;
    level.agenda.erase(level.agenda.begin());
    level[id].alarm.reset();
    return id;
}

void rebuildAgenda(LevelState& level) {
    level.agenda.clear();
    for (Id<Mechanism> id{0}; std::cmp_less(id.index, level.mechanisms.size()); ++id.index) {
        if (const auto alarm = level[id].alarm) level.agenda.emplace(*alarm, id);
    }
}

}  // namespace cresset
