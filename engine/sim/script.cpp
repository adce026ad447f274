#include "sim/script.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

Result<Word> parseWord(std::string_view text) {
    constexpr std::string_view wait = "wait";
    if (!sameWord(text.substr(0, text.find(':')), wait)) return parseCommand(text);
    const auto ticks = parseNumber<std::int64_t>(text.substr(std::min(wait.size() + 1, text.size())));
    if (ticks && *ticks >= 0 && Ticks{*ticks} <= waitLimit) return Ticks{*ticks};
    return failure("{} needs a number of ticks from 0 to the limit of {}", inQuotes(text), waitLimit.count());
}

/// Whether anything that the party has set going has still to end.
bool isUnderWay(const World& world) {
    const Party& party = world.party;
    const auto isOurs = [](const Missile& missile) { return static_cast<bool>(missile.culprit.champion); };
    return !party.move.time.isOverAt(world.now) || !party.torch.hooding.isOverAt(world.now) || party.isResting ||
           std::ranges::any_of(world.here().missiles, isOurs);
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

Verdict perform(const World& world, const Word& word, const Driver& driver) {
    // Bounded, as wires can keep a door swinging, or the party travelling, for ever.
    constexpr Ticks patience = std::chrono::hours(2);
    const auto tickWhile = [&](Ticks longest, const auto& condition) {
        const Ticks end = world.now + longest;
        while (world.outcome == Outcome::Playing && world.now < end && condition()) driver.tick();
    };
    if (const Ticks* wait = std::get_if<Ticks>(&word)) {
        tickWhile(*wait, [] { return true; });
        return Verdict::Allowed;
    }
    const auto& command = std::get<Command>(word);
    const auto isTooEarly = [&] { return judge(world, command) == Verdict::NotYet; };
    tickWhile(patience, isTooEarly);
    const Verdict verdict = judge(world, command);
    if (verdict == Verdict::NotYet) return Verdict::Stuck;
    if (isRefusal(verdict)) return verdict;
    driver.execute(command);
    if (std::holds_alternative<command::Use>(command)) tickWhile(patience, isTooEarly);
    tickWhile(patience, [&] { return isUnderWay(world); });
    return verdict;
}

Verdict perform(World& world, const Word& word) {
    Events events;
    const auto tickOnce = [&] {
        events.clear();
        tick(world, events);
    };
    return perform(world, word, {tickOnce, [&](const Command& command) { execute(world, command, events); }});
}

}  // namespace cresset
