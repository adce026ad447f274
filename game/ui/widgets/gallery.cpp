#include "ui/widgets/gallery.hpp"

#include "base/random.hpp"

namespace cresset::ui {

void Gallery::paint(Canvas& canvas, Id<Picture> id, const Rect& rect, Rgba tint) const {
    if (!id || !canvas.shows(rect)) return;
    const Picture& picture = (*pictures_)[id];
    const auto load = [&] { return loadPicture(picture).value_or(Image()); };
    canvas.image(keyOf(picture.file.path().native()), picture.size, load, rect, tint);
}

}  // namespace cresset::ui
