#include "player.hpp"

#include <stdexcept>

#include "sim/tick.hpp"
#include "support/game_folder.hpp"
#include "ui/hud/volunteers.hpp"

namespace cresset::ui {
namespace {

constexpr std::string_view partyDatabase = R"(<database format="1">
  <game>
    <party><champion ref="Ada"/><champion ref="Bo"/><champion ref="Cy"/><champion ref="Di"/></party>
  </game>
  <fixture name="loose_stone"><title>Loose stone</title><secret>yes</secret></fixture>
  <fixture name="lever"/><fixture name="button"/><fixture name="inscription"/><fixture name="alcove"/>
  <fixture name="lock"/><fixture name="cresset"/><fixture name="stairs"/><fixture name="chest"/>
  <damage_type name="fire"><title>Fire</title></damage_type>
  <skill name="blades"><title>Blades</title><per_level accuracy="1"/></skill>
  <condition name="warded"><title>Warded</title><boons armour="3"/></condition>
  <rune name="ur"><title>Ur</title><strokes>729</strokes></rune>
  <rune name="ka"><title>Ka</title><strokes>28 46</strokes></rune>
  <rune name="os"><title>Os</title><strokes>24862</strokes></rune>
  <spell name="mend">
    <title>Mend</title><runes>ur ka</runes><mana>4</mana><effects><restore amount="5" on="weakest"/></effects>
  </spell>
  <spell name="ward">
    <title>Ward</title><runes>ka os</runes><mana>6</mana><effects><afflict condition="warded" time="20"/></effects>
  </spell>
  <item name="sword" extends="torch"><title>Sword</title><weapon damage="4-6" cooldown="1" accuracy="100"/></item>
  <item name="axe" extends="torch"><title>Axe</title><weapon damage="6-10" cooldown="2" accuracy="100"/></item>
  <item name="dagger" extends="torch"><title>Dagger</title><weapon damage="2"/></item>
  <item name="dart" extends="torch"><title>Dart</title><stacks>yes</stacks><weapon damage="1" range="thrown"/></item>
  <item name="bow" extends="torch"><weapon damage="1" range="shot" ammunition="dart"/></item>
  <item name="cap" extends="torch"><title>Cap</title><worn>head</worn><boons armour="1" wits="2"/></item>
  <item name="helm" extends="torch">
    <title>Helm</title><worn>head</worn><boons armour="4"/><resists type="fire" percent="25"/>
  </item>
  <item name="potion" extends="torch"><title>Potion</title><stacks>yes</stacks><use><restore amount="10"/></use></item>
  <item name="note" extends="torch"><title>Note</title><about>Mind the pit.</about></item>
  <item name="key" extends="torch"><title>Iron Key</title></item>
  <champion name="Ada">
    <health>40</health>
    <kit><item ref="sword"/><item ref="cap"/></kit>
  </champion>
  <champion name="Bo"><health>40</health></champion>
  <champion name="Cy"><health>40</health><kit><item ref="dagger"/></kit></champion>
  <champion name="Di"><health>40</health><mana>20</mana><spell ref="mend"/></champion>
  <monster name="guard">
    <title>Guard</title><about>It stands about.</about><life>50</life><resists type="fire" percent="-50"/>
  </monster>
</database>
)";

Font loadedFont() {
    Problems problems;
    return loadedOrThrow(Font::load(problems), problems);
}

Textures texturesOf(const World& world, Workers& workers) {
    Problems problems;
    return loadedOrThrow(loadTextures(world, workers, problems), problems);
}

}  // namespace

const Content& partyContent() {
    static const GameFolder game;
    static const Scratch mod;
    static const Content content = [] {
        mod.write("databases/party.xml", partyDatabase);
        Problems problems;
        Content loaded = loadContent({game.path(), mod.path()}, problems);
        if (!problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
        return loaded;
    }();
    return content;
}

Player::Player(std::string_view drawing, const Details& details, Size size)
    : Player(worldFrom(drawing, details, partyContent()), size) {
    const Catalogue<ItemKind>& items = partyContent().items;
    Champion& ada = world.party[Seat{0}];
    ada.pockets[packPocket(0)] = {items.find("axe")};
    ada.pockets[packPocket(1)] = {items.find("helm")};
    ada.pockets[packPocket(2)] = {items.find("potion"), 2};
}

Player::Player(DrawnWorld start, Size size)
    : world(std::move(start)), easel_{loadedFont()}, textures_(texturesOf(world, workers_)), frame_(size) {}

void Player::press(std::string_view keyName) {
    const auto index = std::ranges::find(keyNames, keyName) - keyNames.begin();
    const auto pressed = static_cast<Key>(index);
    if (index == std::ssize(keyNames)) throw std::runtime_error(fmt::format("there is no key {}", keyName));
    give({pressed, bindings.navOf(pressed), bindings.actionOf(pressed)});
}

void Player::press(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) press(name);
}

