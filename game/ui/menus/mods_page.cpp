// The mods in the player's own folder, to switch on and off and to put in order.
#include <fmt/format.h>

#include "content/mod/installed.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr int shownModCount = 7;

void paintTickBox(Canvas& canvas, const Rect& rect, bool isTicked) {
    paintPanel(canvas, rect, Panel::Well);
    if (!isTicked) return;
    const Spot foot = rect.middle() + Spot{-2, 6};
    canvas.glow(rect.inset(-6), faded(ink::ember, 0.35F));
    canvas.line(foot + Spot{-6, -6}, foot, ink::gold, 3.5F);
    canvas.line(foot, foot + Spot{10, -13}, ink::gold, 3.5F);
}

/// One that can do nothing keeps its box, so that the focus stays on it when a mod has reached an end.
bool arrowButton(Ui& ui, std::string_view name, const Rect& rect, float way, bool isUseful) {
    const Touch touch = ui.box(name, rect);
    paintPanel(ui.canvas, rect, touch.isFocused ? Panel::HotIron : Panel::Iron, isUseful ? 1 : 0.45F);
    if (touch.isFocused) paintFocus(ui.canvas, rect);
    paintArrow(ui.canvas, rect.middle(), {0, 8 * way}, isUseful ? ink::gold : ink::dim);
    return touch.isPressed && isUseful;
}

class ModsPage final : public Page {
public:
    void refresh(Shell& shell) override {
        const std::vector<std::string>& on = shell.settings.mods;
        mods_ = modsInstalledIn(shell.modFolder, shell.content->mods.tree(0));
        for (const std::string& file : on) {
            if (std::ranges::count(mods_, file, &InstalledMod::file) > 0) continue;
            mods_.push_back({file, {.title = file}, {{Severity::Error, {}, "It is no longer in the folder."}}});
        }
        std::ranges::stable_sort(mods_, {}, [&](const InstalledMod& mod) { return std::ranges::find(on, mod.file); });
    }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Mods", {1120, 660});
        if (page.isClosed) return shell.pages.close();
        Rect foot = page.body.cutBottom(40, 12);
        const Rect again = foot.cutRight(170, 12);
        paintPanel(ui.canvas, foot, Panel::Well);
        ui.canvas.text(advice(ui.focused(), shell), foot.inset(12, 0), {18, ink::muted, Align::Centre});
        if (mods_.empty()) {
            paintEmpty(ui.canvas, shell, page.body);
        } else {
            runList(ui, shell, page.body);
        }
        if (button(ui, "Look again", again)) refresh(shell);
    }

