#include "regress/judge.hpp"

#include "base/files.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "regress/draw_changes.hpp"
#include "regress/pixels.hpp"

namespace cresset::regress {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t recordLimit = 64 * mebibyte;

Result<Image> loadExpectedPicture(const fs::path& file) {
    if (!isFile(file)) return failure("the expected picture {} is missing", file.filename().native());
    return loadImage(file).map_error([&](const std::string& reason) {
        return fmt::format("the expected picture {} is unreadable: {}", file.filename().native(), reason);
    });
}

Finding findingFor(PixelDifference pixels) {
    const PixelRect box = pixels.bounds;
    if (pixels.count == 1) return {fmt::format("1 pixel differs, at {},{}", box.left, box.top), box};
    return {fmt::format("{} pixels differ, from {},{} to {},{}", pixels.count, box.left, box.top, box.right - 1,
                        box.bottom - 1),
            box};
}

/// Names the smallest draw that holds every differing pixel, as its image is the one to look at first.
Finding blameArt(std::span<const RecordedDraw> draws, PixelRect differing) {
    const auto sizeOf = [](const RecordedDraw& draw) { return Size{draw.area.width(), draw.area.height()}.area(); };
    const RecordedDraw* holder = nullptr;
    for (const RecordedDraw& draw : draws) {
        const bool holdsAll = overlapOf(draw.area, differing) == differing;
        if (holdsAll && (holder == nullptr || sizeOf(draw) <= sizeOf(*holder))) holder = &draw;
    }
    const std::string words = "no draw changed, so the art or the light did";
    if (holder == nullptr) return {words};
    return {fmt::format("{}, within {} ({})", words, titleOf(*holder), holder->image), holder->area};
}

std::vector<Finding> findingsOnDraws(const Expectation& expected, const Shot& shot, PixelRect differing) {
    const auto before = parseRecord(expected.record);
    const auto after = parseRecord(shot.record);
    if (!before || !after) return {{"the expected draw list is missing or unreadable, so no draw can be named"}};
    std::vector<Finding> changes = changesBetween(*before, *after);
    if (changes.empty()) changes.push_back(blameArt(*after, differing));
    return changes;
}

Exhibit exhibitOf(const Image& image) { return {image.size(), encodePng(image)}; }

}  // namespace

Expectation Expectation::load(const fs::path& pictureFile, const fs::path& recordFile) {
    return {loadExpectedPicture(pictureFile), readFile(recordFile, recordLimit).value_or("")};
}

void explain(const Expectation& expected, const Shot& shot, SceneOutcome& outcome) {
    if (!expected.picture) {
        outcome.findings = {{expected.picture.error()}};
        return;
    }
    const Size before = expected.picture->size();
    const Size after = shot.picture.size();
    if (before != after) {
        outcome.findings = {
            {fmt::format("the size {}x{} is now {}x{}", before.width, before.height, after.width, after.height)}};
        return;
    }
    outcome.pixels = differenceBetween(*expected.picture, shot.picture);
    outcome.findings = findingsOnDraws(expected, shot, outcome.pixels.bounds);
    outcome.findings.push_back(findingFor(outcome.pixels));
}

void exhibit(const Expectation& expected, const Shot& shot, SceneOutcome& outcome) {
    outcome.actual = exhibitOf(shot.picture);
    if (!expected.picture) return;
    // Encoded anew, so that no colour profile in the file makes a browser show a difference that isn't there.
    outcome.expected = exhibitOf(*expected.picture);
    outcome.difference = exhibitOf(differenceImage(*expected.picture, shot.picture));
}

}  // namespace cresset::regress
