#include "import/lv.hpp"

#include "base/files.hpp"
#include "content/level_file.hpp"
#include "image/decode.hpp"
#include "import/counterparts.hpp"
#include "import/game_root.hpp"
#include "xml/encoding.hpp"

namespace cresset::foreign {

namespace {

constexpr std::size_t lvFileLimit = 64 * mebibyte;
constexpr std::size_t headerNumbers = 7;
constexpr int airCode = 0;
constexpr int grassCode = 11;
constexpr int packSide = 5;  ///< Tiles.
constexpr int mostLives = 1000;

/// Plain text, for which problems have a line and a column all the same.
std::optional<xml::Source> loadText(const FileHandle& file, Problems& problems) {
    const Result<std::string> bytes = file.read(lvFileLimit);
    if (!bytes) {
        problems.error({file.path()}, bytes.error());
        return std::nullopt;
    }
    xml::Converted converted = xml::toUtf8(*bytes);
    xml::Source source(file.path(), std::move(converted.text), problems);
    if (converted.error.empty()) return source;
    source.report(Severity::Error, source.text().size(), converted.error);
    return std::nullopt;
}

/// `text` lies in the source.
xml::Value valueIn(const xml::Source& source, std::string_view name, std::string_view text) {
    return {source, name, text, static_cast<std::size_t>(text.data() - source.text().data())};
}

/// What stands between "<" and ">".
std::vector<std::string_view> entriesOfList(std::string_view text) {
    std::vector<std::string_view> entries;
    for (std::size_t open = text.find('<'); open != std::string_view::npos;) {
        const std::size_t end = text.find_first_of("<>", open + 1);
        if (end == std::string_view::npos) break;
        if (text[end] == '>') entries.push_back(trimmed(text.substr(open + 1, end - open - 1)));
        open = text.find('<', end);
    }
    return entries;
}

/// A wall has no holes, so what is clear in a tile takes the colour of the rest.
void fillClearPixels(Image& pack, PixelRect tile) {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t weight = 1;
    for (int y = tile.top; y < tile.bottom; ++y) {
        for (int x = tile.left; x < tile.right; ++x) {
            const Rgba pixel = pack.at(x, y);
            const std::uint64_t alpha = pixel.a;
            sums = {sums[0] + pixel.r * alpha, sums[1] + pixel.g * alpha, sums[2] + pixel.b * alpha};
            weight += alpha;
        }
    }
    for (int y = tile.top; y < tile.bottom; ++y) {
        for (int x = tile.left; x < tile.right; ++x) {
            Rgba& pixel = pack.at(x, y);
            const auto over = [&](std::uint64_t own, std::uint64_t sum) {
                return static_cast<std::uint8_t>((own * pixel.a + sum / weight * (255 - pixel.a)) / 255);
            };
            pixel = {over(pixel.r, sums[0]), over(pixel.g, sums[1]), over(pixel.b, sums[2])};
        }
    }
}

/// Cuts each tile of a texture pack once, for all the maps that use it.
class TexturePacks {
public:
    explicit TexturePacks(Import& into) : import_(into) {}

    struct Pack {
        std::string stem;
        Image picture;  ///< Empty if it can't be used.
        std::map<int, std::string> tiles;
    };

    Pack& find(const std::filesystem::path& map, const xml::Value& path) {
        const auto [known, isNew] = packs_.try_emplace(std::string(path.text()), Pack{stemOfPath(path.text())});
        if (!isNew) return known->second;
        const auto file = fileIn(gameRootOf(map, std::array{path.text()}), path.text());
        Result<Image> picture = file ? loadImage(*file) : failure("it isn't there");
        if (picture && std::min(picture->width(), picture->height()) < packSide) picture = failure("it is too small");
        if (picture) {
            known->second.picture = std::move(*picture);
        } else {
            path.warning(fmt::format("the default theme stands in for the texture pack {}: {}", inQuotes(path.text()),
                                     picture.error()));
        }
        return known->second;
    }

