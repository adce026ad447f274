#include "platform/display.hpp"

#include <memory>
#include <span>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace cresset::platform {
namespace {

/// For a virtual display, which states none.
constexpr double usualRate = 60;

template <class T, class Free>
std::unique_ptr<T, Free> owned(T* resource, Free free) {
    return {resource, free};
}

bool hasExtension(Display& display, const char* name) {
    int unused = 0;
    return XQueryExtension(&display, name, &unused, &unused, &unused) != 0;
}

/// In hertz; 0 if it is not known.
double fastestRate(Display& display) {
    if (!hasExtension(display, "RANDR")) return 0;
    const auto screen =
        owned(XRRGetScreenResourcesCurrent(&display, XDefaultRootWindow(&display)), XRRFreeScreenResources);
    if (!screen) return 0;
    double fastest = 0;
    for (const RRCrtc id : std::span(screen->crtcs, screen->ncrtc)) {
        const auto monitor = owned(XRRGetCrtcInfo(&display, screen.get(), id), XRRFreeCrtcInfo);
        for (const XRRModeInfo& mode : std::span(screen->modes, screen->nmode)) {
            if (!monitor || mode.id != monitor->mode || mode.hTotal == 0 || mode.vTotal == 0) continue;
            fastest = std::max(fastest, static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal);
        }
    }
    return fastest;
}

}  // namespace

Result<std::chrono::nanoseconds> probeDisplay() {
    const auto display = owned(XOpenDisplay(nullptr), XCloseDisplay);
    if (!display) {
        const std::string_view name = XDisplayName(nullptr);
        return failure("no display to open a window on ({}); \"cresset render\" and \"cresset run\" need none",
                       name.empty() ? "DISPLAY is not set" : fmt::format("{} doesn't answer", name));
    }
    if (!hasExtension(*display, "GLX")) return failure("the display has no OpenGL (GLX), which the window needs");
    const double rate = fastestRate(*display);
    return std::chrono::round<std::chrono::nanoseconds>(
        std::chrono::duration<double>(1 / (rate > 0 ? rate : usualRate)));
}

}  // namespace cresset::platform
