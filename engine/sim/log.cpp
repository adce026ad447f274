#include "sim/log.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cresset {

std::string Message::line() const { return repeats > 1 ? fmt::format("{} (×{})", text, repeats) : text; }

void MessageLog::add(Message message, Ticks now) {
    message.at = now;
    if (!messages_.empty() && messages_.back().text == message.text) {
        message.repeats = std::min(message.repeats + messages_.back().repeats, repeatLimit);
        messages_.pop_back();
    }
    if (messages_.size() == limit) messages_.pop_front();
    messages_.push_back(std::move(message));
}

}  // namespace cresset
