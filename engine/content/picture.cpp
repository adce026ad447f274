#include "content/picture.hpp"

#include "image/decode.hpp"

namespace cresset {

Result<Image> loadPicture(const Picture& picture) {
    Result<Image> image = loadImage(picture.file);
    if (!image) return image;
    if (image->size() != (picture.warp ? picture.warp->from : picture.size)) {
        return failure("it changed while it was being read");
    }
    if (picture.warp) *image = warped(*image, *picture.warp);
    return image;
}

}  // namespace cresset
