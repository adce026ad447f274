#include "sim/script.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

constexpr std::string_view waitPrefix = "wait:";

Result<Word> parseWord(std::string_view text) {
    for (std::size_t index = 0; index < commandNames.size(); ++index) {
        if (sameWord(text, commandNames[index])) return static_cast<Command>(index);
    }
    if (sameWord(text.substr(0, waitPrefix.size()), waitPrefix)) {
        const auto ticks = parseNumber<std::int64_t>(text.substr(waitPrefix.size()));
        if (ticks && *ticks >= 0 && Ticks{*ticks} <= waitLimit) return Ticks{*ticks};
        return failure("{} needs a number of ticks from 0 to the limit of {}", inQuotes(text), waitLimit.count());
    }
    const std::string hint = didYouMean(text, commandNames);
    if (!hint.empty()) return failure("unknown word {}{}", inQuotes(text), hint);
    return failure("unknown word {}; the words are {} and wait:TICKS", inQuotes(text), fmt::join(commandNames, ", "));
}

template <class Condition>
void tickWhile(World& world, const Condition& condition) {
    Events events;
    while (condition()) {
        events.clear();
        tick(world, events);
    }
}

}  // namespace

Result<std::vector<Word>> parseScript(std::string_view text) {
    std::vector<Word> words;
    Ticks waited{};
    for (const std::string_view part : split(text)) {
        const Result<Word> word = parseWord(part);
        if (!word) return tl::unexpected(word.error());
        if (const Ticks* wait = std::get_if<Ticks>(&*word)) waited += *wait;
        if (waited > waitLimit) {
            return failure("the waits add up to more than the limit of {} ticks", waitLimit.count());
        }
        words.push_back(*word);
    }
    return words;
}

bool perform(World& world, Word word) {
    if (const Ticks* wait = std::get_if<Ticks>(&word)) {
        const Ticks end = world.now + *wait;
        tickWhile(world, [&] { return world.now < end; });
        return true;
    }
    const Command command = std::get<Command>(word);
    const auto isTooEarly = [&] { return judge(world, command) == Verdict::NotYet; };
    tickWhile(world, isTooEarly);
    if (judge(world, command) == Verdict::Pointless) return false;
    Events events;
    execute(world, command, events);
    if (command == Command::Use) tickWhile(world, isTooEarly);
    tickWhile(world, [&] { return !world.party.move.time.isOverAt(world.now); });
    return true;
}

}  // namespace cresset
