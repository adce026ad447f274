#include "trial.hpp"

#include <fmt/format.h>

namespace cresset::bot {

namespace {

constexpr std::string_view trialDatabase = R"(<database format="1">
  <game><party><champion ref="Ida"/><champion ref="Osric"/></party></game>
  <champion name="Ida"><health>40</health><kit><item ref="club"/></kit></champion>
  <champion name="Osric"><health>30</health><mana>20</mana></champion>
  <item name="key" extends="torch"/>
  <item name="skull" extends="torch"/>
  <item name="rock" extends="torch"/>
  <item name="club" extends="torch"><weapon damage="3-5" cooldown="1.5"/></item>
  <item name="sword" extends="torch"><weapon damage="8-12" cooldown="1.5"/></item>
  <item name="helm" extends="torch"><worn>head</worn><boons armour="2"/></item>
  <item name="potion" extends="torch"><use><restore amount="25"/></use></item>
  <item name="scroll" extends="torch"><use><teach spell="bolt"/></use></item>
  <rune name="kel"><strokes>19</strokes></rune>
  <rune name="var"><strokes>37</strokes></rune>
  <missile name="bolt"><img_front>bolt.png</img_front><blow damage="15"><kindle/></blow></missile>
  <spell name="bolt"><runes>kel var</runes><mana>15</mana><effects><launch missile="bolt"/></effects></spell>
  <monster name="ogre" extends="guard">
    <life>60</life>
    <param type="int">life</param>
    <strike_time>0.9</strike_time>
    <recover_time>1.2</recover_time>
    <attack damage="6-8"/>
  </monster>
  <monster name="shade" extends="ogre"><when in_firelight="no" do="harden"/></monster>
  <monster name="doom" extends="guard">
    <life>5000</life>
    <strike_time>0.05</strike_time>
    <attack damage="100"/>
  </monster>
</database>)";

}  // namespace

const Content& trialContent() {
    static const GameFolder game;
    static const Scratch mod;
    static const Content content = [] {
        mod.write("databases/trial.xml", trialDatabase);
        mod.write("gfx/3DView/missiles/bolt.png", Image({8, 8}, Rgba{255, 128, 0}));
        return faultlessContent({game.path(), mod.path()});
    }();
    return content;
}

std::string Trial::complaints() const { return fmt::format("{}\n{}", report.failure, fmt::join(report.reasons, "\n")); }

Trial trialOf(DrawnWorld world, const Options& options) {
    Report report = autoplay(world, options);
    return {std::move(world), std::move(report)};
}

Trial trialOf(std::string_view drawing, std::string with, const Options& options, std::uint64_t seed) {
    return trialOf(worldFrom(drawing, {.with = std::move(with), .seed = seed}, trialContent()), options);
}

}  // namespace cresset::bot
