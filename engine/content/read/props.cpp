#include "content/read/props.hpp"

#include "content/level.hpp"
#include "content/read/art.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

void updateFlame(Flame& flame, const xml::Element& element, PictureFinder& pictures) {
    if (isRemoval(element)) return flame.frames.clear();
    update(flame.width, element["width"].fixed());
    update(flame.bottom, element["bottom"].fixed(-wallHeight, wallHeight));
    const bool needsImage = flame.frames.empty() || element["frames"];
    const xml::Value pattern = needsImage ? element.required("image") : element["image"];
    if (!pattern.word()) return;
    flame.frames.clear();
    const int frames = element["frames"].integer().value_or(1);
    for (int frame = 1; frame <= frames; ++frame) {
        const Id<Picture> picture = pictures.find("props", frameName(pattern.text(), frame), pattern, PictureUse::Glow);
        if (!picture) return;
        flame.frames.push_back(picture);
    }
}

}  // namespace

Catalogue<PropKind> readProps(const Databases& databases, PictureFinder& pictures) {
    const auto apply = [&](PropKind& prop, const Part& part) {
        const xml::Element& element = *part.element;
        updateArt(prop.art, part, "props", pictures);
        update(prop.blocks, element.childText("blocks").flag());
        update(prop.wallGap, element.childText("wall_gap").fixed());
        updateLight(prop.lamp, element);
        if (const xml::Element* flame = element.child("flame")) updateFlame(prop.flame, *flame, pictures);
    };
    return databases.resolve<PropKind>("prop", apply, requireFrontImage<PropKind>);
}

}  // namespace cresset
