#include "bot/hands.hpp"

#include <algorithm>

#include "sim/champions.hpp"

namespace cresset::bot {

std::vector<Stowage> stowagesOf(const Party& party) {
    std::vector<Stowage> stowages;
    stowages.reserve(party.champions.size() * pocketCount);
    for (int pocket = pocketCount - 1; pocket >= 0; --pocket) {
        for (const Seat seat : allSeats) {
            if (party.has(seat)) stowages.push_back({seat, static_cast<Pocket>(pocket)});
        }
    }
    return stowages;
}

std::vector<Seat> livingOf(const Party& party) {
    std::vector<Seat> seats;
    for (const Seat seat : allSeats) {
        if (party.has(seat) && party[seat].isAlive()) seats.push_back(seat);
    }
    return seats;
}

bool isAbleToCast(const World& world, Seat seat, const Spell& spell) {
    const Champion& champion = world.party[seat];
    return champion.isAlive() && !spell.runes.empty() &&
           levelOf(*world.content, champion, spell.skill) >= spell.level &&
           mostOf(*world.content, champion, Pool::Mana) >= spell.mana;
}

bool isAnyAbleToCast(const World& world, const Spell& spell) {
    return std::ranges::any_of(livingOf(world.party), [&](Seat seat) { return isAbleToCast(world, seat, spell); });
}

void Hands::wait(Ticks time) const {
    waitWhile(time, [] { return true; });
}

bool Hands::waitWhile(Ticks longest, const std::function<bool()>& condition) const {
    const Ticks end = world_.now + longest;
    while (isPlaying() && world_.now < end && condition()) driver_.tick();
    return !condition();
}

bool Hands::order(const Command& command) const {
    if (judge(world_, command) != Verdict::Allowed) return false;
    driver_.execute(command);
    return true;
}

bool Hands::begin(const Command& command) const {
    constexpr Ticks patience = std::chrono::seconds(20);
    waitWhile(patience, [&] { return judge(world_, command) == Verdict::NotYet; });
    return order(command);
}

void Hands::face(Direction direction) const {
    for (int turns = 0; turns < 2 && world_.party.at.facing != direction; ++turns) {
        const bool isLeft = sideOf(direction, world_.party.at.facing) == Side::Left;
        begin(isLeft ? command::turnLeft : command::turnRight);
        wait(world_.party.move.time.end() - world_.now);
    }
}

bool Hands::hold(Id<ItemKind> kind) const {
    if (!kind) return false;
    if (world_.party.held.kind == kind) return true;
    putAway();
    for (const Stowage at : stowagesOf(world_.party)) {
        if (itemIn(world_.party, at).kind == kind) return begin(command::Swap{at.seat, at.pocket});
    }
    return false;
}

void Hands::putAway() const {
    if (!world_.party.held) return;
    const auto overloadOf = [&](Seat seat) {
        return loadOf(*world_.content, world_.party[seat]) - mostLoadOf(*world_.content, world_.party[seat]);
    };
    std::vector<Seat> seats = livingOf(world_.party);
    std::ranges::stable_sort(seats, {}, overloadOf);
    if (std::ranges::none_of(seats, [&](Seat seat) { return begin(command::Stow{seat}); })) begin(command::Drop{});
}

void Hands::setHood(bool isOn) const {
    if (world_.party.torch.isHooded != isOn) begin(command::Hood{});
}

bool Hands::cast(Id<Spell> spell) const {
    const Spell& known = world_.content->spells[spell];
    return std::ranges::any_of(livingOf(world_.party), [&](Seat seat) {
        return isAbleToCast(world_, seat, known) && begin(command::Cast{seat, known.runes});
    });
}

}  // namespace cresset::bot
