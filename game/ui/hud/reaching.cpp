#include "ui/hud/reaching.hpp"

#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "ui/hud/fittings.hpp"
#include "ui/hud/party_panel.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/words/prompts.hpp"

namespace cresset::ui {
namespace {

/// What is held is thrown by a click above this share of the screen's height, and put down by one below.
constexpr float throwLine = 0.62F;
constexpr float promptHeight = 36;

/// What a click in the view would do, and the words for it.
struct Click {
    std::optional<Command> command;
    std::string words;
};

bool takesItems(const World& world, Id<Mechanism> id) {
    const Mechanism& it = world.level->mechanisms[id];
    return it.as<mechanism::Alcove>() != nullptr || (it.as<mechanism::Chest>() != nullptr && world.here()[id].isOn);
}

Click clickFor(const World& world, const Pointed& pointed, bool isHigh) {
    const Id<Mechanism> reached = pointed.mechanism ? mechanismFor(world, {pointed.mechanism}) : Id<Mechanism>{};
    if (world.party.held) {
        const Id<Mechanism> holder = pointed.item ? world.here().items[*pointed.item].holder : pointed.mechanism;
        if (holder && holder == mechanismFor(world, {}) && takesItems(world, holder))
            return {command::Drop{}, "Put in"};
        const bool isDoor = reached && world.level->mechanisms[reached].as<mechanism::Door>() != nullptr;
        // Things are thrown through an open door.
        if (reached && !(isDoor && world.here()[reached].isOn))
            return {command::Use{reached}, promptFor(world, reached)};
        return isHigh ? Click{command::Throw{}, "Throw"} : Click{command::Drop{}, "Put down"};
    }
    if (pointed.item)
        return {command::Take{pointed.item}, titleOf(*world.content, world.here().items[*pointed.item].item)};
    return reached ? Click{command::Use{reached}, promptFor(world, reached)} : Click{};
}

void labelPointer(Ui& ui, Spot at, std::string words) {
    ui.onTop([at, label = std::move(words)](Canvas& canvas) {
        constexpr TextStyle style{18, ink::parchment, Align::Centre};
        const Rect tag = Rect::around(at + Spot{0, 46}, std::min(canvas.widthOf(label, style) + 22, 360.0F), 28);
        paintPanel(canvas, tag, Panel::Smoke);
        canvas.text(label, tag.inset(8, 0), style);
    });
}

/// Prompts pile up from the bottom, in the middle if there is room between the move pad and the party.
class PromptPile {
public:
    explicit PromptPile(const Play& play) : play_(play), room_(play.ui.canvas.bounds().inset(0, 22)) {
        const Rect screen = play.ui.canvas.bounds();
        room_.x = movePadRect(screen).right() + 10;
        room_.width = partyRect(screen).x - 10 - room_.x;
    }

    /// With no action it only tells.
    void add(std::string_view words, std::optional<Action> action, Item item = {}) {
        constexpr TextStyle style{19};
        Canvas& canvas = play_.ui.canvas;
        const std::string_view key = action ? play_.keys[*action] : "";
        const float extras = (key.empty() ? 0 : keycapWidth(canvas, key) + 8) + (item ? promptHeight : 0) + 24;
        Rect plate = room_.cutBottom(promptHeight, 5);
        plate.width = std::min(canvas.widthOf(words, style) + extras, room_.width);
        plate.x =
            std::max(std::min(canvas.bounds().middle().x - plate.width / 2, room_.right() - plate.width), room_.x);
        const Touch touch = action ? play_.ui.box(titleOf(*action), plate, Reach::MouseOnly) : Touch{};
        paintPanel(canvas, plate, touch.isFocused ? Panel::HotIron : Panel::Smoke);
        Rect rest = plate.inset(12, 0);
        if (!key.empty()) rest.cutLeft(paintKeycap(canvas, key, {rest.x, rest.middle().y}), 8);
        if (item) paintItem(canvas, play_, {item.kind}, rest.cutRight(promptHeight).moved({6, 0}));
        canvas.text(words, rest, style);
        if (touch.isPressed && action) play_.ask(*action);
    }

private:
    const Play& play_;
    Rect room_;
};

}  // namespace

void runView(const Play& play, const Sighting& sighting) {
    const Rect screen = play.ui.canvas.bounds();
    const Touch touch = play.ui.box("View", screen, Reach::MouseOnly);
    const std::optional<Spot> at = play.ui.pointer();
    if (!touch.isFocused || !at) return;
    const Pointed pointed = pointedAt(play.world, sighting, play.ui.canvas, *at);
    const Click click = clickFor(play.world, pointed, at->y < screen.height * throwLine);
    if (!click.words.empty()) labelPointer(play.ui, *at, click.words);
    if (touch.isPressed && click.command) {
        play.ask(*click.command);
    } else if (touch.isAlternate || (touch.isPressed && pointed.isMonster)) {
        play.ask(Action::Attack);
    }
}

void runPrompts(const Play& play) {
    const World& world = play.world;
    PromptPile pile(play);
    if (world.party.isResting) return pile.add("Resting. Move to get up", std::nullopt);
    const Id<Mechanism> ahead = mechanismFor(world, {});
    if (const std::string words = ahead ? promptFor(world, ahead) : ""; !words.empty()) {
        pile.add(words, isRefusal(judge(world, command::Use{})) ? std::nullopt : std::optional(Action::Use));
    }
    if (const Item held = world.party.held) {
        const bool hasHolder = ahead && takesItems(world, ahead);
        pile.add((hasHolder ? "Put in: " : "Put down: ") + titleOf(play.content(), held), Action::Take, held);
        pile.add("Throw", Action::Throw);
    } else if (const std::optional<int> index = itemFor(world, {})) {
        const Item lying = world.here().items[*index].item;
        pile.add("Take: " + titleOf(play.content(), lying), Action::Take, lying);
    } else if (ahead && world.level->mechanisms[ahead].as<mechanism::Alcove>() != nullptr) {
        pile.add("To put something in, lift it from a pack", std::nullopt);
    }
}

}  // namespace cresset::ui
