#include "import/notes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "import/names.hpp"

namespace cresset::foreign {

namespace {

constexpr std::size_t examplesShown = 60;
constexpr std::size_t exampleLimit = 80;  ///< Bytes.

}  // namespace

void Notes::approximated(const Location& where, std::string_view topic, std::string_view example) {
    add(where, fmt::format("approximated: {}", topic), example);
}

void Notes::leftOut(const Location& where, std::string_view topic, std::string_view example) {
    add(where, fmt::format("left out: {}", topic), example);
}

void Notes::leaveOutOthers(const xml::Element& element, xml::Names honoured, std::string_view topic) {
    const auto consider = [&](const auto& field) {
        if (honoured.has(field.name())) return;
        leftOut(field.location(), topic.empty() ? fmt::format("fields of <{}>", element.name()) : std::string(topic),
                field.name());
    };
    for (const xml::Value& attribute : element.attributes()) consider(attribute);
    for (const xml::Element& child : element.children()) consider(child);
}

void Notes::add(const Location& where, std::string text, std::string_view example) {
    auto topic = std::ranges::find(topics_, text, &Topic::text);
    if (topic == topics_.end()) topic = topics_.insert(topic, {std::move(text), where});
    ++topic->count;
    if (!example.empty()) topic->examples.emplace(shortened(example, exampleLimit));
}

std::vector<Problem> Notes::warnings() const {
    std::vector<Problem> warnings;
    for (const Topic& topic : topics_) {
        std::string message = topic.text;
        std::size_t shown = 0;
        for (const std::string& example : topic.examples) {
            if (shown == examplesShown) break;
            message += (shown++ == 0 ? ": " : ", ") + example;
        }
        if (shown < topic.examples.size()) message += fmt::format(" and {} more", topic.examples.size() - shown);
        if (shown == 0 && topic.count > 1) message += fmt::format(" ({} times)", topic.count);
        // A few lines are all that it may take, so it quotes none of the source.
        const Location where{topic.first.file, topic.first.line, topic.first.column};
        warnings.push_back({Severity::Warning, where, std::move(message)});
    }
    return warnings;
}

}  // namespace cresset::foreign
