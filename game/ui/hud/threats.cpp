#include "ui/hud/threats.hpp"

#include <cstdlib>

#include "sim/circumstances.hpp"
#include "sim/light.hpp"
#include "sim/passage.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"

namespace cresset::ui {
namespace {

/// Cells. Further off, signs would tell more than the party can see.
constexpr int signRange = 5;

struct AlertSign {
    std::string_view mark;  ///< With none, the emblem.
    Emblem emblem{};
    Rgba colour;
    std::string_view word;
};

constexpr std::array<AlertSign, alertnessNames.size()> alertSigns{{
    {"", Emblem::ShutEye, ink::azure, "Unaware"},
    {"?", {}, ink::gold, "Suspicious"},
    {"!", {}, Rgba{255, 110, 84}, "Hunting"},
    {"?", {}, ink::ember, "Searching"},
    {"", Emblem::HalfEye, ink::muted, "Returning"},
    {"", Emblem::OpenEye, ink::gold, "Wary"},
    {"", Emblem::Boot, ink::moss, "Fleeing"},
}};

constexpr AlertSign shySign{"!", {}, ink::gold, "Shy of the torch"};

/// Outward from the middle of the screen.
constexpr std::array<Spot, 4> waysOnScreen{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Spot edgeSpot(const Rect& screen, Side side, float margin) {
    const Spot way = waysOnScreen[static_cast<std::size_t>(side)];
    return screen.middle() + Spot{way.x * (screen.width / 2 - margin), way.y * (screen.height / 2 - margin)};
}

const Monster* memberOf(const World& world, Member member) {
    // The frame may be of the level that the party has just left.
    if (member.group.index >= world.here().groups.size()) return nullptr;
    const std::vector<Monster>& members = world.here().groups[member.group].members;
    const auto found = std::ranges::find(members, member.slot, &Monster::slot);
    return found == members.end() ? nullptr : &*found;
}

int cellsTo(const World& world, Cell cell) {
    const Cell offset = world.level->offsetBetween(world.party.at.cell, cell);
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

bool isOverAny(Spot spot, std::span<const MonsterInView> monsters) {
    return std::ranges::any_of(monsters, [&](const MonsterInView& each) { return each.rect.contains(spot); });
}

bool holdsAnyOf(std::span<const MonsterInView> monsters, Id<Group> group) {
    return std::ranges::any_of(monsters, [&](const MonsterInView& each) { return each.member.group == group; });
}

/// A ring that closes as the blow comes.
void paintWindUp(const Play& play, const Monster& monster, Spot at) {
    Canvas& canvas = play.ui.canvas;
    canvas.glow(Rect::around(at, 84, 84), faded(ink::blood, 0.8F));
    canvas.disc(at, 20, faded(ink::soot, 0.85F));
    canvas.ring(at, 20, 4, lit(ink::blood, 0.7F));
    canvas.ring(at, 20, 4, ink::gold,
                shareOf((play.world.now - monster.strike.start).count(), monster.strike.length.count()));
    paintEmblem(canvas, Emblem::Sword, Rect::around(at, 22, 22), ink::white);
}

void paintAlertness(Canvas& canvas, const AlertSign& sign, Spot at, bool hasWord) {
    const TextStyle style{16, sign.colour};
    Rect rest = Rect::around(at, hasWord ? canvas.widthOf(sign.word, style) + 38 : 28, 24);
    canvas.fill(rest, faded(ink::soot, 0.7F), 12);
    const Rect square = Rect::around(rest.cutLeft(28).middle(), 17, 17);
    if (sign.mark.empty()) paintEmblem(canvas, sign.emblem, square, sign.colour);
    canvas.text(sign.mark, square, {22, sign.colour, Align::Centre, Weight::Bold});
    if (hasWord) canvas.text(sign.word, rest, style);
}

void paintLife(const Play& play, const Group& group, const Monster& monster, Spot at, float width) {
    Canvas& canvas = play.ui.canvas;
    paintBar(canvas, Rect::around(at, width, 7), shareOf(monster.life, group.stats.life), {214, 52, 40});
    for (const Condition& condition : monster.conditions) {
        const ConditionKind& kind = play.content().conditions[condition.kind];
        at.y += 17;
        canvas.text(kind.title, Rect::around(at, 130, 16), {15, kind.colour, Align::Centre, Weight::Bold});
    }
}

}  // namespace

Spot signSpot(const Rect& monster, const Rect& screen) {
    return {std::clamp(monster.middle().x, 40.0F, partyRect(screen).x - 60),
            std::clamp(monster.y - 8, 112.0F, screen.height)};
}

void paintMonsterSigns(const Play& play, std::span<const MonsterInView> monsters) {
    const World& world = play.world;
    if (isPartyBlind(world)) return;
    const Rect screen = play.ui.canvas.bounds();

    for (auto each = monsters.begin(); each != monsters.end(); ++each) {
        const Monster* monster = memberOf(world, each->member);
        if (monster == nullptr) continue;
        const Group& group = world.here().groups[each->member.group];
        const int cells = cellsTo(world, group.cell);
        if (cells > signRange || !screen.contains({each->rect.middle().x, 0})) continue;
        // Signs move out from under the panel, and that of a far monster would land on some wall.
        if (cells > 1 && each->rect.middle().x > partyRect(screen).x) continue;
        const Spot at = signSpot(each->rect, screen);
        const std::span<const MonsterInView> nearer(each + 1, monsters.end());
        if (monster->life < group.stats.life || (cells <= 1 && !isOverAny(at, nearer))) {
            paintLife(play, group, *monster, at, std::clamp(each->rect.width * 0.5F, 36.0F, 96.0F));
        }
        if (monster->attack) {
            paintWindUp(play, *monster, at - Spot{0, 30});
        } else if (!holdsAnyOf(nearer, each->member.group)) {
            const bool isNews = world.now - group.mind.since < std::chrono::seconds(2);
            const bool isShy = isShyOfTheTorch(world, group);
            const AlertSign& sign = isShy ? shySign : alertSigns[static_cast<std::size_t>(group.mind.alertness)];
            paintAlertness(play.ui.canvas, sign, at - Spot{0, 20},
                           isNews || isShy || group.mind.alertness != Alertness::Hunting);
        }
    }
}

float panelOpacity(const Play& play, std::span<const MonsterInView> monsters) {
    const Rect panel = partyRect(play.ui.canvas.bounds());
    const auto isHidden = [&](const MonsterInView& each) {
        return memberOf(play.world, each.member) != nullptr && panel.contains(each.rect.middle()) &&
               cellsTo(play.world, play.world.here().groups[each.member.group].cell) <= 2;
    };
    return std::ranges::any_of(monsters, isHidden) ? 0.5F : 1;
}

void paintFlankMarks(const Play& play) {
    const World& world = play.world;
    Canvas& canvas = play.ui.canvas;
    for (const Side side : {Side::Left, Side::Right, Side::Behind}) {
        const std::optional<Cell> cell = stepFrom(world, world.party.at.cell, turned(world.party.at.facing, side));
        if (!cell || !world.here().occupants[*cell]) continue;
        const std::vector<Monster>& members = world.here().groups[world.here().occupants[*cell]].members;
        const Spot way = waysOnScreen[static_cast<std::size_t>(side)];
        // Clear of the party's panel, and above the prompts.
        Spot at = edgeSpot(canvas.bounds(), side, 46) - Spot{0, side == Side::Behind ? 60.0F : 40.0F};
        at.x = std::min(at.x, partyRect(canvas.bounds()).x - 50);
        paintArrow(canvas, at + way * 30, way * 14, ink::soot);
        paintArrow(canvas, at + way * 30, way * 11, ink::blood);
        const auto striker = std::ranges::find_if(members, [](const Monster& each) { return each.attack.has_value(); });
        if (striker != members.end()) {
            paintWindUp(play, *striker, at);
        } else {
            canvas.disc(at, 20, faded(ink::soot, 0.85F));
            canvas.ring(at, 20, 2, ink::blood);
            paintEmblem(canvas, Emblem::Skull, Rect::around(at, 22, 22), {255, 150, 130});
        }
    }
}

void paintBlowFrom(const Play& play, Side side, float opacity) {
    Canvas& canvas = play.ui.canvas;
    const Rect screen = canvas.bounds();
    const Spot way = waysOnScreen[static_cast<std::size_t>(side)];
    // On the right it has to reach out from under the party's panel.
    const Spot size =
        way.x != 0 ? Spot{side == Side::Right ? 700.0F : 260.0F, screen.height} : Spot{screen.width * 0.7F, 200};
    canvas.glow(Rect::around(edgeSpot(screen, side, 0), size.x, size.y), faded({220, 24, 16}, 0.8F * opacity));
    if (side == Side::Ahead) return;
    const Spot at = screen.middle() + way * (screen.height * 0.22F);
    const Spot aside{way.y, way.x};
    canvas.polygon({at + way * 22, at + aside * 44 - way * 8, at + way * 6, at - aside * 44 - way * 8},
                   faded(ink::blood, opacity));
}

}  // namespace cresset::ui
