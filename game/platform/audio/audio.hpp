// The way to the speakers. Sounds are made on threads of their own, so neither the start nor a frame waits for one.
#pragma once

#include <memory>

#include "base/result.hpp"
#include "content/catalogue.hpp"
#include "sound/heard.hpp"

namespace cresset::platform {

/// Each from 0 to 1, as on a slider: a half sounds about half as loud.
struct Volumes {
    double effects = 1;
    double ambience = 1;
};

class Audio {
public:
    /// Null, with one warning, if there is no device. Also warns of each file that won't play, and leaves it silent.
    static std::unique_ptr<Audio> open(const Catalogue<Sound>& sounds, Problems& problems);
    virtual ~Audio() = default;

    /// In place of those that it was opened with. Every id from now on is one of these.
    virtual void setSounds(const Catalogue<Sound>& sounds) = 0;
    virtual void setVolumes(Volumes volumes) = 0;
    virtual void play(const sound::Heard& heard) = 0;
    /// Fades from the loop that is playing to this one, or to silence for none.
    virtual void setAmbience(Id<Sound> sound) = 0;
};

}  // namespace cresset::platform