private:
    static void paintEmpty(Canvas& canvas, const Shell& shell, const Rect& body) {
        Rect rest = Rect::around(body.middle(), 760, 210);
        paintPanel(canvas, rest, Panel::Parchment);
        rest = rest.inset(30, 24);
        const TextStyle style{.size = 22, .colour = ink::sepia, .align = Align::Centre, .hasShadow = false};
        canvas.text("There are no mods yet", rest.cutTop(40, 6),
                    {27, {128, 40, 20}, Align::Centre, Weight::Bold, 0, false});
        canvas.paragraph("Put each one, as a folder or a zip, in\n" + shell.modFolder.string(), rest, style);
    }

    static bool isOn(const Shell& shell, const InstalledMod& mod) {
        return std::ranges::count(shell.settings.mods, mod.file) > 0;
    }

    static const std::vector<Problem>& problemsOf(const Shell& shell, const InstalledMod& mod) {
        const auto leftOut = shell.bulletin.leftOutMods.find(mod.file);
        const bool isLeftOut = isOn(shell, mod) && leftOut != shell.bulletin.leftOutMods.end();
        return isLeftOut && !mod.manifest.names.empty() ? leftOut->second : mod.problems;
    }

    void runList(Ui& ui, Shell& shell, Rect body) {
        const Rect details = body.cutRight(420, 16);
        // Rows change places only after the list has been laid out.
        std::function<void()> deed;
        ui.list("Mods", body, static_cast<int>(mods_.size()), body.height / shownModCount, [&](int index, Rect rect) {
            const InstalledMod& mod = mods_[index];
            rect = rect.inset(2, 3);
            const Rect down = rect.cutRight(46, 6);
            const Rect up = rect.cutRight(46, 6);
            if (card(ui, shell, mod, rect)) deed = [&, index] { flip(shell, index); };
            if (arrowButton(ui, "Earlier " + mod.file, up, -1, index > 0))
                deed = [&, index] { move(ui, shell, index, index - 1); };
            if (arrowButton(ui, "Later " + mod.file, down, 1, index + 1 < std::ssize(mods_)))
                deed = [&, index] { move(ui, shell, index, index + 1); };
        });
        if (deed) deed();
        const std::string_view focus = ui.focused();
        const auto shown = std::ranges::find(mods_, focus.substr(focus.find(' ') + 1), &InstalledMod::file);
        if (shown != mods_.end()) shown_ = shown - mods_.begin();
        paintDetails(ui.canvas, shell, mods_[std::min(shown_, mods_.size() - 1)], details.inset(0, 3));
    }

    static bool card(Ui& ui, const Shell& shell, const InstalledMod& mod, const Rect& rect) {
        const Touch touch = plateButton(ui, "Mod " + mod.file, rect);
        Rect rest = rect.inset(14, 6);
        paintTickBox(ui.canvas, Rect::around(rest.cutLeft(30, 14).middle(), 30, 30), isOn(shell, mod));
        Rect first = rest.cutTop(27);
        ui.canvas.text(mod.manifest.version, first.cutRight(100, 6), {17, ink::muted, Align::Right});
        ui.canvas.text(mod.manifest.title, first,
                       {21, isOn(shell, mod) ? ink::gold : ink::parchment, Align::Left, Weight::Bold});
        if (std::ranges::count(problemsOf(shell, mod), Severity::Error, &Problem::severity) > 0) {
            ui.canvas.text(isOn(shell, mod) ? "Left out: it can't be loaded" : "It can't be loaded", rest,
                           {17, lit(ink::blood, 1.3F)});
        } else {
            ui.canvas.text(mod.manifest.about.empty() ? mod.file : mod.manifest.about, rest, {17, ink::muted});
        }
        return touch.isPressed;
    }

    static void paintDetails(Canvas& canvas, const Shell& shell, const InstalledMod& mod, const Rect& rect) {
        const ModManifest& manifest = mod.manifest;
        paintPanel(canvas, rect, Panel::Well);
        Rect rest = rect.inset(18, 14);
        const auto write = [&](std::string_view words, const TextStyle& style, float most) {
            if (words.empty() || rest.height < style.lineHeight()) return;
            rest.cutTop(canvas.paragraph(words, {rest.x, rest.y, rest.width, std::min(rest.height, most)}, style), 6);
        };
        write(manifest.title, {26, ink::gold, Align::Left, Weight::Bold}, 70);
        if (!manifest.author.empty()) write("by " + manifest.author, {19, ink::ember}, 50);
        write(mod.file, {17, ink::muted}, 46);
        paintRule(canvas, rest.cutTop(10, 8).middle(), rest.width);
        const std::vector<Problem>& problems = problemsOf(shell, mod);
        write(manifest.about, {19}, problems.empty() ? 230 : 76);
        std::vector<std::string> needs;
        needs.reserve(manifest.needs.size());
        for (const ModNeed& need : manifest.needs)
            needs.push_back(need.name + (need.leastVersion.empty() ? "" : " " + need.leastVersion));
        if (!needs.empty()) write(fmt::format("Needs {}", fmt::join(needs, ", ")), {18, ink::azure}, 50);
        for (const Problem& problem : problems) {
            const Rgba colour = problem.severity == Severity::Error ? lit(ink::blood, 1.3F) : ink::ember;
            write(shortLineOf(problem), {17, colour}, 140);
        }
    }

    std::string advice(std::string_view focus, const Shell& shell) const {
        if (focus.starts_with("Earlier ") || focus.starts_with("Later "))
            return "Where two mods change one thing, the lower in the list wins.";
        if (focus.starts_with("Mod "))
            return fmt::format("{} or a click switches a mod on or off.", shell.keys()[Nav::Confirm]);
        return mods_.empty() ? "A zip need not be unpacked." : "Mods are in " + shell.modFolder.string();
    }

    void flip(Shell& shell, int index) {
        std::set<std::string> on(shell.settings.mods.begin(), shell.settings.mods.end());
        const std::string file = mods_[index].file;
        if (on.erase(file) == 0) switchOn(file, on);
        keep(shell, on);
    }

    /// With the mods that it needs, which are moved before it.
    void switchOn(const std::string& file, std::set<std::string>& on) {
        if (!on.insert(file).second) return;
        const auto itself = [&] { return std::ranges::find(mods_, file, &InstalledMod::file); };
        for (const ModNeed& need : std::vector(itself()->manifest.needs)) {
            const auto needed = [&] {
                return std::ranges::find_if(mods_, [&](const auto& mod) { return mod.manifest.isNamed(need.name); });
            };
            if (needed() == mods_.end()) continue;
            if (needed() > itself()) std::rotate(itself(), needed(), needed() + 1);
            switchOn(std::string(needed()->file), on);
        }
    }

    void move(Ui& ui, Shell& shell, int from, int to) {
        std::swap(mods_[from], mods_[to]);
        keep(shell, {shell.settings.mods.begin(), shell.settings.mods.end()});
        const int top = state.topRows["Mods"];
        ui.scrollTo("Mods", std::clamp(top, to - shownModCount + 1, to));
    }

    void keep(Shell& shell, const std::set<std::string>& on) const {
        shell.settings.mods.clear();
        for (const InstalledMod& mod : mods_) {
            if (on.contains(mod.file)) shell.settings.mods.push_back(mod.file);
        }
    }

    std::vector<InstalledMod> mods_;  ///< As they are listed. Those that are on are loaded in this order.
    std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<Page> modsPage() { return std::make_unique<ModsPage>(); }

}  // namespace cresset::ui
