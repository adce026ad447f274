// The list of saves, to load one or to add one.
#include "base/text.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/save_words.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::size_t saveNameLimit = 60;

bool saveCard(Ui& ui, std::string_view name, const SaveEntry& save, const Rect& rect) {
    const Touch touch = plateButton(ui, name, rect);
    Rect rest = rect.inset(8);
    paintThumbnail(ui.canvas, save, rest.cutLeft(rest.height * 16 / 9, 14));
    rest.cutRight(6);
    Rect first = rest.cutTop(26);
    Rect second = rest.cutTop(24);
    ui.canvas.text(dateOf(save.summary.label.time), first.cutRight(170), {17, ink::muted, Align::Right});
    ui.canvas.text(titleOf(save), first, {21, ink::gold, Align::Left, Weight::Bold});
    if (save.fault.empty()) {
        ui.canvas.text(playTimeOf(save.summary.played), second.cutRight(120), {17, ink::muted, Align::Right});
        ui.canvas.text(save.summary.level, second, {19});
        ui.canvas.paragraph(save.summary.goal, rest, {17, ink::muted});
    } else {
        ui.canvas.text(save.fault, second, {19, ink::blood});
    }
    return touch.isPressed;
}

bool binButton(Ui& ui, std::string_view name, const Rect& rect) {
    const Touch touch = plateButton(ui, name, rect);
    ui.canvas.text("Delete", rect, {17, touch.isFocused ? ink::parchment : ink::muted, Align::Centre});
    return touch.isPressed;
}

void askToDelete(Shell& shell, const SaveEntry& save) {
    const auto erase = [file = save.file](Shell& then) {
        if (const Result<void> deleted = deleteSave(file); !deleted)
            then.pages.open(questionPage("The save could not be deleted", deleted.error()));
    };
    shell.pages.open(questionPage("Delete this save?", titleOf(save) + "\n" + dateOf(save.summary.label.time),
                                  {{"Delete", erase}, {"Keep"}}));
}

class SavesPage final : public Page {
public:
    /// With a name, it is for saving.
    explicit SavesPage(std::optional<std::string> name) : name_(std::move(name)) {}

    void refresh(Shell& shell) override {
        saves_ = shell.session.saves();
        if (name_) std::erase_if(saves_, [](const SaveEntry& save) { return save.kind != SaveKind::Named; });
    }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, name_ ? "Save" : "Load", {900, 660});
        if (page.isClosed) return shell.pages.close();
        if (name_) nameRow(ui, shell, *name_, page.body.cutTop(46, 18));
        if (saves_.empty()) {
            ui.canvas.text(name_ ? "Saves that you name are listed here." : "There are no saves yet.", page.body,
                           {21, ink::muted, Align::Centre});
        }
        ui.list("Saves", page.body, static_cast<int>(saves_.size()), page.body.height / 4,
                [&](int index, Rect rect) { saveRow(ui, shell, index, rect.inset(2, 4)); });
    }

private:
    void nameRow(Ui& ui, Shell& shell, std::string& name, Rect rect) {
        const Rect last = rect.cutRight(160, 12);
        // The first letter that is typed replaces the suggestion, and the first Backspace clears it.
        const bool isEdited = ui.gesture().typed >= U' ' || ui.pressed(Nav::Erase);
        if (isEdited && ui.focused() == "Name" && std::exchange(isSuggested_, false)) name.clear();
        const bool isEntered = textField(ui, "Name", rect, name, saveNameLimit);
        const std::string given(trimmed(name));
        if ((button(ui, "Save", last, {.isEnabled = !given.empty()}) || isEntered) && !given.empty())
            saveAs(shell, given);
    }

    void saveRow(Ui& ui, Shell& shell, int index, Rect rect) {
        const SaveEntry& save = saves_[index];
        const Rect bin = rect.cutRight(76, 8);
        const bool isChosen = saveCard(ui, fmt::format("Save {}", index + 1), save, rect);
        if (binButton(ui, fmt::format("Delete {}", index + 1), bin)) askToDelete(shell, save);
        if (isChosen && name_) saveAs(shell, titleOf(save));
        if (isChosen && !name_) shell.load(save.file);
    }

    void saveAs(Shell& shell, const std::string& name) const {
        const auto write = [name](Shell& then) { then.save(SaveKind::Named, name); };
        if (std::ranges::none_of(saves_, [&](const SaveEntry& save) { return titleOf(save) == name; }))
            return write(shell);
        shell.pages.open(questionPage("Replace this save?", name, {{"Replace", write}, {"Keep"}}));
    }

    std::optional<std::string> name_;
    bool isSuggested_ = true;
    std::vector<SaveEntry> saves_;
};

}  // namespace

std::unique_ptr<Page> savePage(std::string suggestedName) {
    return std::make_unique<SavesPage>(std::move(suggestedName));
}
std::unique_ptr<Page> loadPage() { return std::make_unique<SavesPage>(std::nullopt); }

}  // namespace cresset::ui
