#include "ui/app/command_buffer.hpp"

namespace cresset::ui {
namespace {

template <class... Kinds>
bool isAnyOf(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// So that mashing a key doesn't store up blows.
bool isRepeatOf(const Command& first, const Command& second) {
    const auto* attack = std::get_if<command::Attack>(&first);
    const auto* other = std::get_if<command::Attack>(&second);
    return attack != nullptr && other != nullptr ? attack->seat == other->seat : first.index() == second.index();
}

}  // namespace

void CommandBuffer::add(const Command& command, Ticks deadline) {
    const auto* take = std::get_if<command::Take>(&command);
    const bool reaches = isAnyOf<command::Use>(command) || (take != nullptr && !take->index);
    if (isAnyOf<command::Step, command::Turn>(command) || (reaches && !moves_.empty())) {
        if (moves_.size() < capacity) moves_.push_back(command);
        return;
    }
    std::erase_if(deeds_, [&](const Deed& deed) { return isRepeatOf(deed.command, command); });
    deeds_.push_back({command, deadline});
}

void CommandBuffer::hold(Key held, const Command& move) {
    release(held);
    held_.push_back({held, move});
}

void CommandBuffer::release(Key released) {
    std::erase_if(held_, [&](const Held& held) { return held.key == released; });
}

void CommandBuffer::forgetMoves() {
    moves_.clear();
    held_.clear();
}

std::optional<Command> CommandBuffer::take(const World& world) {
    // One that was waiting for a champion who has since fallen needs no refusal.
    std::erase_if(deeds_, [&](const Deed& deed) {
        return deed.deadline < world.now || (deed.hasWaited && judge(world, deed.command) == Verdict::Dead);
    });
    const auto ready =
        std::ranges::find_if(deeds_, [&](const Deed& deed) { return judge(world, deed.command) != Verdict::NotYet; });
    if (ready != deeds_.end()) {
        Command next = std::move(ready->command);
        deeds_.erase(ready);
        return next;
    }
    for (Deed& deed : deeds_) deed.hasWaited = true;
    if (moves_.empty()) {
        // A held key stops at a wall without a bump, and goes on when the way is free.
        if (held_.empty() || judge(world, held_.back().move) != Verdict::Allowed) return std::nullopt;
        return held_.back().move;
    }
    if (judge(world, moves_.front()) == Verdict::NotYet) return std::nullopt;
    Command next = std::move(moves_.front());
    moves_.erase(moves_.begin());
    return next;
}

bool CommandBuffer::isWaiting(const World& world) const {
    return !moves_.empty() || !deeds_.empty() || (!held_.empty() && judge(world, held_.back().move) == Verdict::NotYet);
}

}  // namespace cresset::ui
