#include "bake/surface/read_surface.hpp"

#include "bake/named.hpp"
#include "bake/recipe_file.hpp"
#include "bake/surface/attributes.hpp"
#include "bake/surface/read_layer.hpp"
#include "bake/surface/read_material.hpp"
#include "base/text.hpp"
#include "xml/document.hpp"

namespace cresset::bake::surface {

namespace {

constexpr float usualUnits = 100;
constexpr Size sizeLimit{2048, 2048};
constexpr std::size_t variantLimit = 32;

/// Counts each copy that a group or a motif makes.
constexpr std::size_t layerLimit = 20'000;

/// Of all the groups round a layer together. It keeps the layer's own coordinates in the range of an int.
constexpr float leastScale = 0.01F;
constexpr float greatestScale = 100;

using Layers = std::vector<PlacedLayer>;

/// Things that a model names once and uses further down.
template <class T>
class Definitions {
public:
    void define(const xml::Value& name, T thing) {
        if (name && !things_.emplace(name.text(), std::move(thing)).second) {
            name.error(fmt::format("the name {} is already taken", inQuotes(name.text())));
        }
    }

    /// An empty T if the name is absent or unknown.
    const T& operator[](const xml::Value& name) const {
        if (!name) return nothing_;
        if (const auto found = things_.find(name.text()); found != things_.end()) return found->second;
        name.error(fmt::format("no {} named {} is defined above{}", name.name(), inQuotes(name.text()),
                               suggestionFor(name, things_)));
        return nothing_;
    }

private:
    Named<T> things_;
    T nothing_;
};

Sheet readSheet(const xml::Element& root) {
    const Size size = sizeOf(root["size"], sizeLimit);
    return {size, numberOf(root["units"], usualUnits) / static_cast<float>(size.width),
            root["tile"].choice<Tiling>({"no", "sideways", "all"}).value_or(Tiling::None)};
}

Light readLight(const xml::Element& element) {
    const Vec2 side = heading((numberOf(element["from"]) - 90) * degree);
    const Vec2 climb = heading(numberOf(element["elevation"], 45) * degree);
    return {.towards = {side.x * climb.x, side.y * climb.x, climb.y},
            .ambient = numberOf(element["ambient"], 0.4F),
            .occlusion = numberOf(element["occlusion"], 1),
            .edges = numberOf(element["edges"], 0.3F),
            .brightness = numberOf(element["brightness"], 1)};
}

/// Where each copy of a group's layers goes.
std::vector<Placement> readPlacements(const xml::Element& group) {
    const Vec2 at = pointOf(group["at"]);
    const Vec2 step = pointOf(group["step"]);
    const float turn = numberOf(group["turn"]);
    const float spin = numberOf(group["spin"]);
    const float scale = numberOf(group["scale"], 1);
    const float lift = numberOf(group["lift"]);
    const bool mirror = group["mirror"].flag().value_or(false);
    const int copies = group["repeat"].integer().value_or(1);
    std::vector<Placement> placements;
    for (int i = 0; i < copies; ++i) {
        const auto count = static_cast<float>(i);
        const Vec2 right = heading((turn + spin * count) * degree);
        placements.push_back({at + step * count, right, turnedClockwise(right), scale, lift});
        if (mirror) placements.push_back({at + step * count, right * -1, turnedClockwise(right), scale, lift});
    }
    return placements;
}

class SurfaceReader {
public:
    Surface read(const xml::Element& root, const std::optional<xml::Document>& library) {
        Surface surface{.sheet = readSheet(root), .seed = seedOf(root["seed"])};
        surface.jpegQuality = root["jpeg"].integer();
        extent_ = surface.sheet.extent();
        if (library) readLibrary(library->root());
        if (const xml::Element* light = root.child("light")) surface.light = readLight(*light);
        for (const xml::Element& child : root.children()) {
            addDefinition(child);
            if (child.is("variant")) addVariant(surface.variants, child);
            addLayers(surface.layers, child);
        }
        return surface;
    }

    void readLibrary(const xml::Element& root) {
        for (const xml::Element& child : root.children()) addDefinition(child);
    }

private:
    void addDefinition(const xml::Element& element) {
        if (element.is("material")) defineMaterial(element);
        if (element.is("motif")) defineMotif(element);
    }

    void defineMaterial(const xml::Element& element) {
        materials_.define(element["name"], std::make_shared<const Material>(readMaterial(element, extent_)));
    }

    void defineMotif(const xml::Element& element) { motifs_.define(element["name"], layersIn(element)); }

    void addVariant(std::vector<Variant>& variants, const xml::Element& element) {
        const xml::Value name = element["name"];
        if (checkPlainName(name)) variantNames_.define(name, {});
        if (variants.size() == variantLimit) {
            element.error(fmt::format("this is past the limit of {} variants", variantLimit));
        }
        variants.push_back({std::string(name.text()), seedOf(element["seed"]), layersIn(element)});
    }

    Layers layersIn(const xml::Element& parent) {
        Layers layers;
        for (const xml::Element& child : parent.children()) addLayers(layers, child);
        return layers;
    }

    /// Passes over an element that is neither a layer nor a group.
    void addLayers(Layers& layers, const xml::Element& element) {
        if (element.is("group")) addGroup(layers, element);
        const auto action = actionOf(element);
        if (!action) return;
        Layer layer = readLayer(element, *action, extent_);
        const bool needsMaterial = action != Action::Emboss && action != Action::Cut;
        layer.material = materials_[needsMaterial ? element.required("material") : element["material"]];
        if (makeRoom(1, element)) layers.push_back({std::make_shared<const Layer>(std::move(layer))});
    }

    void addGroup(Layers& layers, const xml::Element& group) {
        const Layers& motif = motifs_[group["motif"]];
        const Layers own = layersIn(group);
        const std::vector<Placement> placements = readPlacements(group);
        if (!makeRoom(placements.size() * (motif.size() + own.size()), group)) return;
        for (const Placement& placement : placements) {
            addCopy(layers, motif, placement, group);
            addCopy(layers, own, placement, group);
        }
    }

    static void addCopy(Layers& layers, const Layers& originals, const Placement& placement,
                        const xml::Element& group) {
        for (const PlacedLayer& original : originals) {
            const Placement placed = placement.placed(original.placement);
            if (placed.scale < leastScale || placed.scale > greatestScale) {
                group.error(fmt::format("the scales of these groups together are past the limit of {} to {}",
                                        leastScale, greatestScale));
                return;
            }
            layers.push_back({original.layer, placed});
        }
    }

    /// Only the first element that finds no room is reported.
    bool makeRoom(std::size_t layers, const xml::Element& element) {
        if (layerCount_ > layerLimit) return false;
        layerCount_ += layers;
        if (layerCount_ > layerLimit) {
            element.error(fmt::format("this is past the limit of {} layers, counting copies", layerLimit));
        }
        return layerCount_ <= layerLimit;
    }

    Vec2 extent_{usualUnits, usualUnits};
    Definitions<std::shared_ptr<const Material>> materials_;
    Definitions<Layers> motifs_;
    Definitions<std::monostate> variantNames_;
    std::size_t layerCount_ = 0;
};

}  // namespace

Surface readSurface(const xml::Element& root, Problems& problems) {
    return SurfaceReader().read(root, loadLibrary(root["library"], "library", problems));
}

void checkLibrary(const xml::Element& root) { SurfaceReader().readLibrary(root); }

}  // namespace cresset::bake::surface
