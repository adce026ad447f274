// Browsing for a map of any format, and choosing one of its levels.
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"
#include "import/open_map.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {

namespace fs = std::filesystem;

namespace {

constexpr int shownEntryCount = 10;
constexpr std::size_t typedPathLimit = 1000;

fs::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && isFolder(home) ? home : "/";
}

void refuseMap(Shell& shell, const Problems& problems) {
    constexpr std::size_t shownLimit = 3;
    std::vector<Problem> errors = problems.sorted();
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    std::string words;
    for (std::size_t index = 0; index < std::min(errors.size(), shownLimit); ++index)
        words += (index > 0 ? "\n" : "") + shortLineOf(errors[index]);
    if (errors.size() > shownLimit) words += fmt::format("\nand {} more", errors.size() - shownLimit);
    shell.pages.open(questionPage("This map can't be opened", std::move(words)));
}

void playMap(Shell& shell, const fs::path& file, std::string level) {
    const NewGame wanted{.map = file,
                         .seed = shell.newGame.seed,
                         .difficulty = shell.settings.difficulty,
                         .isExploring = shell.exploresMaps,
                         .choice = {std::move(level)}};
    Problems problems;
    std::optional<Playthrough> played = startPlaythrough(*shell.content, wanted, problems);
    if (!played) return refuseMap(shell, problems);
    const Result<void> adopted = shell.session.adopt(std::move(*played));
    if (!adopted) return shell.pages.open(questionPage("This map can't be opened", adopted.error()));
    shell.enterGame();
    if (const std::size_t count = problems.sorted().size(); count > 0)
        shell.game()->say(fmt::format("This map has {}, which “cresset check” lists.", counted(count, "warning")));
}

void paintFolderSign(Canvas& canvas, Spot at) {
    canvas.fill({at.x - 12, at.y - 10, 11, 8}, lit(ink::brass, 0.8F), 2);
    canvas.fill({at.x - 12, at.y - 7, 24, 16}, lit(ink::brass, 0.8F), 2);
    canvas.gradient({at.x - 12, at.y - 4, 24, 13}, ink::gold, ink::brass, 2);
}

/// A sheet that is folded in three.
void paintMapSign(Canvas& canvas, Spot at) {
    for (const float fold : {-1.0F, 0.0F, 1.0F}) {
        const float lean = fold == 0 ? 1.5F : -1.5F;
        const Spot left = at + Spot{fold * 7.5F - 3.75F, -lean};
        const Spot right = at + Spot{fold * 7.5F + 3.75F, lean};
        canvas.polygon({left - Spot{0, 8}, right - Spot{0, 8}, right + Spot{0, 8}, left + Spot{0, 8}},
                       fold == 0 ? ink::muted : ink::parchment);
    }
    canvas.disc(at + Spot{6, -1}, 2, ink::blood);
}

struct BrowserEntry {
    bool isFile = true;
    std::string name;
};

std::string boxNameOf(const BrowserEntry& entry) { return "Entry " + entry.name; }

/// Gives the one that was pressed, if any. The keys for tabs go a page at a time.
const BrowserEntry* entryList(Ui& ui, const std::vector<BrowserEntry>& entries, const Rect& rect) {
    const auto count = static_cast<int>(entries.size());
    const int leap = pageStep(ui) * shownEntryCount;
    if (leap != 0 && count > 0) {
        const auto from = static_cast<int>(std::ranges::find(entries, ui.focused(), boxNameOf) - entries.begin());
        const int to = std::clamp(from % count + leap, 0, count - 1);
        ui.scrollTo("Entries", to);
        ui.focus(boxNameOf(entries[to]));
    }
    paintPanel(ui.canvas, rect, Panel::Well);
    const BrowserEntry* pressed = nullptr;
    ui.list("Entries", rect.inset(6), count, (rect.height - 12) / shownEntryCount, [&](int index, Rect row) {
        const BrowserEntry& entry = entries[index];
        const Touch touch = ui.box(boxNameOf(entry), row);
        if (touch.isPressed) pressed = &entry;
        if (touch.isFocused) {
            paintPanel(ui.canvas, row.inset(1), Panel::HotIron);
            paintFocus(ui.canvas, row.inset(1));
        } else if (index % 2 == 1) {
            ui.canvas.fill(row, faded(ink::parchment, 0.035F));
        }
        (entry.isFile ? paintMapSign : paintFolderSign)(ui.canvas, row.cutLeft(52).middle());
        ui.canvas.text(entry.name, row.inset(2, 0), {20, entry.isFile ? ink::parchment : ink::gold});
    });
    return pressed;
}

class LevelChoicePage final : public Page {
public:
    LevelChoicePage(fs::path file, const std::vector<std::string>& names) : file_(std::move(file)) {
        for (const std::string& name : names) levels_.push_back({.name = name});
    }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Choose a level", {720, 600});
        if (page.isClosed) return shell.pages.close();
        ui.canvas.text(file_.filename().native(), page.body.cutTop(28, 10), {19, ink::muted, Align::Centre});
        if (const BrowserEntry* level = entryList(ui, levels_, page.body)) playMap(shell, file_, level->name);
    }

