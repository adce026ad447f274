// The content's pictures for pages: portraits, icons and monsters, each decoded when it is first shown.
#pragma once

#include <map>

#include "base/id.hpp"
#include "content/picture.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

class Gallery {
public:
    /// The table must outlive it.
    explicit Gallery(const Table<Picture>& pictures) : pictures_(&pictures) {}

    /// Empty for no picture, and for one that can't be decoded.
    const Image& operator[](Id<Picture> picture);
    /// As large as fits.
    void paint(Canvas& canvas, Id<Picture> picture, const Rect& rect, Rgba tint = ink::white);

private:
    const Table<Picture>* pictures_;
    std::map<Id<Picture>, Image> images_;
};

}  // namespace cresset::ui
