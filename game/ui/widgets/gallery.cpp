#include "ui/widgets/gallery.hpp"

#include "base/random.hpp"
#include "image/decode.hpp"

namespace cresset::ui {

const Image& Gallery::operator[](Id<Picture> picture) {
    const auto [entry, isNew] = images_.try_emplace(picture);
    if (isNew && picture) entry->second = loadImage((*pictures_)[picture].file).value_or(Image());
    return entry->second;
}

void Gallery::paint(Canvas& canvas, Id<Picture> picture, const Rect& rect, Rgba tint) {
    if (picture && canvas.shows(rect))
        canvas.image(keyOf((*pictures_)[picture].file.path().native()), (*this)[picture], rect, tint);
}

}  // namespace cresset::ui
