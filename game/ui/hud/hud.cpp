#include "ui/hud/hud.hpp"

#include "ui/hud/compass.hpp"
#include "ui/hud/fittings.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/hud/reaching.hpp"
#include "ui/hud/threats.hpp"
#include "ui/hud/volunteers.hpp"
#include "ui/parts/pieces.hpp"

namespace cresset::ui {

Hud::Hud(const World& world, MessageLog log) : notices_(world, {{}, world.now}, std::move(log)) {}

void Hud::notice(const World& world, std::span<const Event> events) {
    for (const Event& event : events) {
        notices_.notice(world, event, stampIn(world));
        floaters_.notice(world, event, stampIn(world));
        hints_.notice(event.kind);
        if (event.kind == Event::Kind::SpellCast && event.seat) lastCaster_ = world.party[*event.seat].kind;
    }
    if (std::optional<Message> message = vainBlowIn(events)) notices_.say(std::move(*message), stampIn(world));
    if (world.outcome != Outcome::Playing) page_ = Page::None;
}

void Hud::refuse(const World& world, const Command& command, Verdict verdict) {
    notices_.say({refusalFor(world, command, verdict), Tone::Notable}, stampIn(world));
}

void Hud::say(const World& world, std::string words) { notices_.say({std::move(words)}, stampIn(world)); }

void Hud::followContent(const World& world) {
    Hud fresh(world);
    fresh.now_ = now_;
    fresh.notices_ = std::move(notices_);
    fresh.notices_.followContent(world);
    fresh.hints_ = std::move(hints_);
    *this = std::move(fresh);
}

void Hud::advance(const World& world, Seconds elapsed, LearntHints* learnt) {
    now_ += elapsed;
    if (!hasPageOpen()) hints_.advance(world, elapsed, learnt);
}

Requests Hud::run(const Canvas& scaled, const Canvas& whole, const Gesture& gesture, const Surroundings& around) {
    Requests requests;
    const Page before = page_;
    const bool wasTyping = isTyping();
    const auto runOnce = [&](const Gesture& with) {
        Ui ui(hasPageOpen() ? whole : scaled, hasPageOpen() ? pageState_ : hudState_, with);
        const Play play{ui, around.world, around.gallery, around.keys, requests, stampIn(around.world)};
        if (hasPageOpen()) {
            runPage(play);
        } else {
            runHud(play, around.sighting);
        }
        ui.finish();
    };
    // Nothing on the HUD takes the focus, so there a key is only its action, and doesn't take the pointer away.
    Gesture given = gesture;
    if (!hasPageOpen()) given.nav.reset();
    if (gesture.hasMouseMoved || gesture.click || gesture.key) usesMouse_ = !gesture.key;
    runOnce(given);

    if (before == Page::None && gesture.action) requests.action = gesture.action;
    if (before != Page::None && gesture.action && !gesture.nav && !wasTyping)
        turnPage(around.world, *gesture.action, requests);
    if (before == Page::None && requests.action && act(around.world, *requests.action, requests))
        requests.action.reset();
    if (page_ != before) {
        // The button that was pressed for it is let go unseen.
        hudState_.held.clear();
        hudState_.followsMouse = usesMouse_;
        // So that the next input finds its boxes, even if it comes before a frame.
        runOnce({.pointer = gesture.pointer});
    }
    return requests;
}

void Hud::runHud(const Play& play, const Sighting& sighting) {
    runView(play, sighting);
    const std::vector<MonsterInView> monsters = monstersIn(sighting, play.ui.canvas);
    paintCompass(play.ui.canvas, sighting.heading);
    notices_.run(play);
    // After the notices, since a wind-up is more urgent than any of them.
    paintMonsterSigns(play, monsters);
    floaters_.paintInView(play, monsters);
    runTorch(play);
    runPageButtons(play);
    runMovePad(play, movePressedAt_);
    hints_.run(play, notices_.scroll());
    std::optional<Opening> opening;
    play.ui.canvas.translucent(partyRect(play.ui.canvas.bounds()), panelOpacity(play, monsters),
                               [&] { opening = runPartyPanel(play, recasterIn(play.world, lastCaster_)); });
    floaters_.paintOnParty(play);
    runPrompts(play);
    paintFlankMarks(play);
    paintHeldOnPointer(play);
    if (opening) open(play.world, opening->page, opening->seat);
}

void Hud::runPage(const Play& play) {
    play.ui.canvas.fill(play.ui.canvas.bounds(), faded(ink::soot, 0.55F));
    bool staysOpen = false;
    if (page_ == Page::Sheet) staysOpen = sheet_.run(play);
    if (page_ == Page::Spellbook) staysOpen = spellbook_.run(play);
    if (page_ == Page::Journal) staysOpen = journal_.run(play, notices_.log());
    notices_.paintOverPage(play, openedAt_);
    if (!staysOpen) page_ = Page::None;
}

bool Hud::act(const World& world, Action action, Requests& requests) {
    hints_.notice(action);
    // With nothing held to throw, the packs are where to choose it.
    if (action == Action::Throw && !world.party.held) return open(world, Action::Sheet, std::nullopt);
    if (std::optional<Command> command = commandFor(world, action, lastCaster_)) {
        requests.commands.push_back(std::move(*command));
        return true;
    }
    // With no spell to repeat, the book is the next best thing.
    return open(world, action == Action::Recast ? Action::Spellbook : action, std::nullopt);
}

void Hud::turnPage(const World& world, Action action, Requests& requests) {
    if (page_ == Page::None) return;
    Action own = journal_.action();
    if (page_ == Page::Sheet) own = Action::Sheet;
    if (page_ == Page::Spellbook) own = Action::Spellbook;
    if (action == own) {
        page_ = Page::None;
    } else if (action >= Action::Help) {
        requests.action = action;
    } else {
        open(world, action, std::nullopt);
    }
}

bool Hud::open(const World& world, Action page, std::optional<Seat> seat) {
    switch (page) {
        case Action::Sheet: sheet_.open(seat); break;
        case Action::Spellbook: spellbook_.open(seat.value_or(casterIn(world, lastCaster_)), seat.has_value()); break;
        case Action::Map: journal_.open(world, Journal::Tab::Map); break;
        case Action::Bestiary: journal_.open(world, Journal::Tab::Bestiary); break;
        case Action::Log: journal_.open(world, Journal::Tab::Log); break;
        default: return false;
    }
    page_ = page == Action::Sheet ? Page::Sheet : Page::Journal;
    if (page == Action::Spellbook) page_ = Page::Spellbook;
    pageState_ = {.followsMouse = usesMouse_};
    openedAt_ = stampIn(world);
    hints_.notice(page);
    return true;
}

}  // namespace cresset::ui
