#include "ui/hud/floaters.hpp"

#include "base/random.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/hud/threats.hpp"
#include "ui/words/phrases.hpp"

namespace cresset::ui {
namespace {

constexpr Seconds floatsFor{1.4F};
constexpr Seconds blowShowsFor{0.8F};
constexpr std::array<std::string_view, 4> exposureRemarks{"", "Flank", "Rear", "Unaware"};

bool isSameMember(Member a, Member b) { return a.group == b.group && a.slot == b.slot; }

bool isSameTarget(const Target& a, const Target& b) {
    if (a.index() != b.index()) return false;
    if (const auto* seat = std::get_if<Seat>(&a)) return *seat == std::get<Seat>(b);
    return isSameMember(std::get<Member>(a), std::get<Member>(b));
}

std::optional<Spot> spotOf(Member member, std::span<const MonsterInView> monsters, const Rect& screen) {
    for (const MonsterInView& each : monsters) {
        if (isSameMember(each.member, member))
            return signSpot(each.rect, screen) + Spot{0, std::min(each.rect.height / 2, 110.0F)};
    }
    return std::nullopt;
}

/// With a dark rim, to be read on a monster of any colour.
void paintRimmed(Canvas& canvas, std::string_view words, Spot at, float size, Rgba colour) {
    for (const Spot aside : {Spot{-1, -1}, Spot{1, -1}, Spot{-1, 1}, Spot{1, 1}}) {
        canvas.text(words, at + aside * 1.4F, {size, ink::soot, Align::Centre, Weight::Bold});
    }
    canvas.text(words, at, {size, colour, Align::Centre, Weight::Bold});
}

void paintFloater(const Play& play, const Floater& floater, Spot at, float size) {
    const auto paint = [&](Canvas& layer) {
        layer.glow(Rect::around(at - Spot{0, size / 2}, size * 3, size * 2.4F), faded(ink::soot, 0.6F));
        paintRimmed(layer, floater.figure, at, size, floater.colour);
        paintRimmed(layer, floater.remark, at - Spot{0, size * 0.85F}, size * 0.55F, ink::gold);
    };
    const auto [red, green, blue, alpha] = floater.colour;
    play.ui.canvas.cached(hashOf(keyOf("floater"), keyOf(floater.figure), keyOf(floater.remark), red, green, blue),
                          Rect::around(at - Spot{0, size / 2}, size * 4, size * 2.4F), paint,
                          play.opacityOf(floater.born, floatsFor));
}

}  // namespace

void Floaters::notice(const World& world, const Event& event, Stamp now) {
    std::erase_if(floaters_, [&](const Floater& each) { return now.since(each.born) >= floatsFor; });
    const Member member{event.group, event.slot};
    const Seat seat = event.seat.value_or(Seat{});
    const std::string_view remark = exposureRemarks[static_cast<std::size_t>(event.exposure)];
    const std::string amount = std::to_string(event.amount);
    // A blow counts as dodged until something comes of it, which is then in the same tick.
    constexpr std::string_view dodged = "Dodged";
    constexpr std::array results{Event::Kind::ChampionHurt, Event::Kind::ChampionDodged, Event::Kind::MissileLaunched};
    if (std::ranges::count(results, event.kind) > 0) {
        std::erase_if(floaters_,
                      [&](const Floater& each) { return each.figure == dodged && each.born.game == now.game; });
    }
    switch (event.kind) {
        case Event::Kind::MonsterStruck:
            if (!event.spell) add({member, std::string(dodged), "", ink::moss, now});
            return;
        case Event::Kind::MonsterHurt:
            return add({member, amount, remark,
                        event.damageType ? world.content->damageTypes[event.damageType].colour : ink::white, now});
        case Event::Kind::MonsterDodged: return add({member, "Miss", "", ink::muted, now});
        case Event::Kind::ChampionHurt:
            if (event.from) blows_[*event.from] = now;
            return add({seat, signedText(-event.amount), remark, ink::white, now});
        case Event::Kind::ChampionDodged: return add({seat, "Miss", "", ink::parchment, now});
        case Event::Kind::ChampionRestored: return add({seat, "+" + amount, nameOf(event.pool), ink::moss, now});
        case Event::Kind::LevelEntered: *this = {}; return;
        case Event::Kind::PartyTurned:
            std::erase_if(floaters_, [](const Floater& each) { return each.from.has_value(); });
            return;
        default: return;
    }
}

void Floaters::add(Floater floater) {
    for (const Floater& each : floaters_) {
        if (isSameTarget(each.target, floater.target)) floater.lane = each.lane + 1;
    }
    // A portrait has room for only the latest.
    if (std::holds_alternative<Seat>(floater.target)) {
        std::erase_if(floaters_, [&](const Floater& each) { return isSameTarget(each.target, floater.target); });
    }
    floaters_.push_back(std::move(floater));
}

void Floaters::paintInView(const Play& play, std::span<const MonsterInView> monsters) {
    constexpr std::array<Spot, 4> lanes{{{0, 0}, {62, 26}, {-62, 26}, {0, 62}}};
    constexpr float unitsPerSecond = 44;
    const Rect screen = play.ui.canvas.bounds();
    for (const Direction from : allDirections) {
        const std::optional<Stamp> struck = blows_[from];
        const float opacity = struck ? play.opacityOf(*struck, blowShowsFor) : 0;
        if (opacity > 0) paintBlowFrom(play, sideOf(from, play.world.party.at.facing), opacity);
    }
    for (Floater& each : floaters_) {
        const Member* member = std::get_if<Member>(&each.target);
        if (member == nullptr) continue;
        if (!each.from) each.from = spotOf(*member, lastSeen_, screen);
        if (!each.from) each.from = spotOf(*member, monsters, screen);
        if (!each.from) continue;
        const Spot risen{0, -unitsPerSecond * play.now.since(each.born).count()};
        paintFloater(play, each, *each.from + lanes[each.lane % lanes.size()] + risen, each.remark.empty() ? 32 : 40);
    }
    lastSeen_.assign(monsters.begin(), monsters.end());
}

void Floaters::paintOnParty(const Play& play) const {
    for (const Floater& each : floaters_) {
        const Seat* seat = std::get_if<Seat>(&each.target);
        if (seat == nullptr) continue;
        const Rect portrait = portraitRect(play.ui.canvas.bounds(), *seat);
        if (each.colour == ink::white) {
            play.ui.canvas.fill(portrait.inset(2),
                                faded({200, 20, 12}, 0.55F * play.opacityOf(each.born, blowShowsFor)), 2);
        }
        paintFloater(play, each, portrait.middle() + Spot{0, 22 - 8 * play.now.since(each.born).count()}, 29);
    }
}

}  // namespace cresset::ui
