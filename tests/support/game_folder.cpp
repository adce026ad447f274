#include "support/game_folder.hpp"

#include <stdexcept>

#include "base/random.hpp"

namespace cresset {

namespace {

constexpr std::string_view database = R"(<database format="1">
  <game>
    <first_level>room</first_level>
    <theme>plain</theme>
    <party><champion ref="Ida"/></party>
    <step_time>0.3</step_time>
    <turn_time>0.2</turn_time>
    <bump_time>0.15</bump_time>
    <door_time>0.6</door_time>
    <torch colour="#ffdcb0" radius="6"/>
  </game>
  <champion name="Ida"><health>40</health></champion>
  <theme name="plain">
    <ambient>#909090</ambient>
    <wall image="wall.png"/>
    <wall name="mossy" image="mossy_wall.png"/>
    <floor image="floor.png"/>
    <floor name="mossy" image="mossy_floor.png"/>
    <ceiling image="ceiling.png"/>
    <ceiling name="mossy" image="mossy_ceiling.png"/>
    <grate image="grate.png"/>
    <door image="door.png"/>
    <door_frame image="door_frame.png"/>
    <sky image="sky.png"/>
  </theme>
  <monster name="guard">
    <img_front>guard_front.png</img_front>
    <img_side>guard_side.png</img_side>
    <img_back>guard_back.png</img_back>
    <img_attack>guard_attack.png</img_attack>
  </monster>
  <monster name="blob"><img_front>blob.png</img_front></monster>
  <prop name="pillar"><img_front>pillar.png</img_front><blocks>yes</blocks></prop>
  <prop name="lamp"><img_front>lamp.png</img_front><light colour="#ff8020" radius="3"/></prop>
  <item name="torch"><img_front>torch.png</img_front></item>
</database>
)";

constexpr std::string_view firstLevel = R"(<level format="1">
  <grid>
    #####
    #...#
    #...#
    #####
  </grid>
  <start x="1" y="1" facing="east"/>
</level>
)";

struct Swatch {
    std::string_view name;
    Size size{16, 16};
};

constexpr std::array swatches{
    Swatch{"themes/wall.png"},
    Swatch{"themes/mossy_wall.png"},
    Swatch{"themes/floor.png"},
    Swatch{"themes/mossy_floor.png"},
    Swatch{"themes/ceiling.png"},
    Swatch{"themes/mossy_ceiling.png"},
    Swatch{"themes/grate.png"},
    Swatch{"themes/door.png"},
    Swatch{"themes/door_frame.png"},
    Swatch{"themes/sky.png"},
    Swatch{"monsters/guard_front.png", {40, 60}},
    Swatch{"monsters/guard_side.png", {40, 60}},
    Swatch{"monsters/guard_back.png", {40, 60}},
    Swatch{"monsters/guard_attack.png", {40, 60}},
    Swatch{"monsters/blob.png", {30, 20}},
    Swatch{"props/pillar.png", {24, 109}},
    Swatch{"props/lamp.png"},
    Swatch{"items/torch.png"},
};

/// Bright enough to tell from the dark.
Rgba colourNumber(std::size_t number) {
    const auto channel = [&](int which) { return static_cast<std::uint8_t>(64 + hashOf(number, which) % 192); };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace

GameFolder::GameFolder() {
    write("databases/game.xml", database);
    write("maps/room.xml", firstLevel);
    for (std::size_t index = 0; index < swatches.size(); ++index) {
        const auto& [name, size] = swatches[index];
        write(std::filesystem::path("gfx/3DView") / name, Image(size, colourNumber(index)));
    }
}

Content faultlessContent(const std::vector<std::filesystem::path>& folders) {
    Problems problems;
    Content content = loadContent(folders, problems);
    if (!problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    return content;
}

const Content& testContent() {
    static const GameFolder game;
    static const Content content = faultlessContent({game.path()});
    return content;
}

}  // namespace cresset