void Player::type(std::u32string_view text) {
    for (const char32_t character : text) give({.typed = character});
}

void Player::moveTo(Spot spot, float scale) {
    const Spot pixel = spot * Canvas(frame_, easel_, scale).pixelsPerUnit();
    pointer_ = Cell{static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    give({.hasMouseMoved = true});
}

void Player::hover(std::string_view box) {
    give({});
    const std::vector<UiState::Target>& targets = hud.boxes().targets;
    const UiState::Target* target = hud.boxes().find(box);
    if (target == nullptr) throw std::runtime_error(fmt::format("there is no {}", box));
    // A portrait's box is its whole panel, whose middle is other things'.
    const Spot spot =
        box.starts_with("portrait") ? Spot{target->rect.x + 30, target->rect.y + 30} : target->rect.middle();
    const auto front =
        std::find_if(targets.rbegin(), targets.rend(), [&](const auto& each) { return each.rect.contains(spot); });
    if (front->name != box) throw std::runtime_error(fmt::format("{} is under {}", box, front->name));
    moveTo(spot, hud.hasPageOpen() ? 1 : zoom);
}

void Player::click(std::string_view box, MouseButton button) {
    hover(box);
    give({.click = button});
    if (button == MouseButton::Left) give({.isRelease = true});
}

void Player::drag(std::string_view from, std::string_view to) {
    hover(from);
    give({.click = MouseButton::Left});
    hover(to);
    give({.isRelease = true});
}

void Player::clickAt(Spot spot, MouseButton button) {
    moveTo(spot, 1);
    give({.click = button});
    if (button == MouseButton::Left) give({.isRelease = true});
}

void Player::give(Gesture gesture) {
    gesture.pointer = pointer_;
    run(gesture, false);
    // As the next frame would.
    run({.pointer = pointer_}, false);
}

void Player::run(const Gesture& gesture, bool shows) {
    const Canvas scaled(frame_, easel_, zoom);
    const Canvas whole(frame_, easel_);
    const Requests requests = hud.run(shows ? scaled : scaled.clipped({}), shows ? whole : whole.clipped({}), gesture,
                                      {world, gallery_, {bindings}, sighting_});
    for (const Command& command : requests.commands) obey(command);
    if (!requests.action) return;
    passedOn.push_back(*requests.action);
    if (isMove(*requests.action)) obey(commandForMove(*requests.action));
}

void Player::obey(const Command& command) {
    if (const Verdict verdict = judge(world, command); isRefusal(verdict)) hud.refuse(world, command, verdict);
    Events events;
    execute(world, command, events);
    hud.notice(world, events);
}

void Player::wait(Ticks time) {
    for (Ticks passed{}; passed < time; ++passed) {
        Events events;
        if (!hud.hasPageOpen()) tick(world, events);
        hud.notice(world, events);
        hud.advance(world, Ticks{1}, &learnt);
    }
}

const Image& Player::look() {
    sighting_ = {&renderer_.render(world, defaultLens(frame_.size()), frame_),
                 {0, 0, frame_.width(), frame_.height()},
                 angleOf(world.party.at.facing)};
    run({.pointer = pointer_}, true);
    return frame_;
}

std::string Player::in(int seat, Pocket pocket) const {
    const Item item = world.party.champions.at(seat).pockets[pocket];
    return item ? world.content->items[item.kind].name : "";
}

std::string Player::lastMessage() const {
    const std::deque<Message>& messages = hud.notices().log().messages();
    return messages.empty() ? "" : messages.back().line();
}

}  // namespace cresset::ui
