#include "ui/words/phrases.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace cresset::ui {
namespace {

std::string harmText(const Content& content, const effect::Harm& harm) {
    return fmt::format("{} {}damage", amountText(harm.amount),
                       harm.type ? lowered(content.damageTypes[harm.type].title) + " " : "");
}

struct EffectWords {
    const Content& content;

    std::string operator()(const effect::Harm& harm) const { return harmText(content, harm); }
    std::string operator()(const effect::Restore& restore) const {
        return fmt::format("Restores {} {}", amountText(restore.amount), nameOf(restore.pool));
    }
    std::string operator()(const effect::Afflict& afflict) const {
        return fmt::format("{} for {}", content.conditions[afflict.condition].title, timeText(afflict.duration));
    }
    std::string operator()(const effect::Cure& cure) const {
        return fmt::format("Cures: {}", content.conditions[cure.condition].title);
    }
    std::string operator()(const effect::Launch& launch) const {
        const MissileKind& missile = content.missiles[launch.missile];
        std::string words = fmt::format("Flies {} cells", missile.range);
        if (missile.blow.harm.amount.most > 0) words += ": " + harmText(content, missile.blow.harm);
        if (missile.bursts) words += ", to all in a cell";
        for (const Effect& each : missile.blow.onHit) {
            // A missile may launch one of its own kind, and the words must end.
            if (!std::holds_alternative<effect::Launch>(each.does)) words += ". " + effectText(content, each);
        }
        return words;
    }
    std::string operator()(const effect::Fuel& fuel) const {
        return fmt::format("Feeds the torch for {}", timeText(fuel.time));
    }
    std::string operator()(const effect::Kindle& kindle) const {
        return kindle.lights ? "Lights cressets" : "Douses cressets";
    }
    std::string operator()(const effect::Teach& teach) const {
        return fmt::format("Teaches {}", content.spells[teach.spell].title);
    }
};

}  // namespace

std::string capitalised(std::string_view words) {
    std::string result(words);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string titleOf(const Content& content, Item item) {
    const std::string& title = content.items[item.kind].title;
    return item.count > 1 ? fmt::format("{} × {}", title, item.count) : title;
}

const std::string& nameAt(const World& world, Seat seat) {
    return world.content->champions[world.party[seat].kind].name;
}

std::string_view titleOf(Pocket pocket) {
    constexpr std::array<std::string_view, 9> titles{"Main hand", "Off hand", "Head", "Body", "Feet",
                                                     "Neck",      "Ring",     "Ring", "Pack"};
    return titles[static_cast<std::size_t>(std::min(pocket, Pocket::FirstOfPack))];
}

std::string weightText(int grams) {
    return grams < 100 ? fmt::format("{} g", grams) : fmt::format("{:.1f} kg", grams / 1000.0);
}

std::string timeText(Ticks time) {
    const double seconds = std::chrono::duration<double>(time).count();
    if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
    return time.count() % ticksPerSecond == 0 || seconds >= 10 ? fmt::format("{:.0f} s", seconds)
                                                               : fmt::format("{:.1f} s", seconds);
}

std::string amountText(Amount amount) {
    return amount.least == amount.most ? std::to_string(amount.most) : fmt::format("{}–{}", amount.least, amount.most);
}

std::string signedText(int number) { return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number)); }

std::string_view sideText(Side side) {
    return std::array<std::string_view, 4>{"ahead", "the right", "behind", "the left"}[static_cast<std::size_t>(side)];
}

Side bearingOf(const World& world, Cell cell) {
    const Cell offset = world.level->offsetBetween(world.party.at.cell, cell);
    const Direction way = std::ranges::max(allDirections, {}, [&](Direction each) { return along(offset, each); });
    return sideOf(way, world.party.at.facing);
}

std::string effectText(const Content& content, const Effect& effect) {
    constexpr std::array<std::string_view, 4> aims{"", ", for the weakest", ", for all the party", ", just ahead"};
    std::string words = std::visit(EffectWords{content}, effect.does);
    words += aims[static_cast<std::size_t>(effect.aim)];
    return effect.chance < 100 ? fmt::format("{} ({}%)", words, effect.chance) : words;
}

}  // namespace cresset::ui
