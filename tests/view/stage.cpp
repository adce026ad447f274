#include "stage.hpp"

namespace cresset {
namespace {

constexpr std::string_view fixtureDefinitions = R"(
  <fixture name="door"><wall image="red.png" locked="blue.png" width="0.1" middle="0.9" bottom="0.3"/></fixture>
  <fixture name="planks" extends="door"><leaf image="green.png" broken="blue.png"/></fixture>
  <fixture name="lever"><wall off="red.png" on="green.png" width="0.2" bottom="0.3"/></fixture>
  <fixture name="alcove"><wall image="blue.png" width="0.5" bottom="0.1"/><shelf height="0.3" width="0.4"/></fixture>
  <fixture name="chest"><prop off="pillar" on="box"/><shelf height="0.1" width="0.3"/></fixture>
  <fixture name="cresset"><prop off="box" on="lamp"/></fixture>
  <fixture name="plate"><floor off="red.png" on="green.png"/></fixture>
  <fixture name="pit"><floor off="blue.png"/><shaft kerb="0.1"/></fixture>
  <fixture name="gulf"><shaft kerb="0"/></fixture>
  <fixture name="teleporter"><floor on="sigil.png"/></fixture>
  <fixture name="stairs"><wall image="blue.png"/><steps image="green.png" count="4" rise="-0.2" rail="red.png"/></fixture>
  <fixture name="stairs_up" extends="stairs"><steps rise="0.36"/></fixture>
  <prop name="box"><img_front>box.png</img_front></prop>
  <missile name="spark"><img_front>spark.png</img_front><light colour="#00f" radius="3" strength="3"/></missile>
  <condition name="blind"><blinds>yes</blinds></condition>)";

constexpr std::array<std::string_view, 7> pictureNames{
    "fixtures/red.png",        "fixtures/green.png", "fixtures/blue.png", "fixtures/sigil.png",
    "fixtures/sigil_glow.png", "props/box.png",      "missiles/spark.png"};
constexpr std::array<Rgba, pictureNames.size()> pictureColours{
    {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {0, 0, 0}, {0, 200, 200}, {200, 200, 0}, {255, 255, 255}}};

struct StageMod : Mod {
    StageMod() {
        define(fmt::format("{}<game><torch flicker='0.3'/></game>", fixtureDefinitions));
        for (std::size_t i = 0; i < pictureNames.size(); ++i) draw(pictureNames[i], Image({20, 20}, pictureColours[i]));
        for (const char* name : {"themes/wall.png", "themes/floor.png", "themes/ceiling.png"}) {
            draw(name, Image({16, 16}, {150, 150, 150}));
        }
        draw("themes/door_frame.png", Image({16, 16}, {0, 0, 0, 0}));
        draw("monsters/blob.png", Image({30, 40}, {160, 60, 40}));
    }
};

}  // namespace

std::string_view stageDefinitions() { return fixtureDefinitions; }

std::span<const std::string_view> stagePictures() { return pictureNames; }

DrawnWorld staged(std::string_view drawing, std::string_view with, std::string_view ambient) {
    static StageMod mod;
    const Details details{.level = fmt::format("ambient='{}'", ambient), .with = fmt::format("{}{}", wellPlace, with)};
    return worldFrom(drawing, details, mod.content());
}

Shot stageShot(const World& world, const ViewOptions& options) {
    return shoot(world, defaultLens(stageSize), {}, options);
}

Missile sparkAt(const World& world, Cell cell, Slot slot, Direction heading) {
    return {.kind = world.content->missiles.find("spark"), .cell = cell, .slot = slot, .heading = heading};
}

Rgba middlePixel(const Image& frame, PixelRect area) {
    const PixelRect part = overlapOf(area, {0, 0, frame.width(), frame.height()});
    return frame.at((part.left + part.right) / 2, (part.top + part.bottom) / 2);
}

int brightnessOf(const Image& frame, PixelRect area) {
    int sum = 0;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) sum += frame.at(x, y).r + frame.at(x, y).g + frame.at(x, y).b;
    }
    return sum / (3 * area.width() * area.height());
}

}  // namespace cresset
