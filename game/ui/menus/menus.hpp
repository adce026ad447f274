// Every menu.
#pragma once

#include "content/champion_kind.hpp"
#include "ui/menus/page.hpp"

namespace cresset::ui {

std::unique_ptr<Page> titlePage();
std::unique_ptr<Page> partyPage(std::vector<Id<ChampionKind>> party);
std::unique_ptr<Page> pausePage();
std::unique_ptr<Page> helpPage();
std::unique_ptr<Page> optionsPage();
std::unique_ptr<Page> modsPage();
std::unique_ptr<Page> mapBrowserPage();
std::unique_ptr<Page> savePage(std::string suggestedName);
std::unique_ptr<Page> loadPage();
/// Death or victory, whichever the world has come to.
std::unique_ptr<Page> endingPage();

struct Answer {
    std::string label;
    std::function<void(Shell&)> then;  ///< After the question has closed. It may be empty.
};

/// The first answer has the focus, and going back is the last.
std::unique_ptr<Page> questionPage(std::string heading, std::string words, std::vector<Answer> answers = {{"OK"}});

}  // namespace cresset::ui
