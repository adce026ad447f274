// Art as modders bring it: an old database with small sprites, variants with no art of their own, and
// image files of every kind.
#include <gmock/gmock.h>

#include "shot.hpp"
#include "support/png_writer.hpp"

namespace cresset {
namespace {

/// The shipped game under a DungeonQt database, whose images even have the shipped ones' names.
class OldMod : public testing::Test {
protected:
    static constexpr Size scorpionSize{46, 30};
    static constexpr Size slimeSize{24, 20};

    /// Pure red and pure blue, so that any blend or foreign pixel shows.
    static Image chequered(Size size) {
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) image.at(x, y) = (x + y) % 2 == 0 ? Rgba{255, 0, 0} : Rgba{0, 0, 255};
        }
        return image;
    }

    OldMod() {
        folder.write("databases/monsters.xml", R"(<?xml version="1.0"?>
            <monsters>
              <monster name = "MONSTER01">
                <img_front>scorpion_front.png</img_front> <img_side>scorpion_side.png</img_side>
                <img_back>scorpion_back.png</img_back> <img_attack>scorpion_attack.png</img_attack>
                <param type="int">nbMonsters</param>
                <param type="enum" values="Up;Down;Left;Right">Dir</param>
                <param type="stack"/>
              </monster>
              <monster name = "MONSTER02"><img_front>slime_front.png</img_front></monster>
            </monsters>)");
        for (const View view : allViews) {
            folder.write(fmt::format("gfx/3DView/monsters/scorpion_{}.png", nameOf(view)), chequered(scorpionSize));
        }
        folder.write("gfx/3DView/monsters/slime_front.png", chequered(slimeSize));
        content = faultlessContent({projectFolder(), folder.path()});
    }

    /// With the monster in the cell ahead of a party that faces east.
    DrawnWorld facing(std::string_view monster, std::string_view direction) const {
        return worldFrom("@..",
                         {.level = "theme='plain'",
                          .with = fmt::format("<group monster='{}' x='1' y='0' Dir='{}'/>", monster, direction)},
                         *content);
    }

    static int blendedPixelsOf(const Shot& shot) {
        const PixelRect area = shot.only("monster").rect;
        int count = 0;
        for (int y = area.top + 1; y < area.bottom - 1; ++y) {
            for (int x = area.left + 1; x < area.right - 1; ++x) {
                const Rgba pixel = shot.frame.at(x, y);
                count += std::min(pixel.r, pixel.b) > 2 || pixel.g > 2 || std::max(pixel.r, pixel.b) < 100 ? 1 : 0;
            }
        }
        return count;
    }

    Scratch folder;
    std::optional<Content> content;
};

TEST_F(OldMod, ItsSpritesKeepTheirOwnSizeAndStayCrispInBothLenses) {
    for (const auto& [monster, size] : {std::pair("MONSTER01", scorpionSize), std::pair("MONSTER02", slimeSize)}) {
        for (const char* direction : {"Up", "Down", "Left", "Right"}) {
            SCOPED_TRACE(fmt::format("{} {}", monster, direction));
            const DrawnWorld world = facing(monster, direction);
            const Shot classic = shoot(world, classicLens());
            const Listed drawn = classic.only("monster");
            EXPECT_NEAR(drawn.rect.width(), size.width * drawn.scale, 1);
            EXPECT_NEAR(drawn.rect.height(), size.height * drawn.scale, 1);
            EXPECT_EQ(blendedPixelsOf(classic), 0);

            const Lens lens = defaultLens(defaultSize);
            const Shot modern = shoot(world, lens);
            const Fixed depth = 1_fx + lens.eyeBack;
            EXPECT_NEAR(modern.only("monster").rect.width(),
                        (fromClassicPixels(size.width) * lens.focalLength / depth).rounded(), 3);
            EXPECT_EQ(blendedPixelsOf(modern), 0);
        }
    }
}

TEST_F(OldMod, OneWithOnlyAFrontNeverShowsTheGamesOtherImagesAndStillFights) {
    for (const char* direction : {"Up", "Down", "Right"}) {
        EXPECT_EQ(shoot(facing("MONSTER02", direction), classicLens()).only("monster").image, "slime_front.png");
    }
    DrawnWorld world = facing("MONSTER02", "Left");
    world.play("attack:1");
    const Monster& slime = world.here().groups[{0}].members.at(0);
    while (!slime.attack && world.now < std::chrono::seconds(10)) world.advance(Ticks{1});
    ASSERT_TRUE(slime.attack);
    EXPECT_EQ(shoot(world, classicLens()).only("monster").image, "slime_front.png");
}

