#include "bake/shape/path.hpp"

namespace cresset::bake::shape {

namespace {

/// Catmull and Rom's curve, from `from` at 0 to `to` at 1.
template <class T>
T spline(T before, T from, T to, T after, float t) {
    const T square = before * 2 - from * 5 + to * 4 - after;
    const T cube = (from - to) * 3 + after - before;
    return from + (to - before + (square + cube * t) * t) * (t / 2);
}

/// `wanted` made square to `forward`, or `otherwise` if the two are parallel.
Vec3 squaredTo(Vec3 forward, Vec3 wanted, Vec3 otherwise) {
    const Vec3 rest = wanted - forward * dot(wanted, forward);
    return length(rest) > 1e-3F ? normalized(rest) : otherwise;
}

}  // namespace

Path curved(const Path& path, int pieces) {
    Path curve;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Knot& before = path[i == 0 ? 0 : i - 1];
        const Knot& from = path[i];
        const Knot& to = path[i + 1];
        const Knot& after = path[std::min(i + 2, path.size() - 1)];
        for (int piece = 0; piece < pieces; ++piece) {
            const float t = static_cast<float>(piece) / static_cast<float>(pieces);
            const float size = spline(before.size, from.size, to.size, after.size, t);
            curve.push_back(
                {spline(before.at, from.at, to.at, after.at, t), std::max(size, std::min(from.size, to.size))});
        }
    }
    curve.push_back(path.back());
    return curve;
}

std::vector<Transform> framesAlong(const Path& path) {
    std::vector<Transform> frames;
    Vec3 up{0, 1, 0};
    Vec3 side{1, 0, 0};
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Vec3 stretch = path[i + 1].at - path[i].at;
        const Vec3 forward = normalized(stretch);
        side = squaredTo(forward, i == 0 ? cross(up, forward) : side, i == 0 ? side : cross(up, forward));
        up = cross(forward, side);
        frames.push_back({side * path[i].size, up * path[i].size, stretch / segmentLength, path[i].at});
    }
    return frames;
}

}  // namespace cresset::bake::shape
