#include "ui/paint/canvas.hpp"

#include <numbers>

#include "base/random.hpp"
#include "ui/paint/blend.hpp"
#include "ui/paint/resample.hpp"

namespace cresset::ui {
namespace {

constexpr Spot leastUnits{1280, 720};

float dotOf(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
float lengthOf(Spot spot) { return std::sqrt(dotOf(spot, spot)); }

float distanceToSegment(Spot from, Spot to, Spot spot) {
    const Spot way = to - from;
    const float share = std::clamp(dotOf(spot - from, way) / std::max(dotOf(way, way), 1e-6F), 0.0F, 1.0F);
    return lengthOf(spot - from - way * share);
}

float distanceToPolygon(std::span<const Spot> corners, Spot spot) {
    float nearest = distanceToSegment(corners.back(), corners.back(), spot);
    bool isInside = false;
    Spot from = corners.back();
    for (const Spot to : corners) {
        nearest = std::min(nearest, distanceToSegment(from, to, spot));
        const bool isLevel = (from.y > spot.y) != (to.y > spot.y);
        if (isLevel && spot.x < from.x + (to.x - from.x) * (spot.y - from.y) / (to.y - from.y)) isInside = !isInside;
        from = to;
    }
    return isInside ? -nearest : nearest;
}

Rect rectRound(std::span<const Spot> spots) {
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

}  // namespace

Canvas::Canvas(Image& frame, Easel& easel, float zoom)
    : frame_(&frame),
      easel_(&easel),
      unit_(zoom * std::min(static_cast<float>(frame.width()) / leastUnits.x,
                            static_cast<float>(frame.height()) / leastUnits.y)),
      bounds_{0, 0, static_cast<float>(frame.width()) / unit_, static_cast<float>(frame.height()) / unit_},
      clip_{0, 0, frame.width(), frame.height()} {}

Canvas Canvas::clipped(const Rect& rect) const {
    Canvas part = *this;
    part.clip_ = overlapOf(pixelsOf(rect), clip_);
    return part;
}

template <class Distance>
void Canvas::shape(const Rect& rect, Rgba colour, const Distance& distance) {
    shade(rect.inset(-1 / unit_), [&](Spot spot) { return faded(colour, 0.5F - distance(spot) * unit_); });
}

void Canvas::gradient(const Rect& rect, Rgba top, Rgba bottom, float rounding) {
    PixelRect whole = pixelsOf(rect);
    // A hairline doesn't vanish on a small screen.
    if (rect.width > 0) whole.right = std::max(whole.right, whole.left + 1);
    if (rect.height > 0) whole.bottom = std::max(whole.bottom, whole.top + 1);
    const PixelRect area = overlapOf(whole, clip_);
    const float radius = std::min(rounding * unit_, static_cast<float>(std::min(whole.width(), whole.height())) / 2);
    // Pixels from the middle of a corner's circle, out towards the corner.
    const auto outward = [&](int fromOneSide, int fromOther) {
        return radius - 0.5F - static_cast<float>(std::min(fromOneSide, fromOther - 1));
    };
    for (int y = area.top; y < area.bottom; ++y) {
        const float share = static_cast<float>(y - whole.top) / static_cast<float>(whole.height());
        const Rgba colour = premultiplied(mixed(top, bottom, share));
        const float down = outward(y - whole.top, whole.bottom - y);
        if (down <= 0 && area.width() > 0) {
            blendRun({&frame_->at(area.left, y), static_cast<std::size_t>(area.width())}, colour);
            continue;
        }
        for (int x = area.left; x < area.right; ++x) {
            const float across = outward(x - whole.left, whole.right - x);
            const Rgba front =
                across > 0 ? scaled(colour, faded(ink::white, radius + 0.5F - lengthOf({across, down})).a) : colour;
            frame_->at(x, y) = over(front, frame_->at(x, y));
        }
    }
}

void Canvas::outline(const Rect& rect, Rgba colour, float thickness, float rounding) {
    const float half = std::max(thickness, 1 / unit_) / 2;
    const auto distance = [&](Spot spot) { return std::abs(distanceTo(rect, rounding, spot) + half) - half; };
    // Only the four bands that can hold a part of it are visited.
    const float band = std::max(rounding, 2 * half) + 1 / unit_;
    if (std::min(rect.width, rect.height) < 4 * band) return shape(rect, colour, distance);
    const PixelRect all = pixelsOf(rect.inset(-1 / unit_));
    const PixelRect hole = pixelsOf(rect.inset(band));
    for (const PixelRect& side :
         {PixelRect{all.left, all.top, all.right, hole.top}, PixelRect{all.left, hole.bottom, all.right, all.bottom},
          PixelRect{all.left, hole.top, hole.left, hole.bottom},
          PixelRect{hole.right, hole.top, all.right, hole.bottom}}) {
        Canvas part = *this;
        part.clip_ = overlapOf(side, clip_);
        part.shape(rect, colour, distance);
    }
}

void Canvas::disc(Spot middle, float radius, Rgba colour) {
    shape(Rect::around(middle, 2 * radius, 2 * radius), colour,
          [&](Spot spot) { return lengthOf(spot - middle) - radius; });
}

void Canvas::ring(Spot middle, float radius, float thickness, Rgba colour, float share) {
    if (share <= 0) return;
    // Turned so that the arc is even about the way up, its two ends are one edge.
    const float halfAngle = std::min(share, 1.0F) * std::numbers::pi_v<float>;
    const Spot bisector{std::sin(halfAngle), -std::cos(halfAngle)};
    shape(Rect::around(middle, 2 * radius, 2 * radius), colour, [&](Spot spot) {
        const Spot out = spot - middle;
        const float fromMiddle = lengthOf(out);
        const float band =
            std::max(fromMiddle - radius, thickness < radius ? radius - thickness - fromMiddle : -radius);
        if (share >= 1) return band;
        const float aside = std::abs(out.x * bisector.y - out.y * bisector.x);
        return std::max(band, -aside * bisector.y - dotOf(out, bisector) * bisector.x);
    });
}

void Canvas::glow(const Rect& ellipse, Rgba colour) {
    const auto paint = [&](Canvas& layer) {
        // It can be half the screen, so a quarter is worked out and mirrored.
        Image& image = *layer.frame_;
        const auto [width, height] = image.size();
        const auto shareOf = [](int pixel, int pixels) {
            return static_cast<float>(2 * pixel + 1 - pixels) / static_cast<float>(pixels);
        };
        for (int y = 0; y < (height + 1) / 2; ++y) {
            for (int x = 0; x < (width + 1) / 2; ++x) {
                const Spot share{shareOf(x, width), shareOf(y, height)};
                const float left = std::max(1 - dotOf(share, share), 0.0F);
                image.at(x, y) = premultiplied(faded({colour.r, colour.g, colour.b}, left * left * left));
                image.at(width - 1 - x, y) = image.at(x, y);
            }
            if (y < height - 1 - y) std::copy_n(&image.at(0, y), width, &image.at(0, height - 1 - y));
        }
    };
    cached(hashOf(keyOf("glow"), colour.r, colour.g, colour.b), ellipse, paint, static_cast<float>(colour.a) / 255);
}

void Canvas::line(Spot from, Spot to, Rgba colour, float thickness) {
    shape(rectRound(std::array{from, to}).inset(-thickness / 2), colour,
          [&](Spot spot) { return distanceToSegment(from, to, spot) - thickness / 2; });
}

void Canvas::polygon(std::span<const Spot> corners, Rgba colour) {
    if (corners.empty()) return;
    shape(rectRound(corners), colour, [&](Spot spot) { return distanceToPolygon(corners, spot); });
}

void Canvas::diamond(Spot middle, float radius, Rgba colour) {
    shape(Rect::around(middle, 2 * radius, 2 * radius), colour, [&](Spot spot) {
        return (std::abs(spot.x - middle.x) + std::abs(spot.y - middle.y) - radius) / std::numbers::sqrt2_v<float>;
    });
}

void Canvas::image(std::uint64_t key, const Image& picture, const Rect& rect, Rgba tint) {
    image(
        key, picture.size(), [&] { return picture; }, rect, tint);
}

void Canvas::image(std::uint64_t key, Size pixels, const std::function<Image()>& load, const Rect& rect, Rgba tint) {
    if (pixels.area() == 0) return;
    const Spot size{static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
    const Spot fitted = size * std::min(rect.width / size.x, rect.height / size.y);
    const auto paint = [&](Canvas& layer) {
        const Image picture = load();
        if (picture.size().area() == 0) return;
        *layer.frame_ = resampled(picture, layer.frame_->size());
        const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
        for (Rgba& pixel : layer.frame_->pixels())
            pixel = {times(pixel.r, tint.r), times(pixel.g, tint.g), times(pixel.b, tint.b), pixel.a};
    };
    cached(hashOf(keyOf("image"), key, tint.r, tint.g, tint.b), Rect::around(rect.middle(), fitted.x, fitted.y), paint,
           static_cast<float>(tint.a) / 255);
}

void Canvas::cached(std::uint64_t key, const Rect& rect, const std::function<void(Canvas&)>& paint, float opacity) {
    if (!shows(rect) || opacity <= 0) return;
    const PixelRect area = pixelsOf(rect);
    const std::uint64_t sizedKey = hashOf(key, area.width(), area.height(), std::bit_cast<std::uint32_t>(unit_));
    const Layer* layer = easel_->layers.find(sizedKey);
    if (layer == nullptr) {
        Image blank({area.width(), area.height()}, ink::clear);
        Canvas onLayer = *this;
        onLayer.frame_ = &blank;
        onLayer.origin_ = origin_ + Cell{area.left, area.top};
        onLayer.clip_ = {0, 0, area.width(), area.height()};
        paint(onLayer);
        layer = &easel_->layers.keep(sizedKey, std::move(blank));
    }
    layer->layOver(*frame_, area.left, area.top, clip_, faded(ink::white, opacity).a);
}

void Canvas::translucent(const Rect& rect, float opacity, const std::function<void()>& paint) {
    const PixelRect area = overlapOf(pixelsOf(rect), clip_);
    if (area.isEmpty() || opacity >= 1) return paint();
    Image behind({area.width(), area.height()});
    for (int y = 0; y < area.height(); ++y)
        std::copy_n(&frame_->at(area.left, area.top + y), area.width(), &behind.at(0, y));
    paint();
    const std::uint8_t share = faded(ink::white, 1 - opacity).a;
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            Rgba& pixel = frame_->at(area.left + x, area.top + y);
            pixel = over(scaled(behind.at(x, y), share), pixel);
        }
    }
}

Cell Canvas::pixelOf(Spot spot) const {
    const auto nearest = [&](float units) { return static_cast<int>(std::floor(units * unit_ + 0.5F)); };
    return Cell{nearest(spot.x), nearest(spot.y)} - origin_;
}

PixelRect Canvas::pixelsOf(const Rect& rect) const {
    const Cell first = pixelOf({rect.x, rect.y});
    const Cell last = pixelOf({rect.right(), rect.bottom()});
    return {first.x, first.y, last.x, last.y};
}

}  // namespace cresset::ui