/// A white monster of 40x40 in the cell ahead, with these fields.
Shot shotOfVariant(std::string_view fields, const Lens& lens) {
    Mod mod;
    mod.draw("monsters/white.png", Image({40, 40}, {255, 255, 255}));
    mod.define(fmt::format("<monster name='white'><img_front>white.png</img_front>{}</monster>", fields));
    return shoot(worldFrom("@..", {.with = "<group monster='white' x='1' y='0' Dir='west'/>"}, mod.content()), lens);
}

TEST(Variants, TintSizeAndFlightShowInBothLenses) {
    for (const Lens& lens : {classicLens(), defaultLens({320, 180})}) {
        const PixelRect plain = shotOfVariant("", lens).only("monster").rect;
        const PixelRect large = shotOfVariant("<size>1.5</size>", lens).only("monster").rect;
        EXPECT_NEAR(large.width(), plain.width() * 1.5, 2);
        EXPECT_NEAR(large.height(), plain.height() * 1.5, 2);
        EXPECT_LT(shotOfVariant("<flies>yes</flies>", lens).only("monster").rect.bottom, plain.bottom - 10);
        const Rgba tinted = shotOfVariant("<tint>#00ff00</tint>", lens).frame.at(plain.left + 9, plain.top + 9);
        EXPECT_LE(tinted.r + tinted.b, 2);
        EXPECT_GT(tinted.g, 100);
    }
}

TEST(Variants, AMonstersLightFallsOnTheFloorRoundIt) {
    const auto floorUnder = [](std::string_view fields) {
        return shotOfVariant(fields, defaultLens({320, 180})).frame.at(110, 135);
    };
    EXPECT_GT(floorUnder("<light colour='#0000ff' strength='3'/>").b, floorUnder("").b + 20);
}

/// One picture in one of PNG's layouts, and the pixels that it stands for.
class PngSample {
public:
    PngSample(ColourType type, int depth, bool isInterlaced, bool hasKey)
        : type_(type), depth_(depth), hasKey_(hasKey) {
        png_ = {size, static_cast<char>(depth), type, isInterlaced};
        // The first column and row of each pass, and its steps.
        constexpr std::array<std::array<int, 4>, 7> adam7{
            {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};
        for (const auto& pass :
             isInterlaced ? std::vector(adam7.begin(), adam7.end()) : std::vector{std::array{0, 0, 1, 1}}) {
            for (int y = pass[1]; y < size.height; y += pass[3]) png_.rows += row(y, pass[0], pass[2]);
        }
        if (type == ColourType::Palette) png_.otherChunks = chunk("PLTE", palette());
        if (hasKey) png_.otherChunks += chunk("tRNS", key());
    }

    std::string bytes() const { return png_.bytes(); }

    Image meant() const {
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) image.at(x, y) = colourOf(samplesAt(x, y));
        }
        return image;
    }

