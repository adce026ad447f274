// The choice of champions. It opens on the default party, so one key sets out.
#include <fmt/format.h>

#include "sim/champions.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/play_options.hpp"
#include "ui/paint/look.hpp"
#include "ui/words/phrases.hpp"

namespace cresset::ui {
namespace {

constexpr int rosterColumns = 5;

bool isPlayOption(std::string_view box, const Shell& shell) { return !aboutPlayOption(box, shell).empty(); }

void paintFace(Canvas& canvas, Shell& shell, const ChampionKind& kind, const Rect& rect) {
    paintPanel(canvas, rect, Panel::Well);
    shell.gallery.paint(canvas, kind.portrait, rect.inset(2));
}

void paintNumbers(Canvas& canvas, const Content& content, Id<ChampionKind> kind, const Rect& rect) {
    constexpr std::array<std::string_view, 6> titles{"Health", "Stamina", "Mana", "Strength", "Dexterity", "Wits"};
    constexpr std::array colours{ink::blood, ink::moss, ink::azure, ink::brass, ink::brass, ink::brass};
    const auto valueOf = [&](Id<ChampionKind> of, int trait) {
        const Champion champion = startChampion(content, of);
        return trait < 3 ? mostOf(content, champion, allPools[trait])
                         : boonsOf(content, champion).traits[allTraits[trait]];
    };
    for (int i = 0; i < static_cast<int>(titles.size()); ++i) {
        const int value = valueOf(kind, i);
        int best = std::max(value, 1);
        for (const ChampionKind& other : content.champions) best = std::max(best, other.traits[allTraits[i]]);
        Rect row = rect.row(i, titles.size());
        canvas.text(titles[i], row.cutLeft(92), {18, ink::muted});
        canvas.text(std::to_string(value), row.cutLeft(40, 12), {19, ink::parchment, Align::Right});
        paintBar(canvas, Rect::around(row.middle(), row.width, 8), static_cast<float>(value) / static_cast<float>(best),
                 colours[i]);
    }
}

void paintBelongings(Canvas& canvas, const Content& content, const ChampionKind& kind, Rect rest) {
    std::array<std::vector<std::string>, 3> lists;
    for (const StartingSkill& known : kind.skills)
        lists[0].push_back(fmt::format("{} {}", content.skills[known.skill].title, known.level));
    for (const Id<Spell> spell : kind.spells) lists[1].push_back(content.spells[spell].title);
    for (const Item item : kind.kit) lists[2].push_back(content.items[item.kind].title);
    constexpr std::array<std::string_view, 3> titles{"Skills", "Spells", "Carries"};
    constexpr TextStyle style{17};
    for (std::size_t i = 0; i < lists.size() && rest.height >= style.lineHeight(); ++i) {
        if (lists[i].empty()) continue;
        Rect words = rest;
        canvas.paragraph(titles[i], words.cutLeft(70), {17, ink::muted});
        rest.cutTop(canvas.paragraph(fmt::format("{}", fmt::join(lists[i], ", ")), words, style), 3);
    }
}

void paintChampion(Canvas& canvas, Shell& shell, Id<ChampionKind> id, const Rect& rect) {
    const ChampionKind& kind = shell.content->champions[id];
    paintPanel(canvas, rect, Panel::Well);
    Rect rest = rect.inset(16);
    Rect head = rest.cutTop(150, 10);
    paintFace(canvas, shell, kind, head.cutLeft(150, 14));
    canvas.text(kind.name, head.cutTop(32), {27, ink::gold, Align::Left, Weight::Bold});
    canvas.text(kind.calling, head.cutTop(26, 2), {19, ink::ember});
    canvas.paragraph(kind.about, head, {17, ink::muted});
    paintNumbers(canvas, *shell.content, id, rest.cutTop(150, 8));
    paintBelongings(canvas, *shell.content, kind, rest);
}

class PartyPage final : public Page {
public:
    explicit PartyPage(std::vector<Id<ChampionKind>> party) {
        seatAll(std::move(party));
        state.focus = "Set out";
    }

    void followContent(const Shell& shell) override { seatAll(shell.content->rules.party); }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Choose your party", {1220, 690});
        if (page.isClosed) return shell.pages.close();
        // The options are changed with left and right, and so leave Enter to the button under them.
        if (ui.pressed(Nav::Confirm) && isPlayOption(ui.focused(), shell)) ui.focus("Set out");
        Rect details = page.body.cutRight(440, 18);
        const Rect last = details.cutBottom(48, 6);
        // One above the other, as each takes left and right for itself.
        const Rect options = details.cutBottom(80, 6);
        const Rect advice = page.body.cutBottom(48, 24);
        const Rect seats = page.body.cutBottom(76, 10);

