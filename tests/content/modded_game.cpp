#include "modded_game.hpp"

#include "content/level_file.hpp"

namespace cresset {

ModdedGame& ModdedGame::mod(std::string_view elements) {
    folders_.push_back(outside_ / fmt::format("mod{}", folders_.size()));
    return file("databases/monsters.xml", fmt::format("<monsters>\n{}\n</monsters>\n", elements));
}

ModdedGame& ModdedGame::file(const std::filesystem::path& name, std::string_view bytes) {
    outside_.write(folder() / name, bytes);
    return *this;
}

ModdedGame& ModdedGame::image(const std::filesystem::path& name, Size size) {
    outside_.write(folder() / "gfx/3DView" / name, Image(size));
    return *this;
}

Content ModdedGame::content() const {
    Problems found;
    Content content = load(found);
    if (!found.sorted().empty()) throw std::runtime_error(linesOf(found));
    return content;
}

std::string ModdedGame::problems() const {
    Problems found;
    load(found);
    return linesOf(found);
}

std::string nameOf(const Table<Picture>& pictures, Id<Picture> id) { return id ? pictures[id].name : "-"; }

std::string problemsOfLevel(std::string_view text, const Content& content) {
    const Scratch folder;
    Problems problems;
    const bool isLoaded = loadLevel(content, folder.write("level.xml", text), problems).has_value();
    if (isLoaded == problems.hasErrors()) throw std::runtime_error("the level's fate doesn't match its problems");
    return linesOf(problems);
}

}  // namespace cresset
