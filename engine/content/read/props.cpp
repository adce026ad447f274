#include "content/read/props.hpp"

#include "content/level.hpp"
#include "content/read/art.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr int flameFrameLimit = 64;

void updateFlame(Flame& flame, const xml::Element& element, PictureFinder& pictures) {
    element.allow({"image", "frames", "width", "bottom"});
    update(flame.width, element["width"].fixed(0.01_fx, 2_fx));
    update(flame.bottom, element["bottom"].fixed(-wallHeight, wallHeight));
    const bool needsImage = flame.frames.empty() || element["frames"];
    const xml::Value pattern = needsImage ? element.required("image") : element["image"];
    if (!pattern.word()) return;
    flame.frames.clear();
    const int frames = element["frames"].integer(1, flameFrameLimit).value_or(1);
    for (int frame = 1; frame <= frames; ++frame) {
        std::string name(pattern.text());
        if (const auto mark = name.find('#'); mark != std::string::npos) name.replace(mark, 1, std::to_string(frame));
        const Id<Picture> picture = pictures.find("props", name, pattern, PictureUse::Glow);
        if (!picture) return;
        flame.frames.push_back(picture);
    }
}

}  // namespace

Catalogue<PropKind> readProps(const Databases& databases, PictureFinder& pictures) {
    const auto children = withArtElements({"blocks", "wall_gap", "light", "flame"});
    const auto apply = [&](PropKind& prop, const Part& part) {
        const xml::Element& element = *part.element;
        element.allowChildren(children);
        updateArt(prop.art, part, "props", pictures);
        update(prop.blocks, element.childText("blocks").flag());
        update(prop.wallGap, element.childText("wall_gap").fixed(0.01_fx, 0.5_fx));
        updateLight(prop.lamp, element);
        if (const xml::Element* flame = element.child("flame")) updateFlame(prop.flame, *flame, pictures);
    };
    return databases.resolve<PropKind>("prop", apply, requireFrontImage<PropKind>);
}

}  // namespace cresset
