// The content's pictures for pages: portraits, icons and monsters, of which only the scaled copies are kept.
#pragma once

#include "base/id.hpp"
#include "content/picture.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

class Gallery {
public:
    /// The table must outlive it.
    explicit Gallery(const Table<Picture>& pictures) : pictures_(&pictures) {}

    /// As large as fits. It paints nothing for no picture, or for one that can't be decoded.
    void paint(Canvas& canvas, Id<Picture> id, const Rect& rect, Rgba tint = ink::white) const;

private:
    const Table<Picture>* pictures_;
};

}  // namespace cresset::ui
