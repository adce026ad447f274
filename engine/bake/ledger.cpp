#include "bake/ledger.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <zlib.h>

#include "bake/recipe_file.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset::bake {
namespace {

constexpr std::string_view ledgerHeading = "cresset bake, format 1: model, its checksum, picture, its checksum";
/// Goes up when the baker changes how pictures look, so that all are baked again.
constexpr int bakerVersion = 1;
constexpr std::size_t checksummedLimit = 64 * mebibyte;

std::string crcOf(std::string_view bytes) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void spellOut(const xml::Element& element, std::string& text) {
    text += fmt::format("<{}", lowered(element.name()));
    for (const xml::Value& attribute : element.attributes()) {
        if (attribute.name().starts_with("xmlns") || attribute.name().starts_with("xsi:")) continue;
        text += fmt::format(" {}=\"{}\"", lowered(attribute.name()), fmt::join(split(attribute.text()), " "));
    }
    for (const xml::Element& child : element.children()) spellOut(child, text);
    text += '>';
}

}  // namespace

std::vector<LedgerLine> readLedger(const std::filesystem::path& folder) {
    const std::string text = readFile(folder / ledgerName, checksummedLimit).value_or("");
    const std::vector<std::string_view> rows = split(text, "\n");
    if (rows.empty() || rows.front() != ledgerHeading) return {};
    std::vector<LedgerLine> lines;
    for (const std::string_view row : rows) {
        const std::vector<std::string_view> words = split(row, "\t");
        if (words.size() != 4 || words[2].find('/') != std::string_view::npos) continue;
        lines.push_back({std::string(words[0]), std::string(words[1]), std::string(words[2]), std::string(words[3])});
    }
    return lines;
}

Result<void> writeLedger(const std::filesystem::path& folder, std::vector<LedgerLine> lines) {
    std::ranges::sort(lines);
    std::string text = fmt::format("{}\n", ledgerHeading);
    for (const LedgerLine& line : lines) {
        text += fmt::format("{}\t{}\t{}\t{}\n", line.model, line.recipeChecksum, line.picture, line.pictureChecksum);
    }
    return writeFile(folder / ledgerName, text);
}

std::string fileChecksumOf(const std::filesystem::path& file) {
    const Result<std::string> bytes = readFile(file, checksummedLimit);
    return bytes ? crcOf(*bytes) : "";
}

std::string recipeChecksumOf(const std::filesystem::path& model, BakeQuality quality) {
    Problems problems;
    const auto document = xml::Document::load(model, problems);
    if (!document) return "";
    std::string text = fmt::format("{} {}", bakerVersion, static_cast<int>(quality));
    spellOut(document->root(), text);
    if (const xml::Value name = document->root()["library"]) {
        const auto file = libraryFile(name);
        const auto library = file ? xml::Document::load(*file, problems) : std::nullopt;
        if (!library) return "";
        spellOut(library->root(), text);
    }
    return crcOf(text);
}

}  // namespace cresset::bake
