// A menu, and the stack that menus stand on. Only the top one is shown, and time stands still while there is any.
#pragma once

#include <memory>
#include <vector>

#include "ui/widgets/ui.hpp"

namespace cresset::ui {

struct Shell;

class Page {
public:
    virtual ~Page() = default;

    virtual void run(Ui& ui, Shell& shell) = 0;
    /// When it comes to the top, whether it is new or another has closed.
    virtual void refresh(Shell& /*shell*/) {}
    /// When the content has been replaced, and ids from the old one mean nothing.
    virtual void followContent(const Shell& /*shell*/) {}
    /// How much the view behind it is darkened, from 0 to 1.
    virtual float shade() const { return 0.5F; }
    /// Whether even the keys that work everywhere are its own.
    virtual bool takesEveryKey() const { return false; }

    UiState state;
};

class PageStack {
public:
    void open(std::unique_ptr<Page> page) { pages_.push_back(std::move(page)); }
    void close() { pages_.pop_back(); }
    void clear() { pages_.clear(); }
    void followContent(const Shell& shell) const {
        for (const std::shared_ptr<Page>& page : pages_) page->followContent(shell);
    }

    /// Null if there is none. It is shared, so that a page outlives the run in which it closes itself.
    std::shared_ptr<Page> top() const { return pages_.empty() ? nullptr : pages_.back(); }

private:
    std::vector<std::shared_ptr<Page>> pages_;
};

}  // namespace cresset::ui
