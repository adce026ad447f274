#include "bake/shape/read_model.hpp"

#include "bake/recipe_file.hpp"
#include "bake/shape/assemble.hpp"
#include "bake/shape/read_material.hpp"

namespace cresset::bake::shape {

namespace {

constexpr std::size_t poseLimit = 16;
constexpr std::size_t poseNameLimit = 32;

Lens readLens(const xml::Element& root) {
    const Lens usual;
    return {.pitch = numberOf(root["pitch"], usual.pitch),
            .density = root["density"].integer().value_or(usual.density),
            .feet = root["feet"].integer().value_or(usual.feet),
            .colourStep = root["colour_step"].integer().value_or(usual.colourStep)};
}

std::vector<View> readViews(const xml::Value& value) {
    if (!value) return {View::Front, View::Side, View::Back};
    if (sameWord(value.text(), "none")) return {};
    const auto words = split(value.text(), ", \t\n");
    std::vector<View> views;
    for (std::size_t view = 0; view < viewNames.size(); ++view) {
        const auto namesIt = [&](std::string_view word) { return sameWord(word, viewNames[view]); };
        if (std::ranges::any_of(words, namesIt)) views.push_back(static_cast<View>(view));
    }
    if (views.empty() || views.size() != words.size()) value.mustBe("none, or some of front, side and back, each once");
    return views;
}

/// The name ends up in a file's name, where it must not leave the folder or pass for another picture.
void checkPoseName(const xml::Value& name) {
    const std::string_view text = name.text();
    const bool isPlain = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
    if (!isPlain || text.size() > poseNameLimit) {
        name.mustBe(fmt::format("up to {} small letters, digits and hyphens", poseNameLimit));
    } else if (std::ranges::find(viewNames, text) != viewNames.end() || text == "icon") {
        name.error(fmt::format("{} is a view, so no pose can have that name", inQuotes(text)));
    }
}

/// A pose can extend only those above it, so none can extend itself. One that is reached twice counts the first time.
Pose basesOf(const xml::Value& names, const Named<Pose>& above) {
    Pose bases;
    for (const std::string_view name : split(names.text(), ", \t\n")) {
        const auto found = above.find(name);
        if (found == above.end()) {
            names.error(fmt::format("no pose above this one is named {}", inQuotes(name)));
            continue;
        }
        for (const xml::Element* layer : found->second) {
            if (std::ranges::find(bases, layer) == bases.end()) bases.push_back(layer);
        }
    }
    return bases;
}

Named<Pose> findPoses(const xml::Element& root) {
    Named<Pose> poses;
    for (const xml::Element& child : root.children()) {
        if (!child.is("pose")) continue;
        if (poses.size() == poseLimit) {
            child.error(fmt::format("this model is past the limit of {} poses", poseLimit));
            break;
        }
        checkPoseName(child["name"]);
        Pose pose = basesOf(child["extends"], poses);
        pose.push_back(&child);
        enter(poses, child["name"], std::move(pose), "pose");
    }
    return poses;
}

std::string nameOf(View view) { return std::string(viewNames[static_cast<std::size_t>(view)]); }

void addPose(Model& model, const std::string& name, const xml::Element& pose,
             const std::shared_ptr<const Solid>& solid) {
    Lens lens = model.lens;
    lens.density = pose["density"].integer().value_or(lens.density);
    if (!pose["views"]) return model.shots.push_back({name, View::Front, lens, solid});
    for (const View view : readViews(pose["views"])) {
        model.shots.push_back({name + "_" + nameOf(view), view, lens, solid});
    }
}

std::shared_ptr<const Solid> solidOf(const std::optional<Part>& whole, Problems& problems) {
    auto solid = whole ? assemble(*whole, problems) : std::nullopt;
    return solid ? std::make_shared<const Solid>(std::move(*solid)) : nullptr;
}

/// An icon is a pose that is turned as a whole, and lifted clear of the floor.
Shot iconShotOf(const xml::Element& icon, const Lens& lens, std::optional<Part> whole, Problems& problems) {
    constexpr int usualSide = 128;
    constexpr float clearance = 8;
    Shot shot{.name = "icon", .lens = lens, .iconSide = icon["size"].integer().value_or(usualSide)};
    if (!whole) return shot;
    whole->placement.turn = vectorOf(icon["turn"]);
    const auto turned = solidOf(whole, problems);
    if (!turned) return shot;
    if (!turned->bounds.isEmpty()) whole->placement.at.y = clearance - turned->bounds.low.y;
    shot.solid = solidOf(whole, problems);
    return shot;
}

}  // namespace

Materials readMaterials(const xml::Element& root) {
    Materials materials;
    for (const xml::Element& child : root.children()) {
        if (!child.is("material")) continue;
        enter(materials, child["name"], std::make_shared<const Material>(readMaterial(child)), "material");
    }
    return materials;
}

std::optional<Model> readModel(const xml::Element& root, Problems& problems) {
    Materials materials = readMaterials(root);
    if (const auto library = loadLibrary(root["library"], "materials", problems)) {
        materials.merge(readMaterials(library->root()));  // The model's own win.
    }
    const auto partsIn = [&](const Pose& pose) -> std::optional<Part> {
        const std::size_t errorsSoFar = problems.errorCount();
        Part whole = readParts(root, materials, pose);
        if (problems.errorCount() != errorsSoFar) return std::nullopt;
        return whole;
    };
    const auto solidIn = [&](const Pose& pose) { return solidOf(partsIn(pose), problems); };

    Model model{.lens = readLens(root)};
    const xml::Element* icon = root.child("icon");
    const auto atRest = solidIn({});
    for (const View view : readViews(root["views"])) {
        model.shots.push_back({nameOf(view), view, model.lens, atRest});
    }
    for (const auto& [name, pose] : findPoses(root)) addPose(model, name, *pose.back(), solidIn(pose));
    if (icon != nullptr) model.shots.push_back(iconShotOf(*icon, model.lens, partsIn({icon}), problems));
    if (model.shots.empty() && !problems.hasErrors()) root.error("this model asks for no picture");
    if (problems.hasErrors()) return std::nullopt;
    return model;
}

}  // namespace cresset::bake::shape
