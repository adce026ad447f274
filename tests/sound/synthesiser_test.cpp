#include "sound/synthesiser.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "sound/filters.hpp"
#include "sound/loop.hpp"
#include "sound_game.hpp"

namespace cresset::sound {
namespace {

Signal signalFrom(std::string_view elements) { return synthesise(recipeFrom(elements)); }

std::span<const float> between(const Signal& signal, double from, double to) {
    return std::span(signal).subspan(samplesIn(from), samplesIn(to - from));
}

double loudnessAbove(Signal signal, double hertz) {
    filter(signal, Pass::High, {hertz});
    return loudnessOf(signal);
}

TEST(Synthesiser, AToneHasItsPitchAndItsTime) {
    const Signal signal = signalFrom("<tone pitch='1000' at='0.1' time='0.2' fall='0'/>");
    EXPECT_EQ(signal.size(), samplesIn(0.3));
    EXPECT_LT(peakOf(between(signal, 0, 0.1)), 1e-6);
    EXPECT_GT(strengthAt(signal, 1000), 20 * strengthAt(signal, 1100));
}

TEST(Synthesiser, ASweepPassesThroughEachOfItsPoints) {
    const Signal signal = signalFrom("<tone pitch='500 500 2000 2000' time='0.3' fall='0'/>");
    EXPECT_GT(strengthAt(between(signal, 0, 0.1), 500), 0.2);
    EXPECT_GT(strengthAt(between(signal, 0.2, 0.3), 2000), 0.2);
    EXPECT_NEAR(hertzAt({500, 2000}, 0.5), 1000, 1e-6);
}

TEST(Synthesiser, ASawHasEveryOvertoneAndASquareOnlyTheOddOnes) {
    const Signal saw = signalFrom("<tone pitch='500' wave='saw' fall='0'/>");
    const Signal square = signalFrom("<tone pitch='500' wave='square' fall='0'/>");
    EXPECT_NEAR(strengthAt(saw, 1000) / strengthAt(saw, 500), 1.0 / 2, 0.02);
    EXPECT_NEAR(strengthAt(square, 1000) / strengthAt(square, 500), 0, 0.02);
    EXPECT_NEAR(strengthAt(square, 1500) / strengthAt(square, 500), 1.0 / 3, 0.02);
}

TEST(Synthesiser, VibratoTremoloAndRoughnessEachChangeATone) {
    const double pure = strengthAt(signalFrom("<tone pitch='1000' fall='0'/>"), 1000);
    EXPECT_LT(strengthAt(signalFrom("<tone pitch='1000' fall='0' vibrato='10 0.2'/>"), 1000), pure / 2);
    EXPECT_LT(strengthAt(signalFrom("<tone pitch='1000' fall='0' rough='0.5'/>"), 1000), pure / 2);
    const Signal pulsing = signalFrom("<tone pitch='1000' fall='0' tremolo='10 1'/>");
    EXPECT_LT(peakOf(between(pulsing, 0.045, 0.055)), peakOf(pulsing) / 20);
}

TEST(Synthesiser, AStruckThingRingsAtItsModesAndTheHighOnesDieFirst) {
    const Signal signal = signalFrom("<strike pitch='500' modes='1 4' damping='20' fall='0'/>");
    const auto brightness = [](std::span<const float> part) { return strengthAt(part, 2000) / strengthAt(part, 500); };
    EXPECT_GT(strengthAt(signal, 2000), 10 * strengthAt(signal, 1000));
    EXPECT_GT(brightness(between(signal, 0, 0.05)), 10 * brightness(between(signal, 0.14, 0.19)));
}

TEST(Synthesiser, ColoursAndFiltersTakeAwayTheTreble) {
    const auto treble = [](std::string_view attributes) {
        return loudnessAbove(signalFrom(fmt::format("<noise fall='0' {}/>", attributes)), 6000);
    };
    EXPECT_GT(treble("high_pass='6000'"), treble(""));
    EXPECT_LT(treble("colour='pink'"), treble("") * 0.7);
    EXPECT_LT(treble("colour='brown'"), treble("colour='pink'") / 2);
    EXPECT_LT(treble("low_pass='500'"), treble("") / 10);
    EXPECT_LT(treble("band_pass='500' resonance='10'"), treble("band_pass='500'") / 2);
    EXPECT_LT(treble("formants='300 600'"), treble("") / 4);
}

TEST(Synthesiser, ASoundFallsByItsDecibels) {
    const Signal signal = signalFrom("<tone pitch='1000' time='0.4' fall='40'/>");
    EXPECT_NEAR(peakOf(between(signal, 0.25, 0.26)) / peakOf(between(signal, 0.05, 0.06)), 0.1, 0.01);
}

TEST(Synthesiser, GrainsAreSpreadOverTheirTimeAndFade) {
    const Signal signal = signalFrom("<tone pitch='2000' time='0.05' fall='0' grains='3' over='0.4' fade='12'/>");
    EXPECT_EQ(signal.size(), samplesIn(0.45));
    EXPECT_LT(peakOf(between(signal, 0.1, 0.19)), 0.001);
    EXPECT_NEAR(peakOf(between(signal, 0.2, 0.25)) / peakOf(signal), 0.5, 0.02);
}

TEST(Synthesiser, AnEchoRingsOnAndDiesAway) {
    const Signal signal = signalFrom("<noise time='0.05'/><echo time='0.6' mix='1'/>");
    EXPECT_GT(peakOf(between(signal, 0.15, 0.2)), 0.005);
    EXPECT_LT(peakOf(between(signal, 0.6, 0.65)), 0.001);
}

TEST(Synthesiser, GainSetsVoicesAgainstEachOtherWhateverTheirFiltersTake) {
    const Signal signal = signalFrom("<tone pitch='1000'/><tone pitch='3000' low_pass='1000' gain='0.5'/>");
    EXPECT_NEAR(strengthAt(signal, 3000) / strengthAt(signal, 1000), 0.5, 0.05);
    EXPECT_NEAR(loudnessOf(signal), recipeLoudness, 0.02);
}

TEST(Synthesiser, OnlyTheSeedAndTheTakeChangeTheLuck) {
    const Recipe recipe = recipeFrom("<crackle rate='500'/>");
    EXPECT_EQ(synthesise(recipe), synthesise(recipe));
    EXPECT_NE(synthesise(recipe), synthesise(recipe, 1));
    EXPECT_NE(synthesise(recipe), signalFrom("<crackle rate='500'/><seed>1</seed>"));
}

TEST(Synthesiser, ALoopHasNoSeam) {
    const Clip clip =
        clipOf(recipeFrom("<loop>0.25</loop><tone pitch='101' time='0.4' fall='0' attack='0.1' release='0.1'/>"));
    ASSERT_EQ(clip.left.size(), samplesIn(0.25));
    const Signal played = Loop(clip, 1).next(samplesIn(1.1), 0.1).left;
    float steepest = 0;
    for (std::size_t index = 1; index < played.size(); ++index) {
        steepest = std::max(steepest, std::abs(played[index] - played[index - 1]));
    }
    EXPECT_GT(peakOf(played), 0.02);
    EXPECT_LT(steepest, 1.2 * peakOf(played) * fullTurn * 101 / sampleRate);
}

TEST(Synthesiser, ALoopKeepsItsPitchAtAnyRateAndFadesInAndOut) {
    Loop loop({sampleRate / 2, signalFrom("<tone pitch='1000' fall='0'/>")}, 1);
    const Signal rising = loop.next(samplesIn(0.3), 0.1).right;
    EXPECT_GT(strengthAt(rising, 500), 10 * strengthAt(rising, 1000));
    EXPECT_LT(peakOf(between(rising, 0, 0.02)), peakOf(rising) / 5);
    EXPECT_FALSE(loop.isSilent());
    loop.next(samplesIn(0.4), 0);
    EXPECT_TRUE(loop.isSilent());
}

TEST(Synthesiser, RecipesAtTheEdgesOfEveryRangeStayFiniteAndUnclipped) {
    for (const std::string_view elements :
         {"<tone pitch='1' time='0.002' attack='30' release='30'/>",
          "<tone pitch='500' gain='0'/><echo mix='4' time='0.1'/>",
          "<tone pitch='16000 1' wave='saw' vibrato='200 1' rough='0.9' detune='3' fall='-60'/>",
          "<strike pitch='16000' modes='64'/>", "<strike pitch='1' modes='1 64' damping='100' time='0.002'/>",
          "<noise low_pass='1 16000 1 16000' band_pass='16000 1' resonance='50' fall='120'/>",
          "<crackle rate='1' time='0.002' grains='200' over='0' fade='-60' scatter='1'/>",
          "<crackle rate='16000' tremolo='200 1'/><loop>0.00003</loop>", "<noise/><loop>0.000001</loop>"}) {
        const Signal signal = signalFrom(elements);
        EXPECT_FALSE(signal.empty()) << elements;
        EXPECT_TRUE(std::ranges::all_of(signal, [](float sample) { return std::abs(sample) <= recipePeak; }))
            << elements;
    }
}

TEST(Ears, PanMovesASoundWithoutChangingItsPower) {
    const Clip tone = clipOf(recipeFrom("<tone pitch='1000'/>"));
    for (const double pan : {-0.8, 0.0, 0.5}) {
        const Clip heard = splitEars(atTheEars(tone, {.pan = pan, .gain = 0.5}));
        const double left = loudnessOf(heard.left);
        const double right = loudnessOf(heard.right);
        EXPECT_NEAR(std::hypot(left, right), loudnessOf(tone.left) / 2, 0.001);
        EXPECT_NEAR(std::atan2(right - left, right + left), pan * std::numbers::pi / 4, 0.001);
    }
}

TEST(Ears, MufflingTakesTheTrebleAndLeavesTheBass) {
    const Clip both = clipOf(recipeFrom("<tone pitch='200'/><tone pitch='6000'/>"));
    const Signal clear = splitEars(atTheEars(both)).left;
    const Signal dull = splitEars(atTheEars(both, {.muffling = 0.6})).left;
    EXPECT_NEAR(strengthAt(dull, 200) / strengthAt(clear, 200), 1, 0.02);
    EXPECT_LT(strengthAt(dull, 6000) / strengthAt(clear, 6000), 0.15);
}

}  // namespace
}  // namespace cresset::sound
