#include "ui/hud/notices.hpp"

#include <fmt/core.h>

#include "base/random.hpp"
#include "sim/passage.hpp"
#include "ui/hud/fittings.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"

namespace cresset::ui {
namespace {

constexpr std::size_t recentLimit = 4;
/// Wider ones would cover what lies at the party's feet.
constexpr float messageWidth = 250;
/// Bytes, past which words are set smaller.
constexpr std::size_t longReading = 300;
constexpr Seconds messageShowsFor{6};
constexpr Seconds headingShowsFor{4};

/// Long enough for a slow reader.
Seconds timeToRead(std::string_view words) { return Seconds(4 + static_cast<float>(words.size()) / 12); }

/// Whether its words are all that there is to it, as with a note.
bool isCurio(const ItemKind& kind) {
    return !kind.weapon && !kind.stacks && kind.onUse.empty() && kind.worn == Worn::Nowhere && !kind.about.empty();
}

}  // namespace

Notices::Notices(const World& world, Stamp now, MessageLog log) : log_(std::move(log)) {
    arrive(world, now);
    heading_ = {world.level->name, now};
}

void Notices::notice(const World& world, const Event& event, Stamp now) {
    if (std::optional<Message> message = messageFor(world, event)) say(std::move(*message), now);
    if (event.kind == Event::Kind::PartyStepped || event.kind == Event::Kind::PartyTeleported) arrive(world, now);
    if (event.kind == Event::Kind::LevelEntered) {
        arrive(world, now);
        heading_ = {world.level->name, now};
        if (readFrom_) reading_ = {};
    }
    if (const std::string* words = wordsRead(world, event)) {
        reading_ = {*words, now};
        readFrom_ = world.level->mechanisms[event.mechanism].side ? std::optional(world.party.at) : std::nullopt;
    }
    if (event.kind == Event::Kind::ItemTaken && isCurio(world.content->items[event.item])) {
        const ItemKind& kind = world.content->items[event.item];
        reading_ = {fmt::format("{}: {}", kind.title, kind.about), now};
        readFrom_ = world.party.at;
    }
}

void Notices::followContent(const World& world) {
    const Shown heading = heading_;
    announced_.clear();
    arrive(world, heading.since);
    heading_ = heading;
}

void Notices::say(Message message, Stamp now) {
    const bool isQuiet = message.isQuiet;
    log_.add(std::move(message), now.game);
    if (isQuiet) return;
    const Message& said = log_.messages().back();
    if (!recent_.empty() && recent_.back().text.starts_with(said.text)) recent_.pop_back();
    if (recent_.size() == recentLimit) recent_.pop_front();
    recent_.push_back({said.line(), now, said.tone});
}

void Notices::arrive(const World& world, Stamp now) {
    const std::vector<Place>& places = world.level->places;
    const auto found =
        std::ranges::find_if(places, [&](const Place& place) { return place.area.contains(world.party.at.cell); });
    if (found != places.end() && announced_.insert(&*found).second) heading_ = {found->name, now};
}

void Notices::run(const Play& play) {
    paintMessages(play);
    runReading(play);
    paintPlace(play);
}

void Notices::paintMessages(const Play& play) const {
    Canvas& canvas = play.ui.canvas;
    const Rect pad = movePadRect(canvas.bounds());
    Rect room{pad.x, 0, 0, pad.y - 8};
    for (auto each = recent_.rbegin(); each != recent_.rend(); ++each) {
        const float opacity = play.opacityOf(each->since, messageShowsFor);
        if (opacity <= 0) return;
        const TextStyle style{17, colourOf(each->tone)};
        const float height = std::min(canvas.heightOf(each->text, messageWidth, style), 5 * style.lineHeight());
        if (room.height - height < canvas.bounds().height * 0.4F) return;
        Rect strip = room.cutBottom(height + 2, 2);
        strip.width = std::min(canvas.widthOf(each->text, style), messageWidth) + 16;
        const auto paint = [&](Canvas& layer) {
            layer.fill(strip, faded(ink::soot, 0.62F), 4);
            layer.paragraph(each->text, {strip.x + 8, strip.y + 1, messageWidth, height}, style);
        };
        canvas.cached(hashOf(keyOf("message"), keyOf(each->text), each->tone), strip, paint, opacity);
    }
}

void Notices::paintPlace(const Play& play) const {
    // In a fight, the monsters' signs need the room.
    if (play.isFighting) return;
    const Rect screen = play.ui.canvas.bounds();
    const Rect rect = Rect::around({screen.middle().x, std::max(scroll_.bottom() + 36, 100.0F)},
                                   std::min(screen.width - 40, 580.0F), 58);
    const auto paint = [&](Canvas& layer) { paintHeading(layer, heading_.text, rect); };
    play.ui.canvas.cached(hashOf(keyOf("place"), keyOf(heading_.text)), rect, paint,
                          play.opacityOf(heading_.since, headingShowsFor));
}

void Notices::runReading(const Play& play) {
    const float timed = play.opacityOf(reading_.since, timeToRead(reading_.text));
    const float opacity = readFrom_ ? static_cast<float>(*readFrom_ == play.world.party.at) : timed;
    if (opacity <= 0) reading_ = {};
    scroll_ = {};
    const std::optional<Cell> ahead = stepFrom(play.world, play.world.party.at.cell, play.world.party.at.facing);
    const bool facesMonster = ahead && play.world.here().occupants[*ahead];
    // What stays while the party does can wait, and would hide a wind-up.
    if (reading_.text.empty() || (readFrom_ && facesMonster)) return;
    Canvas& canvas = play.ui.canvas;
    const bool isLong = reading_.text.size() > longReading;
    const TextStyle style{
        .size = isLong ? 18.0F : 20.0F, .colour = ink::sepia, .align = Align::Centre, .hasShadow = false};
    const Rect screen = canvas.bounds();
    const float width = std::clamp(canvas.widthOf(reading_.text, style), 180.0F, isLong ? 540.0F : 520.0F);
    const float height = std::min(canvas.heightOf(reading_.text, width, style), screen.height - 200);
    // Up against the compass, and so above a flame or a face.
    const Rect words{screen.middle().x - width / 2, 70, width, height};
    scroll_ = words.inset(-26, -14);
    const auto paint = [&](Canvas& layer) {
        paintPanel(layer, scroll_, Panel::Parchment);
        layer.paragraph(reading_.text, words, style);
    };
    canvas.cached(hashOf(keyOf("reading"), keyOf(reading_.text)), scroll_.inset(-10), paint, opacity);
    if (play.ui.box("Reading", scroll_, Reach::MouseOnly).isPressed) reading_ = {};
}

void Notices::paintOverPage(const Play& play, Stamp opened) const {
    if (recent_.empty() || recent_.back().since.real <= opened.real) return;
    const Shown& latest = recent_.back();
    const float opacity = play.opacityOf(latest.since, messageShowsFor / 2);
    Canvas& canvas = play.ui.canvas;
    const TextStyle style{20, faded(colourOf(latest.tone), opacity), Align::Centre};
    const Rect plate = Rect::around({canvas.bounds().middle().x, canvas.bounds().bottom() - 22},
                                    std::min(canvas.widthOf(latest.text, style), 900.0F) + 40, 36);
    paintPanel(canvas, plate, Panel::Iron, opacity);
    canvas.text(latest.text, plate.inset(16, 0), style);
}

}  // namespace cresset::ui
