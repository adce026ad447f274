#include "ui/paint/layer.hpp"

#include "ui/paint/blend.hpp"

namespace cresset::ui {
namespace {

/// In pixels: 16 MiB.
constexpr std::size_t layerBudget = std::size_t{1} << 22U;
/// In pixels. Blending across a narrower one costs less than starting again after it.
constexpr int leastGap = 16;
/// Rows lie too far apart for the processor to fetch the next one by itself.
constexpr int rowsFetchedAhead = 3;
constexpr int pixelsInCacheLine = 16;

}  // namespace

Layer::Layer(Image image) : image_(std::move(image)) {
    for (int y = 0; y < image_.height(); ++y) {
        for (int x = 0; x < image_.width(); ++x) {
            const std::uint8_t alpha = image_.at(x, y).a;
            if (alpha == 0) continue;
            Stretch* last = stretches_.empty() ? nullptr : &stretches_.back();
            if (last == nullptr || last->row != y || x - last->end >= leastGap) {
                stretches_.push_back({y, x, x + 1, alpha == 255});
            } else {
                last->isOpaque = last->isOpaque && alpha == 255 && last->end == x;
                last->end = x + 1;
            }
        }
    }
}

void Layer::layOver(Image& frame, int left, int top, const PixelRect& clip, std::uint32_t opacity) const {
    for (const Stretch& stretch : stretches_) {
        const int y = top + stretch.row;
        const int begin = std::max(left + stretch.begin, clip.left);
        const int count = std::min(left + stretch.end, clip.right) - begin;
        if (y < clip.top || y >= clip.bottom || count <= 0) continue;
        if (y + rowsFetchedAhead < clip.bottom) {
            for (int x = begin; x < begin + count; x += pixelsInCacheLine)
                __builtin_prefetch(&frame.at(x, y + rowsFetchedAhead), 1);
        }
        const Rgba* from = &image_.at(begin - left, stretch.row);
        Rgba* to = &frame.at(begin, y);
        if (stretch.isOpaque && opacity == 255) {
            std::copy_n(from, count, to);
        } else {
            blendRun({to, static_cast<std::size_t>(count)}, from, opacity);
        }
    }
}

const Layer* LayerCache::find(std::uint64_t key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    found->second.isUsed = true;
    return &found->second.layer;
}

const Layer& LayerCache::keep(std::uint64_t key, Image image) {
    const auto [entry, isNew] = entries_.try_emplace(key, Entry{Layer(std::move(image))});
    if (isNew) area_ += entry->second.layer.area();
    return entry->second.layer;
}

void LayerCache::endFrame() {
    if (area_ > layerBudget) std::erase_if(entries_, [](const auto& each) { return !each.second.isUsed; });
    area_ = 0;
    for (auto& [key, entry] : entries_) {
        entry.isUsed = false;
        area_ += entry.layer.area();
    }
}

}  // namespace cresset::ui
