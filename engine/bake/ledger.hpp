// The file `.baked` in a folder of pictures, which says what each was baked from.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "bake/bake.hpp"

namespace cresset::bake {

inline constexpr std::string_view ledgerName = ".baked";

struct LedgerLine {
    std::string model;  ///< The stem of its file.
    std::string recipeChecksum;
    std::string picture;  ///< A file's name.
    std::string pictureChecksum;

    friend auto operator<=>(const LedgerLine&, const LedgerLine&) = default;
};

/// Empty for a ledger that is missing, damaged or newer, which only costs a bake.
std::vector<LedgerLine> readLedger(const std::filesystem::path& folder);
Result<void> writeLedger(const std::filesystem::path& folder, std::vector<LedgerLine> lines);

/// Empty if the file can't be read.
std::string fileChecksumOf(const std::filesystem::path& file);

/// A checksum of all that decides a model's pictures. Comments, layout and encoding don't count, so it is the same in
/// every checkout. Empty if the model can't be read.
std::string recipeChecksumOf(const std::filesystem::path& model, BakeQuality quality);

}  // namespace cresset::bake
