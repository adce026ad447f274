#include "ui/move_buffer.hpp"

namespace cresset::ui {

void MoveBuffer::press(Key key, Command command) {
    if (waiting_.size() < capacity) waiting_.push_back(command);
    release(key);
    if (!std::holds_alternative<command::Use>(command)) held_.push_back({key, command});
}

void MoveBuffer::release(Key key) {
    std::erase_if(held_, [&](const Held& held) { return held.key == key; });
}

void MoveBuffer::clear() {
    waiting_.clear();
    held_.clear();
}

std::optional<Command> MoveBuffer::take(const World& world) {
    if (waiting_.empty()) {
        // A held key stops at a wall without a bump, and goes on when the way is free.
        if (held_.empty() || judge(world, held_.back().command) != Verdict::Allowed) return std::nullopt;
        return held_.back().command;
    }
    const Command next = waiting_.front();
    if (judge(world, next) == Verdict::NotYet) return std::nullopt;
    waiting_.erase(waiting_.begin());
    return next;
}

}  // namespace cresset::ui
