// Image files in and out: sound, damaged and too large.
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/files.hpp"
#include "base/random.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "support/png_writer.hpp"
#include "support/scratch.hpp"

namespace cresset {
namespace {

using namespace std::string_literals;

constexpr std::string_view notAnImage = "not a PNG or JPEG image, or a damaged one";

template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error();
}

Image noise(Size size, int lowestAlpha) {
    Random random{.seed = size.area()};
    const auto byte = [&](int low) { return static_cast<std::uint8_t>(random.between(low, 255)); };
    Image image(size);
    for (Rgba& pixel : image.pixels()) pixel = {byte(0), byte(0), byte(0), byte(lowestAlpha)};
    return image;
}

std::string palettePng() {
    return Png{.colourType = ColourType::Palette,
               .otherChunks = chunk("PLTE", "\1\2\3") + chunk("tRNS", "\4"),
               .rows = "\0\0"s}
        .bytes();
}

Rgba lastPixelOf(std::string_view bytes) { return decodeImage(bytes).value().pixels().back(); }

/// Both are 16x8: red on the left, blue on the right.
std::string jpeg(std::string_view kind) {
    return contentsOf(projectFolder() / fmt::format("tests/image/{}.jpg", kind));
}

TEST(Encoding, EveryPixelSurvivesARoundTrip) {
    for (const Size size : {Size{1, 1}, Size{7, 3}, Size{64, 65}, Size{imageSideLimit, 1}, Size{1, imageSideLimit}}) {
        for (const int lowestAlpha : {0, 255}) {
            const Image image = noise(size, lowestAlpha);
            EXPECT_TRUE(decodeImage(encodePng(image)) == image) << size.width << "x" << size.height;
        }
    }
}

TEST(Encoding, AlphaIsWrittenOnlyIfAPixelNeedsIt) {
    constexpr std::size_t colourTypeAt = 25;
    Image image({2, 2});
    EXPECT_EQ(ColourType{encodePng(image)[colourTypeAt]}, ColourType::Rgb);
    image.at(1, 1).a = 254;
    EXPECT_EQ(ColourType{encodePng(image)[colourTypeAt]}, ColourType::RgbAlpha);
}

TEST(ImageFiles, AreKnownByContentWhateverTheirName) {
    const Scratch scratch;
    const Image image = noise({5, 3}, 0);
    ASSERT_TRUE(savePng(scratch / "bêtes/rat géant.jpg", image));
    EXPECT_TRUE(loadImage(scratch / "bêtes/rat géant.jpg") == image);
    EXPECT_EQ(readImageSize(scratch / "bêtes/rat géant.jpg").value(), (Size{5, 3}));
    EXPECT_EQ(readImageSize(scratch.write("rat.png", jpeg("baseline"))).value(), (Size{16, 8}));
}

TEST(ImageFiles, TheSizeNeedsOnlyTheHeader) {
    const Scratch scratch;
    EXPECT_EQ(readImageSize(scratch.write("a.png", Png{.size = {8000, 8000}}.bytes())).value(), (Size{8000, 8000}));
}

TEST(ImageFiles, WhatCannotBeReadSaysWhy) {
    const Scratch scratch;
    EXPECT_EQ(errorOf(loadImage(scratch / "absent.png")), "can't read it: No such file or directory");
    EXPECT_EQ(errorOf(readImageSize(scratch.path())), "can't read it: Is a directory");
    EXPECT_EQ(errorOf(readImageSize(scratch.write("empty.png", ""))), notAnImage);
    ASSERT_EQ(mkfifo((scratch / "pipe.png").c_str(), S_IRWXU), 0);
    EXPECT_FALSE(readImageSize(scratch / "pipe.png"));
}

TEST(Decoding, EveryKindOfPngGivesFourChannels) {
    EXPECT_EQ(lastPixelOf(Png{.rows = "\0\7"s}.bytes()), (Rgba{7, 7, 7, 255}));
    EXPECT_EQ(lastPixelOf(Png{.bitDepth = 1, .rows = "\0\x80"s}.bytes()), (Rgba{255, 255, 255, 255}));
    EXPECT_EQ(lastPixelOf(Png{.colourType = ColourType::GreyAlpha, .rows = "\0\7\3"s}.bytes()), (Rgba{7, 7, 7, 3}));
    EXPECT_EQ(lastPixelOf(Png{.otherChunks = chunk("tRNS", "\0\7"s), .rows = "\0\7"s}.bytes()), (Rgba{7, 7, 7, 0}));
    EXPECT_EQ(lastPixelOf(palettePng()), (Rgba{1, 2, 3, 4}));
}

TEST(Decoding, ThePngThatNeedsTheMostMemoryForItsSizeIsAllowedIt) {
    constexpr Size size{512, 512};
    constexpr std::size_t interlacedRows = size.height * 15 / 8;
    const Png png{.size = size,
                  .bitDepth = 16,
                  .colourType = ColourType::RgbAlpha,
                  .interlaced = true,
                  .rows = std::string(size.area() * 8 + interlacedRows, '\0')};
    EXPECT_TRUE(decodeImage(png.bytes()) == Image(size, {0, 0, 0, 0}));
}

TEST(Decoding, BaselineAndProgressiveJpegsAreRead) {
    for (const char* kind : {"baseline", "progressive"}) {
        const Image image = decodeImage(jpeg(kind)).value();
        ASSERT_EQ(image.size(), (Size{16, 8}));
        EXPECT_NEAR(image.at(0, 0).r, 255, 4);
        EXPECT_NEAR(image.at(15, 7).r, 0, 4);
        EXPECT_NEAR(image.at(15, 7).b, 255, 4);
        EXPECT_EQ(image.at(15, 7).a, 255);
    }
}

TEST(Decoding, OtherFormatsAreRefused) {
    const std::string gif = "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\1D\0;"s;
    for (const std::string& bytes : {""s, "<html>"s, "RIFF\x1a\0\0\0WEBPVP8L"s, "P5 1 1 255 x"s, gif}) {
        EXPECT_EQ(errorOf(decodeImage(bytes)), notAnImage);
    }
}

TEST(Damage, AnImageCutShortAnywhereIsRefused) {
    for (const std::string& bytes : {palettePng(), jpeg("baseline"), jpeg("progressive")}) {
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            EXPECT_FALSE(decodeImage(bytes.substr(0, length))) << length << " of " << bytes.size();
        }
    }
    EXPECT_EQ(errorOf(decodeImage(encodePng(noise({9, 9}, 0)).substr(0, 100))), "the PNG is cut short");
}

