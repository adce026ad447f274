#include "view/lighting.hpp"

#include "base/line.hpp"
#include "content/level.hpp"

namespace cresset {
namespace {

/// The classic rule: each half cell behind the nearest row of monsters takes this share of a colour.
constexpr Fixed shadowPerHalfCell = 0.13_fx;
constexpr Fixed nearestRowDepth = 1.75_fx;

/// The nearest ones count, which bounds the cost of a frame.
constexpr std::size_t sourceLimit = 48;
/// Light falls as 1 / (1 + spread × distance²), and then to nothing at its radius.
constexpr Fixed spread = 0.7_fx;
/// The share of a lamp's light that a surface gets at any angle, standing in for what other surfaces reflect.
constexpr Fixed scattered = 0.45_fx;
constexpr Fixed creaseShade = 0.7_fx;
constexpr Fixed figureLightHeight = 0.25_fx;
/// A lamp of strength 1 gives this much energy at no distance.
constexpr Fixed lampEnergy = 1.05_fx;
/// Figures are lit more, and ceilings less, than is true, so that the eye goes to what matters.
constexpr int figureEmphasis = 2;
constexpr Fixed ceilingShade = 0.72_fx;
/// More would burn out the colours of a bright sprite.
constexpr Fixed figureEnergyLimit = 1.9_fx;
/// Masonry takes all the energy up to the knee, and never more than the headroom above it.
constexpr Fixed masonryKnee = 1_fx;
constexpr Fixed masonryHeadroom = 0.7_fx;

/// With no torch, the party sees by this much light up to the first distance, and by none from the second.
constexpr Rgba duskColour{226, 236, 255};
constexpr Fixed duskEnergy = 0.085_fx;
constexpr Fixed duskFadesFrom = 2.7_fx;
constexpr Fixed duskReach = 4_fx;
/// Figures get this many times as much of it, so that their facing can be read.
constexpr Fixed duskOnFigures = 2.4_fx;
/// The share of its light that the classic lens loses then.
constexpr Fixed classicDusk = 0.6_fx;

/// 1 near the party, and 0 where it sees nothing without light.
Fixed duskShareAt(Point away) {
    constexpr Fixed near = duskFadesFrom * duskFadesFrom;
    constexpr Fixed far = duskReach * duskReach;
    const Fixed left = std::clamp((far - dot(away, away)) / (far - near), 0_fx, 1_fx);
    return left * left;
}

/// The square root that takes energy to what a node holds. Its last entry is for four times unity.
constexpr int toneShift = 4;
constexpr auto tones = [] {
    std::array<std::uint8_t, (4 * Fixed::one >> toneShift)> table{};
    int root = 0;
    for (int i = 0; i < static_cast<int>(table.size()); ++i) {
        while (root < 255 && root * (root + 1) < i * 4) ++root;
        table[i] = static_cast<std::uint8_t>(root);
    }
    return table;
}();

std::array<std::int64_t, 3> energyOf(Rgba colour, Fixed strength) {
    const auto squared = [&](std::int64_t channel) { return channel * channel * strength.raw / 255 / 255; };
    return {squared(colour.r), squared(colour.g), squared(colour.b)};
}

/// In 65536ths of `nodeUnity`.
std::int64_t toned(std::int64_t energy, Fixed share) {
    return std::int64_t{tones[std::min<std::size_t>(energy >> toneShift, tones.size() - 1)]} * share.raw;
}

/// Rolls off what is past the knee, all colours alike, so that a wall beside a fire keeps its grain and its hue.
std::array<std::int64_t, 3> rolledOff(std::array<std::int64_t, 3> energy) {
    const std::int64_t brightest = std::ranges::max(energy);
    const std::int64_t over = brightest - masonryKnee.raw;
    if (over <= 0) return energy;
    const std::int64_t kept = masonryKnee.raw + over * masonryHeadroom.raw / (over + masonryHeadroom.raw);
    for (std::int64_t& channel : energy) channel = channel * kept / brightest;
    return energy;
}

Point placeOf(Cell cell, Cell node) { return cornerOf(cell) + cornerOf(node) * Fixed::ratio(1, lightSteps); }

std::size_t indexOf(Cell node) { return static_cast<std::size_t>(node.y) * (lightSteps + 1) + node.x; }

/// The share of a lamp that falls on a surface `away` from it, of which `inFront` is along the surface's normal.
std::int64_t falloff(Point away, Fixed above, Fixed inFront, std::int64_t inverseReach) {
    const std::int64_t squared = (dot(away, away) + above * above).raw + 1;
    const std::int64_t left = Fixed::one - (squared * inverseReach >> Fixed::fractionBits);
    if (left <= 0) return 0;
    const std::int64_t facing =
        (scattered.raw * squared + std::int64_t{(1_fx - scattered).raw} * (inFront * inFront).raw);
    return (left * left >> Fixed::fractionBits) * facing /
           (squared * (Fixed::one + (spread.raw * squared >> Fixed::fractionBits)));
}

}  // namespace

void Lighting::prepare(const Scene& scene, const Camera& camera) {
    scene_ = &scene;
    camera_ = &camera;
    const Fixed boost = scene.eyesight.brightness * scene.eyesight.brightness;
    ambient_ = energyOf(scene.ambient, boost);
    dusk_ = energyOf(duskColour, duskEnergy * scene.eyesight.dusk * boost);
    reachedCell_.reset();
    sources_.clear();
    if (camera.lens.isClassic()) return;
    for (const SceneLight& light : scene.lights) {
        const Fixed radius = std::max(light.lamp.radius, 0.1_fx);
        sources_.push_back({light, energyOf(light.lamp.colour, light.lamp.strength * lampEnergy * boost),
                            (std::int64_t{1} << 48U) / (std::int64_t{radius.raw} * radius.raw), sources_.size()});
    }
    if (sources_.size() <= sourceLimit) return;
    // A stable sort would allocate in every frame.
    std::ranges::sort(sources_, {}, [&](const Source& source) {
        return std::pair(dot(source.light.at - scene.viewer.at, source.light.at - scene.viewer.at), source.number);
    });
    sources_.resize(sourceLimit);
}

Fixed Lighting::shadowAt(Point at) const {
    const Point away = at - scene_->viewer.at;
    const Fixed shadow = camera_->lens.isClassic() ? shadowPerHalfCell * ((camera_->depthOf(at) - nearestRowDepth) * 2)
                                                   : dot(away, away) / (sightRadius * sightRadius);
    const Eyesight& eyesight = scene_->eyesight;
    const Fixed showing = eyesight.isBlind ? std::min(duskShareAt(away) * 2, 1_fx) : 1_fx;
    return 1_fx - (1_fx - std::clamp(shadow, 0_fx, 1_fx)) * showing * eyesight.exposure;
}

Fixed Lighting::classicShareAt(Point at) const {
    const Eyesight& eyesight = scene_->eyesight;
    const Fixed share = (1_fx - shadowAt(at)) * (1_fx - classicDusk * eyesight.dusk) * eyesight.brightness;
    return std::min(share, Fixed::ratio(255, nodeUnity));
}

Lighting::Energy Lighting::unlitAt(Point at, Fixed emphasis) const {
    Energy sum = ambient_;
    if (scene_->eyesight.dusk == 0_fx) return sum;
    const Fixed share = duskShareAt(at - scene_->viewer.at) * emphasis;
    for (std::size_t c = 0; c < sum.size(); ++c) sum[c] += dusk_[c] * share.raw >> Fixed::fractionBits;
    return sum;
}

Channels Lighting::onFigure(Point at) const {
    const Fixed share = 1_fx - shadowAt(at);
    if (camera_->lens.isClassic()) {
        const auto grey = static_cast<std::uint32_t>(classicShareAt(at).raw / 2);
        return {grey, grey, grey, gainUnity};
    }
    const Cell cell{std::clamp(cellAt(at).x, 0, sceneSide - 1), std::clamp(cellAt(at).y, 0, sceneSide - 1)};
    Energy sum = unlitAt(at, duskOnFigures);
    for (const Source& source : sources_) {
        // A sprite is a rounded thing that faces the viewer, so light from behind it shows less.
        const Point toLamp = source.light.at - at;
        const Fixed inFront = std::max(-dot(toLamp, camera_->forward), 0_fx);
        const std::int64_t part =
            falloff(toLamp, source.light.lamp.height - figureLightHeight, inFront, source.inverseReach);
        if (part == 0 || !shinesOn(source, at, cell)) continue;
        for (std::size_t c = 0; c < sum.size(); ++c) sum[c] += source.energy[c] * part >> Fixed::fractionBits;
    }
    // Scaled down as a whole, so that the light keeps its hue.
    const std::int64_t brightest =
        std::max(std::ranges::max(sum) * figureEmphasis, std::int64_t{figureEnergyLimit.raw});
    const auto gain = [&](std::size_t c) {
        return static_cast<std::uint32_t>(toned(sum[c] * figureEmphasis * figureEnergyLimit.raw / brightest, share) >>
                                          8U);
    };
    return {gain(0), gain(1), gain(2), gainUnity};
}

LightPatch Lighting::onFloor(Cell cell) { return onFlat(cell, 0_fx); }

LightPatch Lighting::onCeiling(Cell cell) { return onFlat(cell, wallHeight); }

LightPatch Lighting::onFlat(Cell cell, Fixed height) {
    findReaches(cell);
    LightPatch patch;
    for (int y = 0; y <= lightSteps; ++y) {
        for (int x = 0; x <= lightSteps; ++x) {
            patch[y][x] = onNode(cell, {{x, y}, height}, std::nullopt, touchesWall(cell, {x, y}));
        }
    }
    return patch;
}

LightPatch Lighting::onFace(Cell cell, Direction side) {
    findReaches(cell);
    const SceneCell& here = scene_->cells[cell];
    const Direction rightwards = turned(side, Side::Right);
    constexpr int half = lightSteps / 2;
    LightPatch patch;
    for (int x = 0; x <= lightSteps; ++x) {
        const Cell node{half + stepTo(side).x * half + stepTo(rightwards).x * (x - half),
                        half + stepTo(side).y * half + stepTo(rightwards).y * (x - half)};
        const bool isInCorner = (x == 0 && here.faces[opposite(rightwards)].isOpaque) ||
                                (x == lightSteps && here.faces[rightwards].isOpaque);
        for (int y = 0; y <= lightSteps; ++y) {
            const bool isInCrease = isInCorner || y == lightSteps || (y == 0 && here.ceiling.picture);
            patch[y][x] = onNode(cell, {node, wallHeight * (lightSteps - y) / lightSteps}, side, isInCrease);
        }
    }
    return patch;
}

void Lighting::findReaches(Cell cell) {
    if (reachedCell_ == cell) return;
    reachedCell_ = cell;
    reaches_.clear();
    for (const Source& source : sources_) {
        const Point offset = source.light.at - middleOf(cell);
        const Point gap{std::max(abs(offset.x) - 0.5_fx, 0_fx), std::max(abs(offset.y) - 0.5_fx, 0_fx)};
        if (falloff(gap, 0_fx, 0_fx, source.inverseReach) == 0) continue;

        // Walls are a cell long, so a shadow that touches a cell nearly always touches one of its corners.
        const auto isLit = [&](int x, int y) { return shinesOn(source, placeOf(cell, {x, y}), cell); };
        const std::array corners{isLit(0, 0), isLit(lightSteps, 0), isLit(0, lightSteps),
                                 isLit(lightSteps, lightSteps)};
        const auto litCorners = std::ranges::count(corners, true);
        if (litCorners == 0) continue;
        Reach reach{&source};
        for (int y = 0; y <= lightSteps; ++y) {
            for (int x = 0; x <= lightSteps; ++x) reach.nodes[indexOf({x, y})] = litCorners == 4 || isLit(x, y);
        }
        reaches_.push_back(reach);
    }
}

bool Lighting::shinesOn(const Source& source, Point at, Cell cell) const {
    return !source.light.castsShadows || isClearLine(source.light.at, at, cell, [&](Cell from, Direction side) {
        return scene_->cells.contains(from) && scene_->isClear(from, side);
    });
}

Rgba Lighting::onNode(Cell cell, Node node, std::optional<Direction> side, bool isInCrease) const {
    const Point at = placeOf(cell, node.inCell);
    Fixed share = 1_fx - shadowAt(at);
    if (camera_->lens.isClassic()) {
        const auto grey = static_cast<std::uint8_t>((classicShareAt(at) * nodeUnity).rounded());
        return {grey, grey, grey, nodeUnity};
    }
    Energy sum = unlitAt(at, 1_fx);
    for (const auto& [source, nodes] : reaches_) {
        if (!nodes[indexOf(node.inCell)]) continue;
        const Point toLamp = source->light.at - at;
        const Fixed above = source->light.lamp.height - node.height;
        const Fixed inFront = side ? std::max(-dot(toLamp, unitTo(*side)), 0_fx) : above;
        const std::int64_t part = falloff(toLamp, above, inFront, source->inverseReach);
        for (std::size_t c = 0; c < sum.size(); ++c) sum[c] += source->energy[c] * part >> Fixed::fractionBits;
    }
    sum = rolledOff(sum);
    if (isInCrease) share = share * creaseShade;
    if (!side && node.height == wallHeight) share = share * ceilingShade;
    const auto level = [&](std::size_t c) {
        return static_cast<std::uint8_t>((toned(sum[c], share) + Fixed::one / 2) >> Fixed::fractionBits);
    };
    return {level(0), level(1), level(2), nodeUnity};
}

bool Lighting::touchesWall(Cell cell, Cell node) const {
    const bool isOnSide = node.x % lightSteps == 0;
    const bool isOnEnd = node.y % lightSteps == 0;
    const Direction side = node.x == 0 ? Direction::West : Direction::East;
    const Direction end = node.y == 0 ? Direction::North : Direction::South;
    if (isOnSide && !scene_->isClear(cell, side)) return true;
    if (isOnEnd && !scene_->isClear(cell, end)) return true;
    // At a corner the neighbours' walls count too, so that the cells that share the node agree.
    return isOnSide && isOnEnd &&
           (!scene_->isClear(cell + stepTo(side), end) || !scene_->isClear(cell + stepTo(end), side));
}

}  // namespace cresset
