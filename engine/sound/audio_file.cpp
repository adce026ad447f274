#include "sound/audio_file.hpp"

#include <algorithm>

#include <sndfile.hh>

namespace cresset::sound {
namespace {

constexpr int lowestFileRate = 8'000;
constexpr int highestFileRate = 192'000;
/// In each channel: six minutes at 44,100 hertz.
constexpr sf_count_t fileSampleLimit = 16'000'000;

Result<void> checkHeader(const SndfileHandle& input) {
    if (input.error() != SF_ERR_NO_ERROR || input.frames() == SF_COUNT_MAX)
        return failure("not a WAV or Ogg file, or a damaged one");
    if (input.channels() > 2) return failure("it has {} channels, and must be mono or stereo", input.channels());
    if (input.samplerate() < lowestFileRate || input.samplerate() > highestFileRate) {
        return failure("its rate is {} Hz, and must be from {} to {}", input.samplerate(), lowestFileRate,
                       highestFileRate);
    }
    if (input.frames() <= 0) return failure("it holds no sound");
    if (input.frames() > fileSampleLimit) return failure("past the limit of {} samples a channel", fileSampleLimit);
    return {};
}

}  // namespace

Result<void> probeAudioFile(const std::filesystem::path& file) { return checkHeader(SndfileHandle(file.c_str())); }

Result<Clip> decodeAudioFile(const std::filesystem::path& file) {
    SndfileHandle input(file.c_str());
    if (const Result<void> header = checkHeader(input); !header) return tl::unexpected(header.error());
    const auto channels = static_cast<std::size_t>(input.channels());
    Signal samples(static_cast<std::size_t>(input.frames()) * channels);
    if (input.readf(samples.data(), input.frames()) < input.frames()) return failure("it is cut short or damaged");

    Clip clip{input.samplerate()};
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (!std::isfinite(samples[index])) return failure("it is damaged: a sample is no number");
        (index % channels == 0 ? clip.left : clip.right).push_back(std::clamp(samples[index], -1.0F, 1.0F));
    }
    return clip;
}

}  // namespace cresset::sound
