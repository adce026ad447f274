#include "content/read/voice.hpp"

#include <algorithm>

#include "content/read/fields.hpp"

namespace cresset {

namespace {

std::optional<Wobble> readWobble(const xml::Value& value) {
    const auto read = value.numbers();
    if (!read) return std::nullopt;
    if (read->back() > 1) return value.mustBe("a rate in hertz, and then a depth from 0 to 1");
    return Wobble{read->front(), read->back()};
}

void updateSource(Voice& voice, const xml::Element& element) {
    switch (voice.source) {
        case Voice::Source::Tone:
            update(voice.pitch, element["pitch"].numbers());
            update(voice.wave, element["wave"].choice<Voice::Wave>({"sine", "triangle", "saw", "square"}));
            update(voice.vibrato, readWobble(element["vibrato"]));
            update(voice.rough, element["rough"].number());
            break;
        case Voice::Source::Noise:
            update(voice.colour, element["colour"].choice<Voice::Colour>({"white", "pink", "brown"}));
            break;
        case Voice::Source::Strike:
            update(voice.pitch, element["pitch"].numbers());
            update(voice.modes, element["modes"].numbers());
            update(voice.damping, element["damping"].number());
            break;
        case Voice::Source::Crackle: update(voice.pitch, element["rate"].numbers()); break;
    }
}

void updateFilters(Voice::Filters& filters, const xml::Element& element) {
    update(filters.lowPass, element["low_pass"].numbers());
    update(filters.highPass, element["high_pass"].numbers());
    update(filters.bandPass, element["band_pass"].numbers());
    update(filters.resonance, element["resonance"].number());
    update(filters.formants, element["formants"].numbers());
}

void updateEnvelope(Voice::Envelope& envelope, const xml::Element& element) {
    update(envelope.attack, element["attack"].number());
    update(envelope.fall, element["fall"].number());
    update(envelope.release, element["release"].number());
    update(envelope.tremolo, readWobble(element["tremolo"]));
}

void updateGrains(Voice::Grains& grains, const xml::Element& element) {
    update(grains.count, element["grains"].integer());
    update(grains.over, (grains.count > 1 ? element.required("over") : element["over"]).number());
    update(grains.scatter, element["scatter"].number());
    update(grains.detune, element["detune"].number());
    update(grains.fade, element["fade"].number());
}

}  // namespace

std::optional<Voice> readVoice(const xml::Element& element) {
    const auto* const kind =
        std::ranges::find_if(voiceElements, [&](std::string_view name) { return element.is(name); });
    if (kind == voiceElements.end()) return std::nullopt;

    Voice voice{static_cast<Voice::Source>(kind - voiceElements.begin())};
    updateSource(voice, element);
    update(voice.at, element["at"].number());
    update(voice.time, element["time"].number());
    update(voice.gain, element["gain"].number());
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
