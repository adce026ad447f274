#include "ui/app/game.hpp"

#include "sim/tick.hpp"
#include "ui/hud/volunteers.hpp"

namespace cresset::ui {
namespace {

/// After a longer stall the game goes on from where it was, and doesn't race to catch up.
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);
/// How early a key may be pressed and still count. In turns, the party waits out any cooldown.
constexpr Ticks patience{24};
constexpr Ticks patienceInTurns = std::chrono::seconds(20);

/// What a command that has just been done costs in turn-based play, besides any move that it starts.
Ticks turnLengthOf(const World& world, const Command& command) {
    const Rules& rules = world.content->rules;
    return std::visit(
        [&]<class Kind>(const Kind&) {
            using namespace command;
            if (std::is_same_v<Kind, Use>) return rules.doorTime;
            if (std::is_same_v<Kind, Hood>) return std::max(world.party.torch.hooding.length, rules.stepTime);
            const bool takesTurn = std::is_same_v<Kind, Attack> || std::is_same_v<Kind, Cast> ||
                                   std::is_same_v<Kind, Throw> || std::is_same_v<Kind, Apply>;
            return takesTurn ? rules.stepTime : Ticks{};
        },
        command);
}

/// After these the party is somewhere that its stored moves were not meant for.
bool displacesParty(const Event& event) {
    return event.kind == Event::Kind::LevelEntered || event.kind == Event::Kind::PartyTeleported;
}

}  // namespace

Game::Game(Playthrough start, bool records)
    : played_(std::move(start)), hud_(played_.world, std::exchange(played_.log, {})) {
    if (records) recorder_.emplace(played_);
}

Playthrough Game::forSaving() const {
    Playthrough whole = played_;
    whole.log = hud_.notices().log();
    return whole;
}

void Game::ask(const Command& command) {
    const Ticks standing = std::max(world().now, world().party.move.time.end());
    // Runes come from the spellbook, where time stood still and so no cooldown could be waited out.
    const auto* cast = std::get_if<command::Cast>(&command);
    const bool waits = isTurnBased || (cast != nullptr && !cast->runes.empty());
    buffer_.add(command, standing + (waits ? patienceInTurns : patience));
    obey();
}

void Game::move(Action action, std::optional<Key> held) {
    const Command chosen = commandForMove(action);
    if (held) buffer_.hold(*held, chosen);
    ask(chosen);
}

void Game::waitTurn() { turnEnd_ = std::max(turnEnd_, world().now + world().content->rules.stepTime); }

void Game::carryOn(Playthrough carried) {
    played_ = std::move(carried);
    if (recorder_) recorder_.emplace(played_);
    hud_.followContent(world());
    buffer_ = {};
    events_.clear();
    ++changeCount_;
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    for (unspent_ += std::min(elapsed, longestFrame); unspent_ >= Ticks{1}; unspent_ -= Ticks{1}) {
        if (world().outcome != Outcome::Playing) continue;
        if (timePasses()) {
            runTick();
        } else {
            ++played_.pondered;
            if (judge(world(), command::Settle{}) == Verdict::Allowed) carryOut(command::Settle{});
        }
    }
}

Fixed Game::intoTick() const { return timePasses() ? Fixed::fromRaw(unspent_ * Fixed::one / Ticks{1}) : Fixed{}; }

void Game::runTick() {
    Events events;
    tick(played_.world, events);
    if (recorder_) recorder_->afterTick(world());
    announce(events);
    obey();
}

bool Game::timePasses() const {
    const World& now = world();
    if (now.outcome != Outcome::Playing) return false;
    return !isTurnBased || now.now < turnEnd_ || !now.party.move.time.isOverAt(now.now) || now.party.isResting ||
           buffer_.isWaiting(now);
}

void Game::obey() {
    while (world().outcome == Outcome::Playing) {
        const std::optional<Command> command = buffer_.take(world());
        if (!command) return;
        if (const Verdict verdict = judge(world(), *command); isRefusal(verdict)) {
            hud_.refuse(world(), *command, verdict);
            wasRefused_ = true;
        } else {
            const Cell from = world().party.at.cell;
            carryOut(*command);
            if (world().party.at.cell != from) gatherMissiles();
        }
    }
}

void Game::gatherMissiles() {
    while (const std::optional<command::Take> take = missileUnderfoot(world())) {
        if (judge(world(), *take) != Verdict::Allowed) return;
        carryOut(*take);
    }
}

void Game::carryOut(const Command& command) {
    Events events;
    execute(played_.world, command, events);
    if (recorder_) recorder_->afterCommand(world(), command);
    turnEnd_ = std::max(turnEnd_, world().now + turnLengthOf(world(), command));
    announce(events);
}

void Game::announce(const Events& events) {
    ++changeCount_;
    hud_.notice(world(), events);
    if (std::ranges::any_of(events, displacesParty)) forgetMoves();
    events_.insert(events_.end(), events.begin(), events.end());
}

}  // namespace cresset::ui
