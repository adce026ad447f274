// The game's own sounds.
#include <gmock/gmock.h>

#include "sound/synthesiser.hpp"
#include "sound_game.hpp"

namespace cresset::sound {
namespace {

Content contentWithShippedSounds() {
    Problems problems;
    return loadContent({projectFolder()}, problems);
}

TEST(ShippedSounds, AreEvenlyLoudAndStartAndEndAtRest) {
    const Content content = contentWithShippedSounds();
    ASSERT_GT(content.sounds.size(), 0);
    for (const Sound& sound : content.sounds) {
        if (sound.recipe.loop > 0) continue;
        // Without the echo, which takes most of the time and can only fade.
        const Signal signal = synthesise({.voices = sound.recipe.voices, .seed = sound.recipe.seed});
        EXPECT_NEAR(loudnessOf(signal), recipeLoudness, recipeLoudness / 2) << sound.name;
        EXPECT_LT(std::abs(signal.front()) + std::abs(signal.back()), 0.001) << sound.name;
    }
}

TEST(ShippedSounds, GiveEveryCueADefaultAndEveryThemeALoop) {
    const Content content = contentWithShippedSounds();
    EXPECT_EQ(content.rules.sounds.size(), static_cast<std::size_t>(Cue::Pit) + 1);
    for (const Theme& theme : content.themes) {
        ASSERT_TRUE(theme.ambience) << theme.name;
        EXPECT_GT(content.sounds[theme.ambience].recipe.loop, 0) << theme.name;
    }
}

}  // namespace
}  // namespace cresset::sound