    /// The tens give the row, from 1, and the units the column, from 0. Both go round.
    std::string tileOf(Pack& pack, int code) {
        if (pack.picture.width() == 0) return {};
        const int row = (code / 10 + packSide - 1) % packSide;
        const int column = code % packSide;
        const int plainCode = (row + 1) * 10 + column;
        std::string& name = pack.tiles[plainCode];
        if (!name.empty()) return name;
        const auto [width, height] = pack.picture.size();
        const PixelRect tile{column * width / packSide, row * height / packSide, (column + 1) * width / packSide,
                             (row + 1) * height / packSide};
        fillClearPixels(pack.picture, tile);
        return name = import_.addPicture(fmt::format("{}_{}", pack.stem, plainCode), pack.picture, tile);
    }

private:
    Import& import_;
    std::map<std::string, Pack> packs_;
};

struct LvHeader {
    xml::Value pack;
    Size size;
    Cell white;
    Cell black;
    int lives = 1;
};

/// The pack's path may hold spaces, so the numbers are counted from the end.
std::optional<LvHeader> readLvHeader(const xml::Source& source, std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    if (words.size() <= headerNumbers) {
        valueIn(source, "the first line", line)
            .mustBe("a texture pack, the width and height, the white and the black start, and the lives");
        return std::nullopt;
    }
    constexpr std::array<std::string_view, headerNumbers> names{"the width", "the height", "white's x", "white's y",
                                                                "black's x", "black's y",  "the lives"};
    constexpr int most = 1'000'000;
    const std::span numbers = std::span(words).last(headerNumbers);
    std::array<int, headerNumbers> values{};
    for (std::size_t index = 0; index < headerNumbers; ++index) {
        const auto value = valueIn(source, names[index], numbers[index]).integer(-most, most);
        if (!value) return std::nullopt;
        values[index] = *value;
    }
    const std::string_view pack = trimmed(line.substr(0, numbers.front().data() - line.data()));
    return LvHeader{valueIn(source, "the texture pack", pack),
                    {values[0], values[1]},
                    {values[2], values[3]},
                    {values[4], values[5]},
                    values[6]};
}

/// -1 where a row is short. Empty after an error.
Grid<int> readLvBody(const xml::Source& source, std::span<const std::string_view> rows, Problems& problems) {
    std::size_t width = 0;
    for (const std::string_view row : rows) width = std::max(width, split(row).size());
    if (!checkMapSize(static_cast<double>(width), static_cast<double>(rows.size()), source.locate(0), problems))
        return {};
    Grid<int> codes(static_cast<int>(width), static_cast<int>(rows.size()), -1);
    for (int y = 0; y < codes.height(); ++y) {
        int x = 0;
        for (const std::string_view word : split(rows[y])) {
            const auto code = valueIn(source, "a tile", word).integer(0);
            if (!code) return {};
            codes[{x++, y}] = *code;
        }
        if (x == codes.width()) continue;
        valueIn(source, "a row", rows[y])
            .warning(fmt::format("this row has {} of {} tiles; the rest is rock", x, width));
    }
    return codes;
}

void buildLvGround(Sketch& sketch, const Grid<int>& codes, TexturePacks::Pack& pack, TexturePacks& packs,
                   const Content& content) {
    const Theme& theme = themeOf(content, formatNamed(content, "lv"), sketch);
    std::map<int, sketch::Ground> grounds{
        {-1, {false}},
        {airCode, {true}},
        {grassCode, {true, sketch.coveringFor({lookFor(content, theme, "grass", Role::Floor)})}}};
    sketch.ground.reset(codes.width(), codes.height());
    codes.forEachCell([&](Cell cell) {
        const auto [known, isNew] = grounds.try_emplace(codes[cell]);
        if (isNew) known->second = {false, sketch.coveringFor({.image = packs.tileOf(pack, codes[cell])})};
        sketch.ground[cell] = known->second;
    });
}

/// All but its stem. None after an error.
std::optional<Sketch> sketchOfLv(const FileHandle& file, TexturePacks& packs, Import& into, Problems& problems) {
    const std::optional<xml::Source> source = loadText(file, problems);
    if (!source) return std::nullopt;
    const std::vector<std::string_view> lines = split(source->text(), "\n");
    const auto header = readLvHeader(*source, lines.empty() ? std::string_view(source->text()) : lines.front());
    if (!header) return std::nullopt;
    const Grid<int> codes = readLvBody(*source, std::span(lines).subspan(1), problems);
    if (codes.width() == 0) return std::nullopt;

    Sketch sketch{.origin = header->pack.location()};
    if (header->size != Size{codes.width(), codes.height()}) {
        header->pack.warning(fmt::format("the first line says {}x{} tiles, but the rows make {}x{}, which counts",
                                         header->size.width, header->size.height, codes.width(), codes.height()));
    }
    buildLvGround(sketch, codes, packs.find(file.path(), header->pack), packs, into.content);
    if (!checkOpenCell(sketch, problems)) return std::nullopt;
    sketch.start = spotOf(header->white);
    sketch.places = {{sketch.origin, "white", spotOf(header->white)}, {sketch.origin, "black", spotOf(header->black)}};
    const int lives = std::clamp(header->lives, 1, mostLives);
    if (lives != header->lives) into.notes.approximated(sketch.origin, "the lives are from 1 to 1000");
    if (lives > 1) sketch.verbatim.push_back(Tag{"lives"}.set("count", lives));
    return sketch;
}

void joinAsCampaign(std::vector<Sketch>& sketches) {
    for (std::size_t index = 0; index < sketches.size(); ++index) {
        Sketch& sketch = sketches[index];
        sketch.goal = "Reach the black start.";
        sketch.places.back().mustBeReachable = true;
        sketch.exits.push_back({sketch.origin, "black", index + 1 < sketches.size() ? sketches[index + 1].stem : ""});
    }
}

}  // namespace

bool isLv(const Probe& probe) {
    const std::string text = xml::toUtf8(probe.head).text;
    const std::vector<std::string_view> lines = split(text, "\r\n");
    if (lines.empty() || lines.front().find_first_of(std::string_view("<{\0", 3)) != std::string_view::npos)
        return false;
    const std::vector<std::string_view> words = split(lines.front());
    const auto isNumber = [](std::string_view word) { return parseNumber<double>(word).has_value(); };
    const auto numbers =
        static_cast<std::size_t>(std::find_if_not(words.rbegin(), words.rend(), isNumber) - words.rbegin());
    if (numbers == words.size()) return false;
    // With a picture's name in it, a first line that is faulty still gets a message about that.
    return numbers >= headerNumbers || (numbers > 0 && lowered(lines.front()).find(".png ") != std::string::npos);
}

void readLv(Import& into) {
    TexturePacks packs(into);
    std::optional<Sketch> sketch = sketchOfLv(into.probe.file, packs, into, into.problems);
    if (!sketch) return;
    sketch->stem = into.claimStem({});
    into.sketches.push_back(std::move(*sketch));
}

bool isLevelList(const Probe& probe) {
    const std::string text = xml::toUtf8(probe.head).text;
    const std::vector<std::string_view> entries = entriesOfList(text);
    return !probe.head.starts_with("PK\3\4") && !entries.empty() && lowered(entries.front()).ends_with(".lv");
}

void readLevelList(Import& into) {
    const std::optional<xml::Source> source = loadText(into.probe.file, into.problems);
    if (!source) return;
    const std::vector<std::string_view> entries = entriesOfList(source->text());
    if (entries.size() > levelCountLimit) {
        return into.problems.error({into.probe.file},
                                   fmt::format("{} levels are past the limit of {}", entries.size(), levelCountLimit));
    }
    const FileTree folder = gameRootOf(into.probe.file, {});
    TexturePacks packs(into);
    for (const std::string_view entry : entries) {
        Problems inLevel;
        const auto file = fileIn(folder, entry);
        std::optional<Sketch> sketch = file ? sketchOfLv(*file, packs, into, inLevel) : std::nullopt;
        passOnAsWarnings(inLevel, into.problems);
        if (!sketch) {
            valueIn(*source, "an entry", entry)
                .warning(
                    fmt::format("{} is skipped, as it {}", inQuotes(entry), file ? "can't be read" : "isn't there"));
            continue;
        }
        sketch->name = stemOfPath(entry);
        sketch->stem = into.claimStem(sketch->name);
        into.sketches.push_back(std::move(*sketch));
    }
    joinAsCampaign(into.sketches);
}

}  // namespace cresset::foreign
