#include "random_scene.hpp"
#include "stage.hpp"

namespace cresset {
namespace {

constexpr std::string_view noisyDefinitions = R"(
  <monster name="giant">
    <img_front>giant.png</img_front>
    <img_side>giant_side.png</img_side>
    <sprite density="2.5" feet="-4" shadow="1.5"/>
  </monster>
  <prop name="fire">
    <img_front>fire.png</img_front>
    <light colour="#ff9040" radius="5" strength="3" flicker="0.4"/>
    <flame image="flame_#.png" frames="2" width="0.3" bottom="0.1"/>
  </prop>
  <theme name="plain">
    <ambient>#404858</ambient>
    <wall name="mossy" image="mossy_wall.png" weight="1"/>
    <floor name="mossy" image="mossy_floor.png" weight="1"/>
    <ceiling name="mossy" image="mossy_ceiling.png" weight="1"/>
  </theme>)";

struct Noise {
    std::string_view name;
    Size size;
    bool hasHoles = true;
};

constexpr std::array noises{
    Noise{"themes/wall.png", {40, 28}, false},
    Noise{"themes/mossy_wall.png", {161, 113}, false},
    Noise{"themes/floor.png", {32, 32}, false},
    Noise{"themes/mossy_floor.png", {150, 97}, false},
    Noise{"themes/ceiling.png", {5, 3}, false},
    Noise{"themes/mossy_ceiling.png", {145, 60}},
    Noise{"themes/mossy_wall_glow.png", {30, 21}},
    Noise{"themes/mossy_floor_glow.png", {19, 19}},
    Noise{"themes/mossy_ceiling_glow.png", {150, 33}},
    Noise{"themes/door_glow.png", {24, 17}},
    Noise{"themes/grate.png", {33, 21}},
    Noise{"themes/door.png", {24, 17}, false},
    Noise{"themes/door_frame.png", {147, 40}},
    Noise{"themes/sky.png", {130, 17}, false},
    Noise{"monsters/guard_front.png", {40, 60}},
    Noise{"monsters/guard_front_glow.png", {20, 30}},
    Noise{"monsters/guard_side.png", {57, 41}},
    Noise{"monsters/guard_back.png", {40, 60}},
    Noise{"monsters/guard_attack.png", {80, 120}},
    Noise{"monsters/blob.png", {1, 1}, false},
    Noise{"monsters/giant.png", {230, 170}},
    Noise{"monsters/giant_side.png", {301, 90}},
    Noise{"monsters/giant_side_glow.png", {75, 23}},
    Noise{"props/lamp.png", {16, 16}},
    Noise{"props/fire.png", {21, 34}},
    Noise{"props/flame_1.png", {12, 20}},
    Noise{"props/flame_2.png", {12, 20}},
    Noise{"items/torch.png", {25, 7}},
    Noise{"levels/drape.png", {90, 70}, false},
    Noise{"levels/rug.png", {9, 14}},
};

Image imageOf(const Noise& noise, Random& random) {
    const auto anyByte = [&] { return static_cast<std::uint8_t>(random.between(0, 255)); };
    const auto [width, height] = noise.size;
    Image image(noise.size);
    for (int y = 0; y < height; ++y) {
        // Rows and columns have clear ends, and some rows are all clear, because the tuned painter skips those.
        const int begin = random.between(0, width * 6 / 10);
        const int end = random.between(width * 4 / 10, width);
        const bool isInMargin = height > 16 && (y < height / 5 || y >= height - height / 8) && width % 2 == 1;
        for (int x = 0; x < width; ++x) {
            Rgba& texel = image.at(x, y) = {anyByte(), anyByte(), anyByte()};
            if (noise.hasHoles && random.between(0, 2) == 0) texel.a = anyByte();
            if (noise.hasHoles && (isInMargin || x < begin || x >= end)) texel.a = 0;
        }
    }
    return image;
}

struct NoisyMod : Mod {
    NoisyMod() {
        define(fmt::format("{}{}", noisyDefinitions, stageDefinitions()));
        Random random;
        for (const Noise& noise : noises) draw(noise.name, imageOf(noise, random));
        for (const std::string_view name : stagePictures()) draw(name, imageOf({name, {37, 29}}, random));
    }
};

}  // namespace

const Content& noisyContent() {
    static NoisyMod mod;
    return mod.content();
}

}  // namespace cresset
