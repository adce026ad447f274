#include "bake/shape/assemble.hpp"

#include <fmt/core.h>

#include "bake/noise.hpp"

namespace cresset::bake::shape {

namespace {

constexpr int depthLimit = 32;
constexpr float stretchLimit = 100;
constexpr float reachLimit = 2000;

/// What a part takes from the groups around it.
struct Surroundings {
    Transform toModel;
    std::shared_ptr<const Material> material;
    float blend = 0;
    bool isTool = false;  ///< Within a cut, a keep or a paint, which work on every substance.
    int depth = 0;
};

/// From -1 to 1 on each axis.
Vec3 chance(int copy, int purpose, std::uint32_t seed) {
    const auto draw = [&](int axis) { return latticeValue(copy, purpose, axis, seed) * 2 - 1; };
    return {draw(0), draw(1), draw(2)};
}

Transform placeOf(const Part& part, int copy) {
    const auto& [at, turn, scale, pivot] = part.placement;
    const Copies& copies = part.copies;
    const Vec3 stray = copies.scatter * chance(copy, 0, copies.seed);
    const Vec3 tilt = copies.tumble * chance(copy, 1, copies.seed);
    const float size = 1 + copies.vary * chance(copy, 2, copies.seed).x;
    return moving(at + stray + pivot) * turning(turn + tilt) * scaling(scale * size) * moving(-pivot);
}

/// Written so that NaN fails.
bool isWithinLimits(const Transform& toModel) {
    return greatestStretch(toModel) <= stretchLimit && greatestStretch(inverseOf(toModel)) <= stretchLimit &&
           std::abs(dot(toModel.x, cross(toModel.y, toModel.z))) > 0 && length(toModel.origin) <= reachLimit;
}

Solid groupOf(std::vector<Solid> children) {
    if (children.size() == 1 && children[0].role == Role::Add && children[0].lumps.height == 0) {
        return std::move(children[0]);
    }
    Solid group;
    float swelling = 0;
    for (const Solid& child : children) {
        if (child.role == Role::Keep) group.bounds = shared(group.bounds, child.bounds);
        if (child.role != Role::Add) continue;
        group.bounds = joined(group.bounds, child.bounds);
        group.substances.opaque |= child.substances.opaque;
        group.substances.clear |= child.substances.clear;
        swelling = std::max(swelling, child.blend);
    }
    group.bounds = grown(group.bounds, swelling);
    group.children = std::move(children);
    return group;
}

class Assembler {
public:
    explicit Assembler(Problems& problems) : problems_(problems) {}

    bool hasFailed() const { return failed_; }

    /// Every copy of a part, as one solid.
    Solid build(const Part& part, const Surroundings& outer) {
        std::vector<Solid> sides;
        sides.push_back(buildCopies(part, outer));
        if (part.copies.mirrored) {
            Surroundings mirror = outer;
            mirror.toModel = outer.toModel * scaling({-1, 1, 1});
            sides.push_back(buildCopies(part, mirror));
        }
        Solid solid = groupOf(std::move(sides));
        solid.role = part.role;
        solid.blend = part.role == Role::Add ? outer.blend : part.blend * smallestOf(axisLengths(outer.toModel));
        solid.bringsCoat = part.role == Role::Add || part.material != nullptr;
        return solid;
    }

private:
    Solid buildCopies(const Part& part, const Surroundings& outer) {
        std::vector<Solid> copies;
        Transform stepped = outer.toModel;
        for (int copy = 0; copy < part.copies.count && !failed_; ++copy) {
            const Transform toModel = stepped * placeOf(part, copy);
            copies.push_back(buildOne(part, {.toModel = toModel,
                                             .material = part.material ? part.material : outer.material,
                                             .blend = part.blend * smallestOf(axisLengths(toModel)),
                                             .isTool = outer.isTool || part.role != Role::Add,
                                             .depth = outer.depth + 1}));
            copies.back().blend = outer.blend;
            stepped = stepped * part.copies.step;
        }
        Solid solid = groupOf(std::move(copies));
        solid.blend = outer.blend;
        return solid;
    }

