#include "archive/zip.hpp"

#include <array>
#include <fstream>
#include <mutex>
#include <set>

#include <zip.h>

#include "base/text.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

/// Shared by the handles of its members. libzip allows one thread at a time in an archive.
class OpenZip {
public:
    OpenZip(zip_t* archive, ArchiveLimits limits) : archive_(archive, zip_discard), limits_(limits) {}

    Result<std::string> read(zip_uint64_t index, std::size_t limit, std::size_t wanted) {
        const std::scoped_lock lock(mutex_);
        zip_stat_t stat;
        if (zip_stat_index(archive_.get(), index, 0, &stat) != 0) return refusal();
        return checkFileSize(stat.size, limit).and_then([&] { return count(index, stat.size); }).and_then([&] {
            if (wanted < stat.size) return unpack(index, wanted, false);
            return lastIndex_ == index ? last_ : remembered(index, unpack(index, stat.size, true));
        });
    }

    /// For a member that will be read, so that too many of them are refused before any is unpacked.
    Result<void> expect(zip_uint64_t index) {
        zip_stat_t stat;
        if (zip_stat_index(archive_.get(), index, 0, &stat) != 0 || stat.size > limits_.member) return {};
        return count(index, stat.size);
    }

private:
    tl::unexpected<std::string> refusal() const {
        zip_error_t* error = zip_get_error(archive_.get());
        if (zip_error_code_zip(error) == ZIP_ER_NOPASSWD) return failure("can't unpack it: it needs a password");
        return failure("can't unpack it: {}", lowered(zip_error_strerror(error)));
    }

    /// A large picture is read for its hash, and soon again for its pixels.
    Result<std::string> remembered(zip_uint64_t index, Result<std::string> bytes) {
        constexpr std::size_t least = mebibyte;
        constexpr std::size_t most = 32 * mebibyte;
        if (bytes && bytes->size() >= least && bytes->size() <= most) {
            lastIndex_ = index;
            last_ = bytes;
        }
        return bytes;
    }

    Result<void> count(zip_uint64_t index, std::size_t size) {
        if (counted_.contains(index)) return {};
        if (size > limits_.member) return failure("it unpacks past the limit of {} MiB", limits_.member / mebibyte);
        if (total_ + size > limits_.total) {
            return failure("the archive unpacks past the limit of {} MiB in all", limits_.total / mebibyte);
        }
        counted_.insert(index);
        total_ += size;
        return {};
    }

    /// Stops one byte past the stated size, which may be a lie.
    Result<std::string> unpack(zip_uint64_t index, std::size_t size, bool isWhole) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen_index(archive_.get(), index, 0),
                                                                        zip_fclose);
        if (!member) return refusal();
        std::string bytes(size, '\0');
        char beyond = 0;  // The checksum is tested only on reading past the end.
        if (std::cmp_not_equal(zip_fread(member.get(), bytes.data(), size), size) ||
            (isWhole && zip_fread(member.get(), &beyond, 1) != 0)) {
            return failure("can't unpack it: the archive is damaged");
        }
        return bytes;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_;
    ArchiveLimits limits_;
    std::mutex mutex_;
    std::set<zip_uint64_t> counted_;
    std::size_t total_ = 0;
    std::optional<zip_uint64_t> lastIndex_;
    Result<std::string> last_;
};

tl::unexpected<std::string> whyZipWontOpen(const fs::path& file, int code) {
    if (code == ZIP_ER_OPEN) return failure("can't read it");
    if (code == ZIP_ER_MULTIDISK) return failure("the archive is one part of several; pack it as a single file");
    return isZip(file) ? failure("the archive is cut short or damaged") : failure("this is no zip archive");
}

}  // namespace

bool isZip(const fs::path& file) {
    std::array<char, 4> start{};
    if (!isFile(file) || !std::ifstream(file, std::ios::binary).read(start.data(), start.size())) return false;
    const std::string_view signature(start.data(), start.size());
    return signature == "PK\3\4" || signature == "PK\5\6";  // a member, or the end of an empty archive
}

Result<FileTree> openZip(const fs::path& file, ArchiveLimits limits) {
    if (!isFile(file)) return failure("no such file");
    int code = 0;
    zip_t* archive = zip_open(file.c_str(), ZIP_RDONLY, &code);
    if (archive == nullptr) return whyZipWontOpen(file, code);
    const auto shared = std::make_shared<OpenZip>(archive, limits);

    FileTree::Members members;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive, 0)); ++index) {
        const char* written = zip_get_name(archive, index, 0);
        if (written == nullptr) return whyZipWontOpen(file, ZIP_ER_INCONS);
        const fs::path name = pathFromText(written);
        if (name.empty() || name == "/") continue;
        if (leadsOut(name)) {
            return failure("the member {} leads out of the archive", inQuotes(written));
        }
        if (!name.has_filename() || name == "." || *name.begin() == "__MACOSX") continue;
        if (sameWord(name.extension().native(), ".xml")) {
            if (const Result<void> fits = shared->expect(index); !fits) return tl::unexpected(fits.error());
        }
        members[name] = {file / name, std::bind_front(&OpenZip::read, shared, index)};
    }
    return FileTree(file, std::move(members));
}

}  // namespace cresset
