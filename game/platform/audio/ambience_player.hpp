// Plays one loop after another, with fades between. SFML's thread does the work, so it goes on while the game waits.
#pragma once

#include <atomic>
#include <vector>

#include <SFML/Audio/SoundStream.hpp>

#include "sound/clip_maker.hpp"
#include "sound/loop.hpp"

namespace cresset::platform {

class AmbiencePlayer final : private sf::SoundStream {
public:
    explicit AmbiencePlayer(const Catalogue<Sound>& sounds);
    ~AmbiencePlayer() override;

    using SoundStream::setVolume;
    void fadeTo(Id<Sound> sound) { wanted_ = sound; }

private:
    bool onGetData(Chunk& chunk) override;
    void onSeek(sf::Time /*offset*/) override {}

    const Catalogue<Sound>& sounds_;
    std::atomic<Id<Sound>> wanted_;

    // The thread's own.
    Id<Sound> playing_;
    sound::Loop loop_;
    std::vector<std::int16_t> samples_;
};

}  // namespace cresset::platform
