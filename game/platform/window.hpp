// The one door to SFML: finished frames go out, and input comes in.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "image/image.hpp"
#include "ui/input/input.hpp"

namespace cresset::platform {

class Window {
public:
    /// With no size, one that suits the desktop.
    static Result<std::unique_ptr<Window>> open(const std::string& title, std::optional<Size> size, bool isFullscreen);
    virtual ~Window() = default;

    virtual Size size() const = 0;
    /// Does nothing while the last key is still down, so call it for every frame.
    virtual void setFullscreen(bool isFullscreen) = 0;

    virtual std::optional<ui::Input> nextInput() = 0;
    /// Sleeps until there may be input, or the window may need to be painted again, or `hasNews`, which it asks now
    /// and then.
    virtual void waitForInput(const std::function<bool()>& hasNews) = 0;

    /// Then waits, so that there are no more frames than the display can show.
    virtual void show(const Image& frame) = 0;
};

}  // namespace cresset::platform
