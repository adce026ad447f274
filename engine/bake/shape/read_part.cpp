#include "bake/shape/read_part.hpp"

#include "bake/shape/read_primitive.hpp"

namespace cresset::bake::shape {

namespace {

constexpr int copyLimit = 500;
constexpr std::size_t definitionLimit = 100;

/// The root holds other things too.
bool isPart(const xml::Element& element) { return element.form().attribute("at") != nullptr && !element.is("define"); }

/// Nothing for what isn't a plain group of other parts.
std::optional<Role> roleOfGroup(const xml::Element& element) {
    if (element.is("group") || element.is("define")) return Role::Add;
    if (element.is("cut")) return Role::Cut;
    if (element.is("keep")) return Role::Keep;
    if (element.is("paint")) return Role::Paint;
    return std::nullopt;
}

Placement readPlacement(const Attributes& part) {
    return {.at = vectorOf(part["at"]),
            .turn = vectorOf(part["turn"]),
            .scale = extentOf(part["scale"]),
            .pivot = vectorOf(part["pivot"])};
}

int readCount(const xml::Value& copies) {
    if (parseNumber<double>(copies.text()) > copyLimit) {
        copies.error(fmt::format("{} is past the limit of {} copies", inQuotes(copies.text()), copyLimit));
        return 1;
    }
    return copies.integer(1, copyLimit).value_or(1);
}

Copies readCopies(const Attributes& part) {
    for (const std::string_view name : {"step", "spin", "grow"}) {
        if (part[name] && !part["copies"]) part[name].warning(fmt::format("{} does nothing without copies", name));
    }
    return {.count = readCount(part["copies"]),
            .step = moving(vectorOf(part["step"])) * turning(vectorOf(part["spin"])) * scaling(extentOf(part["grow"])),
            .scatter = extentOf(part["scatter"], 0),
            .tumble = extentOf(part["tumble"], 0),
            .vary = numberOf(part["vary"]),
            .seed = static_cast<std::uint32_t>(part["seed"].integer().value_or(0)),
            .mirrored = part["mirror"].flag().value_or(false)};
}

Lumps readLumps(const xml::Value& value) {
    const std::vector<float> numbers = floatsOf(value.numbers());
    if (numbers.empty()) return {};
    if (numbers.size() == 2) return {numbers[0], evenly(numbers[1])};
    if (numbers.size() == 4) return {numbers[0], {numbers[1], numbers[2], numbers[3]}};
    value.mustBe("a height, then one size or three");
    return {};
}

std::vector<Transform> readSegments(const xml::Value& points) {
    const Path path = pathOf(points);
    const auto isFlat = [](const Knot& from, const Knot& to) { return from.size == 0 || length(to.at - from.at) == 0; };
    if (std::ranges::adjacent_find(path, isFlat) != path.end()) points.error("a segment needs a length and a size");
    return framesAlong(path);
}

class PartReader {
public:
    PartReader(const Materials& materials, const Pose& pose) : materials_(materials) {
        for (const xml::Element* layer : pose) {
            Named<const xml::Element*> own;
            for (const xml::Element& change : layer->children()) {
                enter(own, change["part"], &change, "change to the part");
            }
            for (const auto& [name, change] : own) changes_[name].push_back(change);
        }
    }

    Part readWhole(const xml::Element& root) {
        for (const xml::Element& child : root.children()) {
            if (child.is("define")) define(child);
        }
        Part whole{.location = root.location(), .children = readChildren(root)};
        for (const auto& [name, changes] : changes_) lookUp(named_, (*changes.back())["part"], "part");
        return whole;
    }

private:
    /// A definition can use only those above it, so none can contain itself.
    void define(const xml::Element& element) {
        if (definitions_.size() == definitionLimit) {
            element.error(fmt::format("this model is past the limit of {} definitions", definitionLimit));
            return;
        }
        enter(definitions_, element.required("name"), read(element), "definition");
    }

    std::vector<std::shared_ptr<const Part>> readChildren(const xml::Element& group) {
        std::vector<std::shared_ptr<const Part>> children;
        bool hasShape = false;
        for (const xml::Element& element : group.children()) {
            if (!isPart(element)) continue;
            hasShape = hasShape || roleOfGroup(element).value_or(Role::Add) == Role::Add;
            if (!hasShape) {
                element.warning(
                    fmt::format("<{}> does nothing: it works on the parts before it in its group", element.name()));
            }
            if (auto child = read(element)) children.push_back(std::move(child));
        }
        return children;
    }

    /// Null if the part is hidden.
    std::shared_ptr<const Part> read(const xml::Element& element) {
        const Attributes attributes(element, changesTo(element));
        Part part{.location = element.location(),
                  .placement = readPlacement(attributes),
                  .copies = readCopies(attributes),
                  .lumps = readLumps(attributes["lumps"]),
                  .material = lookUp(materials_, attributes["material"], "material")};
        if (element.is("paint") && !attributes["material"]) element.required("material");
        readContents(element, attributes, part);
        if (attributes["hidden"].flag().value_or(false)) return nullptr;
        return std::make_shared<const Part>(std::move(part));
    }

    void readContents(const xml::Element& element, const Attributes& attributes, Part& part) {
        if (const auto role = roleOfGroup(element)) {
            part.role = *role;
        } else if (element.is("segments")) {
            part.segments = readSegments(attributes["points"]);
        } else {
            readChildless(attributes, part);
            return;
        }
        part.blend = numberOf(attributes["blend"]);
        part.children = readChildren(element);
    }

    void readChildless(const Attributes& attributes, Part& part) const {
        if (!attributes.is("use")) {
            part.primitives = readPrimitives(attributes);
            return;
        }
        if (auto used = lookUp(definitions_, attributes["shape"], "shape")) {
            part.children.push_back(std::move(used));
        }
    }

    std::span<const xml::Element* const> changesTo(const xml::Element& element) {
        const xml::Value name = element["name"];
        if (!name) return {};
        named_.emplace(name.text(), &element);
        const auto found = changes_.find(name.text());
        if (found == changes_.end()) return {};
        return found->second;
    }

    const Materials& materials_;
    Named<std::vector<const xml::Element*>> changes_;
    Named<const xml::Element*> named_;
    Named<std::shared_ptr<const Part>> definitions_;
};

}  // namespace

Part readParts(const xml::Element& root, const Materials& materials, const Pose& pose) {
    return PartReader(materials, pose).readWhole(root);
}

}  // namespace cresset::bake::shape
