// Pictures that are painted once and laid over many frames.
#pragma once

#include <unordered_map>

#include "image/image.hpp"
#include "ui/paint/pixels.hpp"

namespace cresset::ui {

/// Knows its clear and its opaque stretches, so that it skips the first and copies the second.
class Layer {
public:
    /// `image` is premultiplied.
    explicit Layer(Image image);

    /// Puts its top left at `left`, `top`. `opacity` is of 255.
    void layOver(Image& frame, int left, int top, const PixelRect& clip, std::uint32_t opacity) const;
    std::size_t area() const { return image_.size().area(); }

private:
    struct Stretch {
        int row = 0;
        int begin = 0;
        int end = 0;
        bool isOpaque = false;
    };

    Image image_;
    std::vector<Stretch> stretches_;
};

class LayerCache {
public:
    /// Null if there is none.
    const Layer* find(std::uint64_t key);
    const Layer& keep(std::uint64_t key, Image image);
    /// Past its budget, it forgets what this frame has not used.
    void endFrame();

private:
    struct Entry {
        Layer layer;
        bool isUsed = true;
    };

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::size_t area_ = 0;
};

}  // namespace cresset::ui