private:
    fs::path file_;
    std::vector<BrowserEntry> levels_;
};

void openMapFile(Shell& shell, const fs::path& file) {
    if (isSaveFile(file)) return shell.load(file);
    Problems problems;
    const std::vector<std::string> levels = levelNamesIn(*shell.content, file, problems);
    if (problems.hasErrors()) return refuseMap(shell, problems);
    if (levels.size() <= 1) return playMap(shell, file, {});
    shell.pages.open(std::make_unique<LevelChoicePage>(file, levels));
}

/// A map is known by what it holds, so only pictures and sounds, which lie thick round maps, are left out by name.
Result<std::vector<BrowserEntry>> entriesToBrowse(const fs::path& folder) {
    constexpr auto neverMaps =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".wav", ".ogg", ".mp3"});
    std::vector<BrowserEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        const bool mayBeMap = isFile(path) && std::ranges::count(neverMaps, lowered(path.extension().native())) == 0;
        if ((mayBeMap || isFolder(path)) && !path.filename().native().starts_with('.'))
            entries.push_back({mayBeMap, path.filename()});
    }
    if (error) return failure("This folder can't be read: {}", error.message());
    std::ranges::sort(entries, {}, [](const BrowserEntry& it) { return std::pair(it.isFile, lowered(it.name)); });
    return entries;
}

class MapBrowserPage final : public Page {
public:
    void refresh(Shell& shell) override {
        if (!typed_.empty()) return;
        std::error_code ignored;
        const fs::path first = isFolder(shell.mapFolder) ? shell.mapFolder : fs::current_path(ignored);
        enter(shell, first.has_relative_path() ? first : homeFolder());
    }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Open a map", {980, 680});
        if (page.isClosed) return shell.pages.close();
        Rect top = page.body.cutTop(42, 10);
        const Rect about = page.body.cutBottom(24, 4);
        Rect foot = page.body.cutBottom(44, 10);

        const bool goesUp = button(ui, "Up", top.cutLeft(80, 8)) || (ui.pressed(Nav::Erase) && ui.focused() != "Path");
        const bool goesHome = button(ui, "Home", top.cutLeft(96, 8));
        const bool isTyped = textField(ui, "Path", top, typed_, typedPathLimit);
        const BrowserEntry* pressed = entryList(ui, entries_, page.body);
        if (entries_.empty()) ui.canvas.text(excuse_, page.body, {21, ink::muted, Align::Centre});
        const bool opensFolder = button(ui, "Open this folder", foot.cutRight(230, 30), {.isEnabled = isFolderAMap_});
        toggle(ui, "Explore", foot.cutLeft(380), shell.exploresMaps);
        ui.canvas.text(ui.focused() == "Explore"
                           ? "For a game master: full light, still monsters, and every door opens."
                           : "Cresset, Encounter+, Warlock's Gauntlet, TileMap and .lv maps open.",
                       about, {18, ink::muted, Align::Centre});

        if (goesUp) enter(shell, shell.mapFolder.parent_path(), shell.mapFolder.filename());
        if (goesHome) enter(shell, homeFolder());
        if (opensFolder) openMapFile(shell, shell.mapFolder);
        if (isTyped) follow(shell, typedPath(shell));
        if (pressed != nullptr) follow(shell, shell.mapFolder / pressed->name);
    }

private:
    fs::path typedPath(const Shell& shell) const {
        const std::string_view text = trimmed(typed_);
        return text.starts_with("~/") ? homeFolder() / text.substr(2) : shell.mapFolder / text;
    }

    void follow(Shell& shell, const fs::path& path) {
        if (isFolder(path)) return enter(shell, path);
        openMapFile(shell, path);
    }

    /// `from` is the entry that is to have the focus, if it isn't the first.
    void enter(Shell& shell, const fs::path& folder, const std::string& from = {}) {
        shell.mapFolder = (folder / "").lexically_normal().parent_path();
        typed_ = (shell.mapFolder / "").native();
        const Result<std::vector<BrowserEntry>> listed = entriesToBrowse(shell.mapFolder);
        entries_ = listed.value_or(std::vector<BrowserEntry>());
        excuse_ = listed ? "There are no maps in this folder." : listed.error();
        Problems ignored;
        isFolderAMap_ = !levelNamesIn(*shell.content, shell.mapFolder, ignored).empty();

        auto focus = std::ranges::find(entries_, from, &BrowserEntry::name);
        if (focus == entries_.end()) focus = entries_.begin();
        state.topRows["Entries"] = static_cast<int>(focus - entries_.begin()) - shownEntryCount / 2;
        state.focus = entries_.empty() ? "Up" : boxNameOf(*focus);
    }

    std::string typed_;
    std::vector<BrowserEntry> entries_;
    std::string excuse_;  ///< For there being none.
    bool isFolderAMap_ = false;
};

}  // namespace

std::unique_ptr<Page> mapBrowserPage() { return std::make_unique<MapBrowserPage>(); }

}  // namespace cresset::ui