private:
    static constexpr Size size{21, 13};

    /// All are 0 at the top left, which is the colour that a key makes clear. 16 bits repeat one byte.
    std::vector<int> samplesAt(int x, int y) const {
        constexpr std::array channelsByType{1, 0, 3, 1, 2, 0, 4};
        std::vector<int> samples(channelsByType[static_cast<std::size_t>(type_)]);
        int channel = 0;
        for (int& sample : samples) sample = (x * (37 + 2 * channel++) + y * 11 + x * y) % (1 << std::min(depth_, 8));
        return samples;
    }

    static Rgba paletteColour(int index) {
        return {static_cast<std::uint8_t>(index * 71), static_cast<std::uint8_t>(255 - index),
                static_cast<std::uint8_t>(index * 130)};
    }

    Rgba colourOf(const std::vector<int>& samples) const {
        const auto level = [&](std::size_t channel) {
            return static_cast<std::uint8_t>(samples[channel] * 255 / ((1 << std::min(depth_, 8)) - 1));
        };
        Rgba colour = samples.size() < 3 ? Rgba{level(0), level(0), level(0)} : Rgba{level(0), level(1), level(2)};
        if (type_ == ColourType::Palette) colour = paletteColour(samples[0]);
        if (samples.size() % 2 == 0) colour.a = level(samples.size() - 1);
        if (hasKey_ && std::ranges::max(samples) == 0) colour.a = 0;
        return colour;
    }

    std::string row(int y, int firstX, int step) const {
        std::string bytes(1, '\0');
        int bitsLeft = 0;
        for (int x = firstX; x < size.width; x += step) {
            for (const int sample : samplesAt(x, y)) {
                if (depth_ >= 8) {
                    bytes.append(depth_ / 8, static_cast<char>(sample));
                    continue;
                }
                if (bitsLeft == 0) bytes += '\0';
                bitsLeft = (bitsLeft + 8 - depth_) % 8;
                bytes.back() = static_cast<char>(bytes.back() | sample << bitsLeft);
            }
        }
        return bytes;
    }

    std::string palette() const {
        std::string bytes;
        for (int index = 0; index < 1 << depth_; ++index) {
            const Rgba colour = paletteColour(index);
            bytes += {static_cast<char>(colour.r), static_cast<char>(colour.g), static_cast<char>(colour.b)};
        }
        return bytes;
    }

    std::string key() const { return std::string(type_ == ColourType::Palette ? 1 : 2 * samplesAt(0, 0).size(), '\0'); }

    ColourType type_;
    int depth_;
    bool hasKey_;
    Png png_;
};

/// The classic view of a monster whose only image is `picture`: a file's bytes, or pixels.
template <class Picture>
Shot shotOfImageFile(const Picture& picture, std::string_view name = "odd.png") {
    Mod mod;
    mod.write(fmt::format("gfx/3DView/monsters/{}", name), picture);
    mod.define(fmt::format("<monster name='odd'><img_front>{}</img_front></monster>", name));
    return shoot(
        worldFrom("@.", {.with = "<group monster='odd' x='1' y='0' Dir='west' nbMonsters='2'/>"}, mod.content()),
        classicLens());
}

TEST(ImageKinds, APngOfEveryColourTypeAndDepthDrawsAsItsPixelsDo) {
    const std::vector<std::pair<ColourType, std::vector<int>>> kinds{{ColourType::Grey, {1, 2, 4, 8, 16}},
                                                                     {ColourType::Rgb, {8, 16}},
                                                                     {ColourType::Palette, {1, 2, 4, 8}},
                                                                     {ColourType::GreyAlpha, {8, 16}},
                                                                     {ColourType::RgbAlpha, {8, 16}}};
    for (const auto& [type, depths] : kinds) {
        const bool mayHaveKey = type < ColourType::GreyAlpha;
        for (const int depth : depths) {
            for (int variant = 0; variant < (mayHaveKey ? 4 : 2); ++variant) {
                const PngSample sample(type, depth, variant % 2 == 1, variant >= 2);
                EXPECT_TRUE(shotOfImageFile(sample.bytes()).frame == shotOfImageFile(sample.meant()).frame)
                    << "colour type " << static_cast<int>(type) << ", depth " << depth << ", variant " << variant;
            }
        }
    }
}

TEST(ImageKinds, BaselineProgressiveGreyAndCmykJpegsDraw) {
    // Each is 16x8, red on the left and blue on the right, or in the greys of those.
    for (const std::string_view kind : {"baseline", "progressive", "grey", "cmyk"}) {
        const Shot shot =
            shotOfImageFile(contentsOf(projectFolder() / fmt::format("tests/image/{}.jpg", kind)), "odd.JPG");
        const PixelRect area = shot.all("monster").back().rect;
        const auto expectAt = [&](int x, Rgba wanted) {
            const Rgba drawn = shot.frame.at(x, area.top + 4);
            EXPECT_LE(std::abs(drawn.r - wanted.r) + std::abs(drawn.g - wanted.g) + std::abs(drawn.b - wanted.b), 16)
                << kind;
        };
        expectAt(area.left + 1, kind == "grey" ? Rgba{76, 76, 76} : Rgba{255, 0, 0});
        expectAt(area.right - 2, kind == "grey" ? Rgba{29, 29, 29} : Rgba{0, 0, 255});
    }
}

}  // namespace
}  // namespace cresset
