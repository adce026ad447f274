#include "ui/paint/blend.hpp"

#include "ui/paint/pixels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ui/paint/blend.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which compiles this file once for each target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cresset::ui::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// `front` moves on by `stride` pixels for each of `behind`: 1, or 0 for one colour.
void blendPixels(Rgba* behind, std::size_t count, const Rgba* front, std::size_t stride, std::uint32_t opacity) {
    if (count == 0) return;
    std::size_t done = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::ScalableTag<std::uint32_t> pixels;
    const hn::Repartition<std::uint16_t, decltype(pixels)> halves;
    const hn::Repartition<std::uint8_t, decltype(pixels)> bytes;
    using Pixels = hn::Vec<decltype(pixels)>;
    const auto load = [&](const Rgba* from) HWY_ATTR { return hn::BitCast(pixels, hn::LoadU(bytes, &from->r)); };
    // As `scaled` does it, with a channel in each half of a lane.
    const auto times = [&](Pixels colours, Pixels shares) HWY_ATTR {
        const auto both = hn::BitCast(halves, hn::Or(shares, hn::ShiftLeft<16>(shares)));
        const auto pairs = hn::BitCast(halves, colours);
        const auto even = hn::Add(hn::Mul(hn::And(pairs, hn::Set(halves, 0xff)), both), hn::Set(halves, 0x80));
        const auto odd = hn::Add(hn::Mul(hn::ShiftRight<8>(pairs), both), hn::Set(halves, 0x80));
        return hn::BitCast(pixels, hn::Or(hn::ShiftRight<8>(hn::Add(even, hn::ShiftRight<8>(even))),
                                          hn::And(hn::Add(odd, hn::ShiftRight<8>(odd)), hn::Set(halves, 0xff00))));
    };
    const auto blended = [&](Pixels near, Pixels far) HWY_ATTR {
        if (opacity < 255) near = times(near, hn::Set(pixels, opacity));
        return hn::BitCast(bytes, hn::Add(near, times(far, hn::ShiftRight<24>(hn::Not(near)))));
    };
    const Pixels colour = hn::Set(pixels, std::bit_cast<std::uint32_t>(*front));
    for (; done + hn::Lanes(pixels) <= count; done += hn::Lanes(pixels)) {
        hn::StoreU(blended(stride == 0 ? colour : load(front + done), load(behind + done)), bytes, &behind[done].r);
    }
#if !HWY_MEM_OPS_MIGHT_FAULT
    if (done < count) {
        const auto rest = hn::FirstN(bytes, (count - done) * sizeof(Rgba));
        const auto loadRest = [&](const Rgba* from)
                                  HWY_ATTR { return hn::BitCast(pixels, hn::MaskedLoad(rest, bytes, &from->r)); };
        hn::BlendedStore(blended(stride == 0 ? colour : loadRest(front + done), loadRest(behind + done)), rest, bytes,
                         &behind[done].r);
        done = count;
    }
#endif
#endif
    for (; done < count; ++done) {
        const Rgba near = front[done * stride];
        behind[done] = over(opacity < 255 ? scaled(near, opacity) : near, behind[done]);
    }
}

}  // namespace
}  // namespace cresset::ui::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cresset::ui {

HWY_EXPORT(blendPixels);

void blendRun(std::span<Rgba> behind, const Rgba* front, std::uint32_t opacity) {
    HWY_DYNAMIC_DISPATCH(blendPixels)(behind.data(), behind.size(), front, 1, opacity);
}

void blendRun(std::span<Rgba> behind, Rgba front) {
    HWY_DYNAMIC_DISPATCH(blendPixels)(behind.data(), behind.size(), &front, 0, 255);
}

}  // namespace cresset::ui
#endif