        const int rowCount = (shell.content->champions.size() + rosterColumns - 1) / rosterColumns;
        ui.list("Roster", page.body, rowCount, page.body.height / 2, [&](int row, Rect rect) {
            for (int column = 0; column < rosterColumns; ++column) {
                const Id<ChampionKind> kind{row * rosterColumns + column};
                if (kind.index < shell.content->champions.size())
                    card(ui, shell, kind, rect.column(column, rosterColumns).inset(4));
            }
        });
        for (int seat = 0; seat < partySizeLimit; ++seat)
            seatBox(ui, shell, seat, seats.inset(4, 0).column(seat, partySizeLimit, 8));
        if (shown_) paintChampion(ui.canvas, shell, shown_, details);
        ui.canvas.paragraph(adviceOn(ui.focused(), shell), advice, {18, ink::muted, Align::Centre});

        difficultyRow(ui, shell, options.row(0, 2));
        timeRow(ui, shell, options.row(1, 2));
        std::vector<Id<ChampionKind>> party = seats_;
        std::erase(party, Id<ChampionKind>{});
        // Nor does what the mouse happens to rest on take it.
        if (ui.pointer()) ui.focus("Set out");
        const bool takesEnter = ui.focused() == "Set out" || isPlayOption(ui.focused(), shell);
        const std::string_view confirm = takesEnter ? shell.keys()[Nav::Confirm] : "";
        if (button(ui, "Set out", last, {confirm, !party.empty()})) shell.start(std::move(party));
    }

private:
    void seatAll(std::vector<Id<ChampionKind>> party) {
        seats_ = std::move(party);
        seats_.resize(partySizeLimit);
        shown_ = seats_.front();
    }

    void card(Ui& ui, Shell& shell, Id<ChampionKind> id, const Rect& rect) {
        const ChampionKind& kind = shell.content->champions[id];
        const Touch touch = ui.box("Champion " + kind.name, rect);
        if (touch.isFocused) shown_ = id;
        if (touch.isPressed) toggleSeat(id);
        const auto seat = std::ranges::find(seats_, id);
        paintPanel(ui.canvas, rect, seat != seats_.end() ? Panel::HotIron : Panel::Iron);
        if (touch.isFocused) paintFocus(ui.canvas, rect);
        Rect rest = rect.inset(7);
        paintFace(ui.canvas, shell, kind, rest.cutTop(rest.width, 4));
        ui.canvas.text(kind.name, rest.row(0, 2), {20, ink::parchment, Align::Centre, Weight::Bold});
        ui.canvas.text(kind.calling, rest.row(1, 2), {17, ink::muted, Align::Centre});
        if (seat != seats_.end())
            paintKeycap(ui.canvas, std::to_string(seat - seats_.begin() + 1), {rect.x + 3, rect.y + 15});
    }

    void seatBox(Ui& ui, Shell& shell, int seat, const Rect& rect) {
        const Touch touch = ui.box(seatTitles[seat], rect);
        if (touch.isPressed) std::swap(seats_[seat], seats_[(seat + 1) % partySizeLimit]);
        const Id<ChampionKind> id = seats_[seat];
        if (touch.isFocused && id) shown_ = id;
        paintPanel(ui.canvas, rect, id ? Panel::Iron : Panel::Well);
        if (touch.isFocused) paintFocus(ui.canvas, rect);
        Rect rest = rect.inset(8);
        if (id) paintFace(ui.canvas, shell, shell.content->champions[id], rest.cutLeft(rest.height, 8));
        ui.canvas.text(seatTitles[seat], rest.row(0, 2), {16, ink::muted});
        ui.canvas.text(id ? shell.content->champions[id].name : "Empty", rest.row(1, 2),
                       {19, id ? ink::parchment : ink::dim});
    }

    void toggleSeat(Id<ChampionKind> kind) {
        const auto taken = std::ranges::find(seats_, kind);
        const auto free = std::ranges::find(seats_, Id<ChampionKind>{});
        wasFull_ = taken == seats_.end() && free == seats_.end();
        if (taken != seats_.end()) {
            *taken = {};
        } else if (free != seats_.end()) {
            *free = kind;
        }
    }

    std::string adviceOn(std::string_view focus, const Shell& shell) const {
        if (std::string words = aboutPlayOption(focus, shell); !words.empty()) return words;
        if (std::ranges::count(seatTitles, focus) > 0) return "Press a place to change it with the next.";
        if (wasFull_) return "The party is full. Press one of its champions to make room.";
        return "Press a champion to add or remove them. The front row takes the blows; the back row needs reach, "
               "missiles or spells.";
    }

    std::vector<Id<ChampionKind>> seats_;
    Id<ChampionKind> shown_;
    bool wasFull_ = false;
};

}  // namespace

std::unique_ptr<Page> partyPage(std::vector<Id<ChampionKind>> party) {
    return std::make_unique<PartyPage>(std::move(party));
}

}  // namespace cresset::ui
