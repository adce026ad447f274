#include "content/read/voice.hpp"

#include <algorithm>

#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr double highestHertz = 16'000;
constexpr std::size_t sweepPointLimit = 16;

std::optional<PitchSweep> readSweep(const xml::Value& hertz) {
    return hertz.numbers(1, sweepPointLimit, 1, highestHertz);
}

std::optional<double> readVoiceTime(const xml::Value& seconds, double least = 0) {
    return seconds.number(least, recipeTimeLimit);
}

std::optional<Wobble> readWobble(const xml::Value& value) {
    const auto read = value.numbers(2, 2, 0, 200);
    if (!read) return std::nullopt;
    if (read->back() > 1) return value.mustBe("a rate in hertz, and then a depth from 0 to 1");
    return Wobble{read->front(), read->back()};
}

/// Gives the names of the attributes that this kind of source has.
std::vector<std::string_view> updateSource(Voice& voice, const xml::Element& element) {
    switch (voice.source) {
        case Voice::Source::Tone:
            update(voice.pitch, readSweep(element.required("pitch")));
            update(voice.wave, element["wave"].choice<Voice::Wave>({"sine", "triangle", "saw", "square"}));
            update(voice.vibrato, readWobble(element["vibrato"]));
            update(voice.rough, element["rough"].number(0, 0.9));
            return {"pitch", "wave", "vibrato", "rough"};
        case Voice::Source::Noise:
            for (const std::string_view spelling : {"colour", "color"}) {
                update(voice.colour, element[spelling].choice<Voice::Colour>({"white", "pink", "brown"}));
            }
            return {"colour", "color"};
        case Voice::Source::Strike:
            update(voice.pitch, element.required("pitch").numbers(1, 1, 1, highestHertz));
            update(voice.modes, element["modes"].numbers(1, 12, 1, 64));
            update(voice.damping, element["damping"].number(0, 100));
            return {"pitch", "modes", "damping"};
        case Voice::Source::Crackle: update(voice.pitch, readSweep(element.required("rate"))); return {"rate"};
    }
    return {};
}

void updateFilters(Voice::Filters& filters, const xml::Element& element) {
    update(filters.lowPass, readSweep(element["low_pass"]));
    update(filters.highPass, readSweep(element["high_pass"]));
    update(filters.bandPass, readSweep(element["band_pass"]));
    update(filters.resonance, element["resonance"].number(0.3, 50));
    update(filters.formants, element["formants"].numbers(1, 4, 20, highestHertz));
}

void updateEnvelope(Voice::Envelope& envelope, const xml::Element& element) {
    // Never instant, which would click.
    constexpr double quickestFade = 0.0005;
    update(envelope.attack, readVoiceTime(element["attack"], quickestFade));
    update(envelope.fall, element["fall"].number(-60, 120));
    update(envelope.release, readVoiceTime(element["release"], quickestFade));
    update(envelope.tremolo, readWobble(element["tremolo"]));
}

void updateGrains(Voice::Grains& grains, const xml::Element& element) {
    update(grains.count, element["grains"].integer(1, 200));
    update(grains.over, readVoiceTime(grains.count > 1 ? element.required("over") : element["over"]));
    update(grains.scatter, element["scatter"].number(0, 1));
    update(grains.detune, element["detune"].number(0, 3));
    update(grains.fade, element["fade"].number(-60, 60));
}

}  // namespace

std::optional<Voice> readVoice(const xml::Element& element) {
    const auto* const kind =
        std::ranges::find_if(voiceElements, [&](std::string_view name) { return element.is(name); });
    if (kind == voiceElements.end()) return std::nullopt;

    Voice voice{static_cast<Voice::Source>(kind - voiceElements.begin())};
    std::vector<std::string_view> attributes = updateSource(voice, element);
    attributes.insert(attributes.end(),
                      {"at", "time", "gain", "low_pass", "high_pass", "band_pass", "resonance", "formants", "attack",
                       "fall", "release", "tremolo", "grains", "over", "scatter", "detune", "fade"});
    element.allow(attributes);
    update(voice.at, readVoiceTime(element["at"]));
    update(voice.time, readVoiceTime(element["time"], 0.002));
    update(voice.gain, element["gain"].number(0, 10));
    updateFilters(voice.filters, element);
    updateEnvelope(voice.envelope, element);
    updateGrains(voice.grains, element);

    if (voice.at + voice.grains.over + voice.time > recipeTimeLimit) {
        element.error(fmt::format("this ends past the limit of {} seconds", recipeTimeLimit));
    } else if (voice.grains.count * voice.time > recipeTimeLimit) {
        element.error(fmt::format("these grains add up to more than the limit of {} seconds", recipeTimeLimit));
    }
    return voice;
}

}  // namespace cresset
