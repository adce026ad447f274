#include "sound/audio_file.hpp"

#include <algorithm>
#include <cstdio>

#include <sndfile.hh>

#include "base/files.hpp"

namespace cresset::sound {
namespace {

constexpr int lowestFileRate = 8'000;
constexpr int highestFileRate = 192'000;
/// In each channel: six minutes at 44,100 hertz.
constexpr sf_count_t fileSampleLimit = 16'000'000;
constexpr std::size_t audioFileLimit = 256 * mebibyte;

/// A file's bytes, as libsndfile reads them through its callbacks.
struct AudioBytes {
    std::string_view bytes;
    sf_count_t at = 0;

    SndfileHandle open() {
        SF_VIRTUAL_IO callbacks{.get_filelen = size, .seek = seek, .read = read, .tell = tell};
        return {callbacks, this};
    }

    static AudioBytes& of(void* self) { return *static_cast<AudioBytes*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).at; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : size(self);
        return offset < -from || offset > SF_COUNT_MAX - from ? -1 : (of(self).at = from + offset);
    }

    static sf_count_t read(void* into, sf_count_t count, void* self) {
        if (count <= 0 || tell(self) >= size(self)) return 0;
        const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(into), count, tell(self)));
        of(self).at += copied;
        return copied;
    }
};

Result<void> checkHeader(const SndfileHandle& input) {
    if (input.error() != SF_ERR_NO_ERROR || input.frames() == SF_COUNT_MAX) {
        return failure("not a WAV or Ogg file, or a damaged one");
    }
    if (input.channels() > 2) return failure("it has {} channels, and must be mono or stereo", input.channels());
    if (input.samplerate() < lowestFileRate || input.samplerate() > highestFileRate) {
        return failure("its rate is {} Hz, and must be from {} to {}", input.samplerate(), lowestFileRate,
                       highestFileRate);
    }
    if (input.frames() <= 0) return failure("it holds no sound");
    if (input.frames() > fileSampleLimit) return failure("past the limit of {} samples a channel", fileSampleLimit);
    return {};
}

Result<void> probeAudio(std::string_view bytes) { return checkHeader(AudioBytes{bytes}.open()); }

Result<Clip> decodeAudio(std::string_view bytes) {
    AudioBytes source{bytes};
    SndfileHandle input = source.open();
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

}  // namespace

Result<void> probeAudioFile(const FileHandle& file) { return file.read(audioFileLimit).and_then(probeAudio); }

Result<Clip> decodeAudioFile(const FileHandle& file) { return file.read(audioFileLimit).and_then(decodeAudio); }

}  // namespace cresset::sound
