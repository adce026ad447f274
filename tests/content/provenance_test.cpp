// Which of a monster's art is said to be in force, after a patch.
#include "audit/provenance.hpp"

#include <gtest/gtest.h>

#include "modded_game.hpp"

namespace cresset {
namespace {

/// Of a blob that walks, and is then patched. Empty for none.
std::string walkShownAfter(std::string_view patch) {
    ModdedGame game;
    game.mod("<monster name='blob'><walk front='blob.png' frames='1'/></monster>");
    const Content content = game.mod(fmt::format("<monster name='blob'>{}</monster>", patch)).content();
    for (const audit::Setting& setting : audit::provenanceOf(content, named(content.monsters, "blob")).settings) {
        if (setting.field == "walk") return setting.value;
    }
    return {};
}

TEST(Provenance, AWalkGoesWithTheImagesThatItWasDrawnFor) {
    EXPECT_EQ(walkShownAfter("<img_attack>blob.png</img_attack>"), R"(front="blob.png" frames="1")");
    for (const char* image : {"img_front", "img_side", "img_back"}) {
        EXPECT_EQ(walkShownAfter(fmt::format("<{0}>blob.png</{0}>", image)), "") << image;
    }
}

TEST(Provenance, AWalkIsReplacedWhole) { EXPECT_EQ(walkShownAfter("<walk side='blob.png'/>"), R"(side="blob.png")"); }

}  // namespace
}  // namespace cresset
