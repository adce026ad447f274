#include "import/warlock/script.hpp"

#include "import/names.hpp"
#include "import/warlock/fields.hpp"

namespace cresset::foreign::warlock {

Script scriptOf(const xml::Element& owner, std::string_view name, Notes& notes) {
    const xml::Element* effect = owner.firstChild(name);
    if (effect == nullptr) return {};
    Script script{effect->location()};
    const std::string_view type = fieldOf(*effect, "type").text();
    if (!type.empty() && !sameWord(type, "console")) {
        notes.leftOut(script.origin, "effects of the types", type);
        return script;
    }
    const xml::Value given = fieldOf(*effect, "text");
    std::string_view text = given ? given.text() : effect->text().text();
    if (text.starts_with('[')) text.remove_prefix(1);
    if (text.ends_with(']')) text.remove_suffix(1);
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> words = split(line);
        Script::Command& command = script.commands.emplace_back(words.begin(), words.end());
        command.front() = lowered(command.front());
    }
    return script;
}

std::string messageOf(const Script::Command& command) {
    std::string message;
    for (const std::string& word : std::span(command).subspan(1)) {
        if (!word.starts_with('$')) {
            message += word + ' ';
            continue;
        }
        for (const std::string& part : wordsOf(word)) message += part == "msg" ? "" : part + ' ';
    }
    if (!message.empty() && command[1].starts_with('$')) message.replace(0, 1, titleOf(message.substr(0, 1)));
    return std::string(trimmed(shortened(message, levelTextLimit)));
}

}  // namespace cresset::foreign::warlock
