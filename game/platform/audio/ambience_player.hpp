// Plays one loop after another, with fades between. SFML's thread does the work, so it goes on while the game waits.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include <SFML/Audio/SoundStream.hpp>

#include "sound/clip_maker.hpp"
#include "sound/loop.hpp"

namespace cresset::platform {

class AmbiencePlayer final : private sf::SoundStream {
public:
    AmbiencePlayer();
    ~AmbiencePlayer() override;

    using SoundStream::setVolume;
    /// Null for silence.
    void fadeTo(std::shared_ptr<const Sound> sound);

private:
    bool onGetData(Chunk& chunk) override;
    void onSeek(sf::Time /*offset*/) override {}

    std::shared_ptr<const Sound> wanted();

    std::mutex mutex_;
    std::shared_ptr<const Sound> wanted_;

    // The thread's own.
    std::shared_ptr<const Sound> playing_;
    sound::Loop loop_;
    std::vector<std::int16_t> samples_;
};

}  // namespace cresset::platform
