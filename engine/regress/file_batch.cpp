#include "regress/file_batch.hpp"

#include <unistd.h>

#include "base/files.hpp"

namespace cresset::regress {

namespace fs = std::filesystem;

namespace {

Result<void> writeDraft(const PendingFile& file, const fs::path& draft) {
    if (isFolder(file.path)) return failure("can't write it: a folder has its name");
    std::error_code ignored;
    fs::remove(draft, ignored);
    return writeFile(draft, file.bytes);
}

}  // namespace

bool writeTogether(const std::vector<PendingFile>& files, Problems& problems) {
    const auto draftOf = [&](std::size_t i) {
        return files[i].path.parent_path() / fmt::format(".cresset-{}-{}.tmp", gettid(), i);
    };
    const std::size_t errorsBefore = problems.errorCount();
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (const auto written = writeDraft(files[i], draftOf(i)); !written) {
            problems.error({files[i].path}, written.error());
        }
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::error_code error;
        if (problems.errorCount() == errorsBefore) fs::rename(draftOf(i), files[i].path, error);
        if (error) problems.error({files[i].path}, "can't write it: " + error.message());
        fs::remove(draftOf(i), error);
    }
    return problems.errorCount() == errorsBefore;
}

}  // namespace cresset::regress
