// Saving that is cut short: by a kill, a full disk or a folder that can't be written.
#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "saves/save_folder.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

constexpr std::array saveKinds{SaveKind::Quick, SaveKind::Auto, SaveKind::Named};

class InterruptedSaves : public testing::Test {
protected:
    InterruptedSaves() {
        for (const SaveKind kind : saveKinds) save(kind).value();
    }

    Result<fs::path> save(SaveKind kind) {
        return saveInFolder(saves, kind, game, {"mine", {}, now += std::chrono::seconds(1)});
    }

    /// Each kind of save is still there, and every one that is listed loads.
    void expectAllSound() const {
        const std::vector<SaveEntry> entries = savesIn(saves);
        for (const SaveKind kind : saveKinds) EXPECT_THAT(entries, Contains(testing::Field(&SaveEntry::kind, kind)));
        for (const SaveEntry& entry : entries) {
            Problems found;
            EXPECT_TRUE(loadSave(frozenContent(), entry.file, found)) << linesOf(found);
        }
    }

    /// In a process that `hinder` has changed, every kind of save must fail and name the cause.
    template <class Hinder>
    void expectRefused(const Hinder& hinder, std::errc cause) {
        const pid_t child = fork();
        if (child == 0) {
            const auto isRefused = [&](SaveKind kind) {
                const Result<fs::path> saved = save(kind);
                return !saved && saved.error().ends_with(std::make_error_code(cause).message());
            };
            _exit(hinder() && std::ranges::all_of(saveKinds, isRefused) ? 0 : 1);
        }
        int status = -1;
        waitpid(child, &status, 0);
        EXPECT_EQ(status, 0);
        expectAllSound();
        for (const auto& entry : fs::directory_iterator(saves)) EXPECT_NE(entry.path().extension(), ".tmp");
    }

    Scratch scratch;
    fs::path saves = scratch / "saves";
    Problems problems;
    Playthrough game = startPlaythrough(frozenContent(), {}, problems).value();
    SaveTime now;
};

TEST_F(InterruptedSaves, AKillAtAnyMomentLeavesEverySaveSound) {
    constexpr int longestWait = 20'000;  // microseconds: several saves
    Random dice{1};
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        const pid_t child = fork();
        ASSERT_NE(child, -1);
        if (child == 0) {
            std::size_t turn = round;
            while (save(saveKinds[turn % saveKinds.size()])) ++turn;
            _exit(1);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, longestWait)));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status));
        expectAllSound();
    }
    EXPECT_TRUE(previousSave(saves / "quick.save")) << "no save was ever replaced";
}

TEST_F(InterruptedSaves, AWriteThatRunsOutOfRoomIsToldAndLosesNothing) {
    const auto capFiles = [] {
        const rlimit cap{500, 500};
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &cap) == 0;
    };
    expectRefused(capFiles, std::errc::file_too_large);
}

TEST_F(InterruptedSaves, AReadOnlyFolderIsToldAndLosesNothing) {
    constexpr uid_t nobody = 65534;
    constexpr auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    fs::permissions(saves, writing, fs::perm_options::remove);
    // Root may write anywhere.
    expectRefused([] { return geteuid() != 0 || setuid(nobody) == 0; }, std::errc::permission_denied);
    fs::permissions(saves, fs::perms::owner_write, fs::perm_options::add);
}

}  // namespace
}  // namespace cresset
