#include "view/decode_pictures.hpp"

namespace cresset {

bool decodePictures(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted, Workers& workers,
                    Problems& problems, const std::function<void(Id<Picture>, const Image&)>& take) {
    std::vector<std::string> reasons(wanted.size());
    workers.forEach(static_cast<int>(wanted.size()), [&](int i) {
        const Picture& picture = pictures[wanted[i]];
        const Result<Image> image = loadPicture(picture);
        if (image) {
            take(wanted[i], *image);
        } else {
            reasons[i] = image.error();
        }
    });
    const std::size_t errorsBefore = problems.errorCount();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (reasons[i].empty()) continue;
        const Picture& picture = pictures[wanted[i]];
        problems.error(picture.namedAt,
                       fmt::format("can't use the image {}: {}", picture.file.path().string(), reasons[i]));
    }
    return problems.errorCount() == errorsBefore;
}

}  // namespace cresset