TEST(Damage, NoFlippedBitInAPngGoesUnnoticed) {
    const std::string sound = palettePng();
    for (std::size_t bit = 0; bit < sound.size() * 8; ++bit) {
        std::string damaged = sound;
        damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ (1 << bit % 8));
        EXPECT_FALSE(decodeImage(damaged)) << "byte " << bit / 8 << ", bit " << bit % 8;
    }
}

TEST(Damage, ThatLeavesThePixelsAloneIsForgiven) {
    std::string comment = chunk("tEXt", "Title\0rat"s);
    comment[comment.find("rat")] = 'b';
    EXPECT_EQ(lastPixelOf(Png{.otherChunks = comment, .rows = "\0\7"s}.bytes() + "trailing"), (Rgba{7, 7, 7}));
}

TEST(Damage, MissingRowsAreNotMadeUp) {
    EXPECT_EQ(errorOf(decodeImage(Png{.size = {1, 2}, .rows = "\0\7"s}.bytes())),
              "the image is damaged: its pixels can't be decoded");
}

TEST(Damage, AGarbledHeaderIsNotTakenForAHugeImage) {
    EXPECT_EQ(errorOf(decodeImage("\x89PNG\r\n\x1a\n" + std::string(40, 'x'))), notAnImage);
    EXPECT_EQ(errorOf(decodeImage(Png{.size = {0, 1}}.bytes())), notAnImage);
}

TEST(Damage, ADamagedJpegGivesTheSameAnswerEveryTime) {
    Random random{.seed = 1};
    for (const std::string& sound : {jpeg("baseline"), jpeg("progressive")}) {
        for (int trial = 0; trial < 300; ++trial) {
            std::string damaged = sound;
            const int place = random.between(0, static_cast<int>(sound.size()) - 1);
            damaged[place] = static_cast<char>(random.between(0, 255));
            ASSERT_TRUE(decodeImage(damaged) == decodeImage(damaged)) << "byte " << place;
        }
    }
}

TEST(Damage, AHuffmanTableOfTooManySymbolsIsRefused) {
    // With 255 codes each of 15 and 16 bits, which would fit those lengths.
    const std::string table = "\xff\xc4\x02\x11\x03"s + std::string(14, 0) + "\xff\xff" + std::string(510, 0);
    EXPECT_FALSE(decodeImage(jpeg("baseline").insert(2, table)));
}

TEST(Damage, AnIndexPastThePaletteIsClear) {
    for (int index = 1; index < 256; ++index) {
        const Png png{.colourType = ColourType::Palette,
                      .otherChunks = chunk("PLTE", "\1\2\3") + chunk("tRNS", "\4"),
                      .rows = {'\0', static_cast<char>(index)}};
        EXPECT_EQ(lastPixelOf(png.bytes()), (Rgba{0, 0, 0, 0})) << index;
    }
}

TEST(Decoding, ApplesPngWithItsSwappedChannelsIsRefusedAsSuch) {
    constexpr std::size_t signatureSize = 8;
    EXPECT_EQ(errorOf(decodeImage(palettePng().insert(signatureSize, chunk("CgBI", "\x50\0\x20\6"s)))),
              "the PNG is in Apple's own format; save it as a plain PNG");
}

TEST(Limits, ATinyPictureMayNotInflateToMegabytes) {
    EXPECT_FALSE(decodeImage(Png{.rows = std::string(4 * mebibyte, '\0')}.bytes()));
}

TEST(Limits, AHugePngIsRefusedByItsHeader) {
    const Scratch scratch;
    for (const Size size : {Size{16385, 1}, Size{1, 16385}, Size{8001, 8000}, Size{2'000'000'000, 100'000}}) {
        const std::string refusal = fmt::format(
            "{}x{} is past the limit of 16384 pixels a side and 64 million pixels in all", size.width, size.height);
        const std::string bytes = Png{.size = size}.bytes();
        EXPECT_EQ(errorOf(decodeImage(bytes)), refusal);
        EXPECT_EQ(errorOf(readImageSize(scratch.write("huge.png", bytes))), refusal);
    }
}

TEST(Limits, AHugeJpegIsRefusedByItsHeader) {
    std::string bytes = jpeg("baseline");
    bytes.replace(bytes.find("\0\x08\0\x10"s), 4, "\xff\xff\xff\xff");  // the height and the width
    EXPECT_TRUE(errorOf(decodeImage(bytes)).starts_with("65535x65535 is past the limit"));
}

}  // namespace
}  // namespace cresset