    Solid buildOne(const Part& part, const Surroundings& within) {
        if (!admit(part, within)) return {};
        const Transform toPattern = patternOf(within.toModel);
        std::vector<Solid> pieces;
        pieces.reserve(part.primitives.size());
        for (const Primitive& primitive : part.primitives) pieces.push_back(leafOf(primitive, within, toPattern));
        if (part.segments.empty()) addChildren(pieces, part, within);
        for (const Transform& segment : part.segments) pieces.push_back(buildSegment(part, within, segment));
        Solid solid = groupOf(std::move(pieces));
        if (part.lumps.height > 0) {
            const float scale = smallestOf(axisLengths(within.toModel));
            solid.lumps = {part.lumps.height * scale, part.lumps.size * scale};
            solid.bounds = grown(solid.bounds, solid.lumps.height);
            if (!solid.primitive) solid.toPattern = toPattern;
        }
        return solid;
    }

    Solid buildSegment(const Part& part, Surroundings within, const Transform& segment) {
        within.toModel = within.toModel * segment;
        if (!admit(part, within)) return {};
        std::vector<Solid> pieces;
        addChildren(pieces, part, within);
        Solid solid = groupOf(std::move(pieces));
        solid.blend = within.blend;
        return solid;
    }

    void addChildren(std::vector<Solid>& pieces, const Part& part, const Surroundings& within) {
        for (const auto& child : part.children) {
            if (!failed_) pieces.push_back(build(*child, within));
        }
    }

    static Solid leafOf(const Primitive& primitive, const Surroundings& within, const Transform& toPattern) {
        const Transform toPrimitive = inverseOf(within.toModel);
        const Ruler ruler(primitive);
        const float squash = greatestStretch(toPrimitive) * greatestStretch(within.toModel) * ruler.steepness();
        const bool isClear = within.material->coat.clear > 0;
        return {.bounds = boundsOf(primitive, within.toModel),
                .substances = within.isTool ? anySubstance : Substances{.opaque = !isClear, .clear = isClear},
                .primitive = ruler,
                .isExact = squash < 1.0001F,
                .toPrimitive = toPrimitive,
                .distanceScale = 1 / greatestStretch(toPrimitive),
                .toPattern = toPattern,
                .material = within.material};
    }

    /// Patterns turn with a part but keep their size, and no two copies show the same patch.
    static Transform patternOf(const Transform& toModel) {
        const Transform toPart = scaling(axisLengths(toModel)) * inverseOf(toModel);
        return moving(toModel.origin * 3) * toPart;
    }

    bool admit(const Part& part, const Surroundings& within) {
        partCount_ += std::max(1, static_cast<int>(part.primitives.size()));
        if (partCount_ > partLimit) {
            refuse(part, fmt::format("here the model passes the limit of {} parts, counting every copy", partLimit));
        } else if (within.depth > depthLimit) {
            refuse(part, fmt::format("this part is past the limit of {} groups within groups", depthLimit));
        } else if (!isWithinLimits(within.toModel)) {
            refuse(part, fmt::format("this part is past the limit of {0} times larger or smaller, or {1} units away",
                                     stretchLimit, reachLimit));
        }
        return !failed_;
    }

    void refuse(const Part& part, std::string message) {
        if (!failed_) problems_.error(part.location, std::move(message));
        failed_ = true;
    }

    Problems& problems_;
    int partCount_ = 0;
    bool failed_ = false;
};

}  // namespace

std::optional<Solid> assemble(const Part& whole, Problems& problems) {
    Assembler assembler(problems);
    Solid solid = assembler.build(whole, {.material = std::make_shared<Material>()});
    if (assembler.hasFailed()) return std::nullopt;
    return solid;
}

}  // namespace cresset::bake::shape
