// A few words, and buttons to answer them.
#include "ui/menus/menus.hpp"
#include "ui/menus/shell.hpp"

namespace cresset::ui {
namespace {

class QuestionPage final : public Page {
public:
    QuestionPage(std::string heading, std::string words, std::vector<Answer> answers)
        : heading_(std::move(heading)), words_(std::move(words)), answers_(std::move(answers)) {}

    void run(Ui& ui, Shell& shell) override {
        constexpr TextStyle style{21, ink::parchment, Align::Centre};
        const float height = std::min(ui.canvas.heightOf(words_, 600, style), 400.0F);
        Sheet page = sheet(ui, heading_, {680, height + 204});
        ui.canvas.paragraph(words_, page.body.cutTop(height + 16).inset(8), style);

        const auto count = static_cast<int>(answers_.size());
        const Rect row = Rect::around(page.body.cutBottom(46).middle(), 270 * static_cast<float>(count), 46);
        const Answer* given = page.isClosed ? &answers_.back() : nullptr;
        for (int i = 0; i < count; ++i) {
            if (button(ui, answers_[i].label, row.column(i, count, 16))) given = &answers_[i];
        }
        if (given == nullptr) return;
        shell.pages.close();
        if (given->then) given->then(shell);
    }

private:
    std::string heading_;
    std::string words_;
    std::vector<Answer> answers_;
};

}  // namespace

std::unique_ptr<Page> questionPage(std::string heading, std::string words, std::vector<Answer> answers) {
    return std::make_unique<QuestionPage>(std::move(heading), std::move(words), std::move(answers));
}

}  // namespace cresset::ui
