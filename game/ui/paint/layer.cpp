#include "ui/paint/layer.hpp"

#include "ui/paint/blend.hpp"

namespace cresset::ui {
namespace {

/// In pixels: 12 MiB.
constexpr std::size_t layerBudget = std::size_t{3} << 20U;
/// In pixels. Blending across a narrower one costs less than starting again after it.
constexpr int leastGap = 16;
/// Rows lie too far apart for the processor to fetch the next one by itself.
constexpr int rowsFetchedAhead = 3;
constexpr int pixelsInCacheLine = 16;

}  // namespace

Layer::Layer(Image image) : image_(std::move(image)) {
    for (int y = 0; y < image_.height(); ++y) {
        const std::span<const Rgba> row =
            image_.pixels().subspan(static_cast<std::size_t>(y) * image_.width(), image_.width());
        const auto isClear = [](Rgba pixel) { return pixel.a == 0; };
        for (auto begin = row.begin(), end = begin; (begin = std::find_if_not(end, row.end(), isClear)) != row.end();) {
            end = std::find_if(begin, row.end(), isClear);
            const Stretch found{y, static_cast<int>(begin - row.begin()), static_cast<int>(end - row.begin()),
                                std::all_of(begin, end, [](Rgba pixel) { return pixel.a == 255; })};
            Stretch* last = stretches_.empty() ? nullptr : &stretches_.back();
            if (last != nullptr && last->row == y && found.begin - last->end < leastGap) {
                *last = {y, last->begin, found.end, false};
            } else {
                stretches_.push_back(found);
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
