#include "ui/hud/reaching.hpp"

#include <fmt/format.h>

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
constexpr float promptHeight = 32;

/// What a click in the view would do, and the words for it.
struct Click {
    std::optional<Command> command;
    std::string words;
};

Click clickFor(const World& world, const Pointed& pointed, bool isHigh) {
    const Id<Mechanism> reached = pointed.mechanism ? mechanismFor(world, {pointed.mechanism}) : Id<Mechanism>{};
    if (world.party.held) {
        const Id<Mechanism> holder = pointed.item ? world.here().items[*pointed.item].holder : pointed.mechanism;
        if (holder && holder == holderAhead(world)) return {command::Drop{}, std::string(dropLabel(world))};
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

struct Prompt {
    std::string words;
    std::optional<Action> action;  ///< With none it only tells.
    Item item;
};

constexpr TextStyle promptStyle{19};
constexpr float promptGap = 6;

std::vector<Prompt> promptsIn(const Play& play) {
    const World& world = play.world;
    if (world.party.isResting) return {{"Resting. Move to get up"}};
    std::vector<Prompt> prompts;
    const Id<Mechanism> ahead = evidentMechanismAhead(world);
    if (std::string words = promptFor(world, ahead); !words.empty()) {
        const bool isRefused = isRefusal(judge(world, command::Use{}));
        prompts.push_back({std::move(words), isRefused ? std::nullopt : std::optional(Action::Use)});
    }
    if (const Item held = world.party.held) {
        prompts.push_back({fmt::format("{}: {}", dropLabel(world), titleOf(*world.content, held)), Action::Take, held});
        prompts.push_back({"Throw", Action::Throw});
    } else if (const std::optional<int> index = itemFor(world, {})) {
        const Item lying = world.here().items[*index].item;
        prompts.push_back({"Take: " + titleOf(*world.content, lying), Action::Take, lying});
    } else if (ahead && world.level->mechanisms[ahead].as<mechanism::Alcove>() != nullptr) {
        prompts.push_back({"Lift something from a pack, to put it in", Action::Sheet});
    }
    const std::optional<Overlooked> unseen = overlookedHere(world);
    if (unseen && prompts.size() < 2 && !play.isFighting)
        prompts.push_back({unseen->words, unseen->side == Side::Left ? Action::TurnLeft : Action::TurnRight});
    return prompts;
}

std::string_view keyOfPrompt(const Play& play, const Prompt& prompt) {
    return prompt.action ? play.keys[*prompt.action] : "";
}

float widthOfPrompt(const Play& play, const Prompt& prompt) {
    const std::string_view key = keyOfPrompt(play, prompt);
    return play.ui.canvas.widthOf(prompt.words, promptStyle) +
           (key.empty() ? 0 : keycapWidth(play.ui.canvas, key) + 8) + (prompt.item ? promptHeight : 0) + 25;
}

void runPrompt(const Play& play, const Prompt& prompt, const Rect& plate) {
    Canvas& canvas = play.ui.canvas;
    const Touch touch = prompt.action ? play.ui.box(promptBox(*prompt.action), plate, Reach::MouseOnly) : Touch{};
    paintPanel(canvas, plate, touch.isFocused ? Panel::HotIron : Panel::Smoke);
    Rect rest = plate.inset(12, 0);
    if (const std::string_view key = keyOfPrompt(play, prompt); !key.empty())
        rest.cutLeft(paintKeycap(canvas, key, {rest.x, rest.middle().y}), 8);
    if (prompt.item) paintItem(canvas, play, {prompt.item.kind}, rest.cutRight(promptHeight).moved({6, 0}));
    canvas.text(prompt.words, rest, promptStyle);
    if (touch.isPressed && prompt.action) play.ask(*prompt.action);
}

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

std::string promptBox(Action action) { return fmt::format("{} prompt", nameOf(action)); }

void runPrompts(const Play& play) {
    const std::vector<Prompt> prompts = promptsIn(play);
    const Rect screen = play.ui.canvas.bounds();
    const float left = movePadRect(screen).right() + 10;
    const float right = partyRect(screen).x - 10;
    float wanted = 0;
    for (const Prompt& prompt : prompts) wanted += widthOfPrompt(play, prompt) + promptGap;
    // One low row, under the feet of all that is in view. What is too long is cut short.
    const float width = std::min(wanted, right - left);
    Rect row{std::min(screen.middle().x - width / 2, right - width), screen.bottom() - promptHeight - 4, width,
             promptHeight};
    for (const Prompt& prompt : prompts)
        runPrompt(play, prompt,
                  row.cutLeft((widthOfPrompt(play, prompt) + promptGap) * width / wanted - promptGap, promptGap));
}

}  // namespace cresset::ui
