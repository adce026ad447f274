#include "ui/game.hpp"

#include "sim/tick.hpp"

namespace cresset::ui {
namespace {

/// After a longer stall the game goes on from where it was, and doesn't race to catch up.
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);
/// By then the player has found the keys.
constexpr int movesWithKeyHint = 8;

std::string noticedBy(const World& world, const Group& group) {
    constexpr std::array<std::string_view, 4> sideNames{"ahead", "the right", "behind", "the left"};
    const Cell offset = world.level->offsetBetween(world.party.at.cell, group.cell);
    const Direction way = std::ranges::max(allDirections, {}, [&](Direction each) { return along(offset, each); });
    return fmt::format("Noticed from {}: {}{}", sideNames[static_cast<std::size_t>(sideOf(way, world.party.at.facing))],
                       world.content->monsters[group.kind].title,
                       group.members.size() > 1 ? fmt::format(" × {}", group.members.size()) : "");
}

}  // namespace

Game::Game(const World& start, LensKind lens, bool isFullscreen)
    : start_(start), shown_{.lens = lens, .showsKeyHint = true}, isFullscreen_(isFullscreen) {
    restart();
}

void Game::handle(const Input& input) {
    std::visit([this](const auto& each) { this->on(each); }, input);
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    if (isPaused()) return;
    for (unspent_ += std::min(elapsed, longestFrame); unspent_ >= Ticks{1}; unspent_ -= Ticks{1}) {
        tick(world_, events_);
        obey();
    }
    shown_.intoTick = Fixed::fromRaw(unspent_ * Fixed::one / Ticks{1});
}

void Game::on(const Pressed& pressed) {
    if (const auto* shortcut = std::get_if<Shortcut>(&pressed.action)) return on(*shortcut);
    shown_.pause = Pause::None;
    moves_.press(pressed.key, std::get<Command>(pressed.action));
    obey();
}

void Game::on(Released released) { moves_.release(released.key); }

void Game::on(Focus focus) {
    // A key that is let go in another window sends no release.
    moves_.clear();
    if (shown_.pause != Pause::Asked) shown_.pause = focus == Focus::Lost ? Pause::Unfocused : Pause::None;
}

void Game::on(Shortcut shortcut) {
    switch (shortcut) {
        case Shortcut::Pause:
            moves_.clear();
            shown_.pause = isPaused() ? Pause::None : Pause::Asked;
            break;
        case Shortcut::SwitchLens:
            shown_.lens = shown_.lens == LensKind::Classic ? LensKind::Default : LensKind::Classic;
            break;
        case Shortcut::Fullscreen:
            moves_.clear();
            isFullscreen_ = !isFullscreen_;
            break;
        case Shortcut::Restart: restart(); break;
        case Shortcut::Quit: isOver_ = true; break;
    }
}

void Game::restart() {
    world_ = start_;
    moves_.clear();
    shown_.pause = Pause::None;
    shown_.heading = {world_.level->name, world_.now};
    shown_.message = {};
    place_ = nullptr;
}

void Game::obey() {
    while (const std::optional<Command> command = moves_.take(world_)) {
        execute(world_, *command, events_);
        if (shown_.showsKeyHint && ++moveCount_ == movesWithKeyHint) shown_.showsKeyHint = false;
    }
    announce();
}

void Game::announce() {
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::GroupAlerted && event.alertness == Alertness::Hunting) {
            shown_.message = {noticedBy(world_, world_.here().groups[event.group]), world_.now};
        }
        if (event.kind != Event::Kind::PartyStepped) continue;
        const std::vector<Place>& places = world_.level->places;
        const auto found =
            std::ranges::find_if(places, [&](const Place& place) { return place.area.contains(event.cell); });
        const Place* here = found == places.end() ? nullptr : &*found;
        if (std::exchange(place_, here) != here && here != nullptr) shown_.heading = {here->name, world_.now};
    }
    events_.clear();
}

}  // namespace cresset::ui
