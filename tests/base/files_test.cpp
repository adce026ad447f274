#include "base/files.hpp"

#include <csignal>
#include <iterator>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error();
}

std::ptrdiff_t entriesIn(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

/// While it lasts, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usualLimit_);
        const rlimit tiny{4, usualLimit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usualLimit_);
        std::signal(SIGXFSZ, usualHandler_);
    }

private:
    void (*usualHandler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
    rlimit usualLimit_{};
};

class Files : public testing::Test {
protected:
    Scratch scratch;
};

TEST_F(Files, BytesComeBackUnchangedFromANewFolderWithAccents) {
    const std::string bytes("a\0\r\n\xff", 5);
    ASSERT_TRUE(writeFile(scratch / "Mes créations/地図/épée.bin", bytes));
    EXPECT_EQ(readFile(scratch / "Mes créations/地図/épée.bin", mebibyte), bytes);
}

TEST_F(Files, AFileMayReachTheLimitButNotPassIt) {
    const fs::path file = scratch.write("large", std::string(mebibyte, 'x'));
    EXPECT_TRUE(readFile(file, mebibyte));
    fs::resize_file(file, mebibyte + 1);
    EXPECT_EQ(errorOf(readFile(file, mebibyte)), "the file is larger than the limit of 1 MiB");
}

TEST_F(Files, OnlyARegularFileIsRead) {
    ASSERT_EQ(mkfifo((scratch / "pipe").c_str(), S_IRWXU), 0);
    EXPECT_FALSE(readFile(scratch / "pipe", mebibyte));
    EXPECT_EQ(errorOf(readFile(scratch / "absent", mebibyte)), "can't read it: No such file or directory");
    EXPECT_EQ(errorOf(readFile(scratch.path(), mebibyte)), "can't read it: Is a directory");
}

TEST_F(Files, AWriteReplacesAllOfTheOldFileAndKeepsItsPermissions) {
    const fs::path file = scratch.write("save", "a long old save");
    constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, ownerOnly);
    ASSERT_TRUE(writeFile(file, "new"));
    EXPECT_EQ(contentsOf(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), ownerOnly);
    EXPECT_EQ(entriesIn(scratch.path()), 1);
}

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOldFileAndNoLitter) {
    const fs::path file = scratch.write("save", "old");
    const Result<void> written = [&] {
        const FullDisk fullDisk;
        return writeFile(file, "far more than fits");
    }();
    EXPECT_EQ(errorOf(written), "can't write it: File too large");
    EXPECT_EQ(contentsOf(file), "old");
    EXPECT_EQ(entriesIn(scratch.path()), 1);
}

TEST_F(Files, AFileAndAFolderNeverReplaceEachOther) {
    scratch.write("folder/file", "kept");
    EXPECT_EQ(errorOf(writeFile(scratch / "folder", "x")), "can't write it: Is a directory");
    EXPECT_EQ(errorOf(writeFile(scratch / "folder/file/inner", "x")), "can't write it: Not a directory");
    EXPECT_EQ(contentsOf(scratch / "folder/file"), "kept");
}

TEST_F(Files, AWriteGoesThroughALinkAndLeavesItALink) {
    fs::create_symlink("target", scratch / "link");
    for (const char* bytes : {"makes the target", "replaces it"}) {
        ASSERT_TRUE(writeFile(scratch / "link", bytes));
        EXPECT_TRUE(fs::is_symlink(scratch / "link"));
        EXPECT_EQ(contentsOf(scratch / "target"), bytes);
    }
}

TEST_F(Files, APipeIsWrittenToAndNotReplaced) {
    const fs::path pipe = scratch / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_TRUE(writeFile(pipe, "hello"));
    std::string received(5, ' ');
    EXPECT_EQ(read(reader, received.data(), received.size()), 5);
    EXPECT_EQ(received, "hello");
    close(reader);
}

TEST_F(Files, APathThatTheSystemRefusesIsNeitherFileNorFolder) {
    const fs::path tooLong = scratch / std::string(5000, 'x');
    EXPECT_FALSE(isFile(tooLong) || isFolder(tooLong));
    EXPECT_TRUE(isFile(scratch.write("file", "")) && isFolder(scratch.path()));
    EXPECT_FALSE(isFolder(scratch / "file") || isFile(scratch.path()));
}

TEST_F(Files, APathFromWindowsIsUnderstood) {
    EXPECT_EQ(pathFromText(R"(.\rats\old\..\géant.png)").string(), "rats/géant.png");
}

TEST_F(Files, APathLeadsOutIfItIsAbsoluteOrClimbsPastItsStart) {
    for (const char* text : {"/a", "..", R"(a\..\..\b)"}) EXPECT_TRUE(leadsOut(pathFromText(text))) << text;
    for (const char* text : {"", "a/../b", "..a"}) EXPECT_FALSE(leadsOut(pathFromText(text))) << text;
}

TEST_F(Files, AFolderHasItsOwnNameHoweverItsPathEnds) {
    for (const char* path : {"mods/rats", "mods/rats/", "rats/.", "rats/maps/.."})
        EXPECT_EQ(ownNameOf(path), "rats") << path;
}

}  // namespace
}  // namespace cresset
