// Keeps the speakers in step with the app.
#pragma once

#include <memory>
#include <optional>

#include "audio/audio.hpp"
#include "ui/app/app.hpp"

namespace cresset::cli {

class Soundtrack {
public:
    /// With no audio device it warns, and then does nothing.
    Soundtrack(const Content& content, Problems& problems);

    /// After each `App::advance`.
    void follow(const ui::App& app);

private:
    void setVolumes(const ui::Settings& settings);
    void play(Cue cue);

    const Content* content_;  ///< That the speakers have the sounds of. It is only used while the app shows it.
    std::unique_ptr<platform::Audio> audio_;
    std::optional<double> effectsVolume_;
};

}  // namespace cresset::cli
