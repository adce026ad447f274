#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bake/picture_files.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/monster_commands.hpp"
#include "cli/new_files.hpp"
#include "cli/shell_word.hpp"
#include "regress/run.hpp"
#include "ui/words/phrases.hpp"
#include "xml/document.hpp"
#include "xml/escapes.hpp"

namespace cresset::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view freshLists =
    "    <remove attack=\"all\" rule=\"all\" loot=\"all\"/>  <!-- those of the monster that it replaces -->\n";

/// Where a new monster's files go in its mod.
struct Places {
    std::string stem;

    fs::path definition() const { return "databases/" + stem + ".xml"; }
    fs::path model() const { return "gfx/models/monsters/" + stem + ".xml"; }
    static fs::path pictures() { return "gfx/3DView/monsters"; }
    std::string arenaStem() const { return stem + "_arena"; }
    fs::path arena() const { return "maps/" + arenaStem() + ".xml"; }
    fs::path suite() const { return "tests/" + stem + "/suite.xml"; }
};

bool isWordByte(char c) {
    return static_cast<unsigned char>(c) >= 0x80 || std::isalnum(static_cast<unsigned char>(c)) != 0;
}

/// Letters, digits and underscores, which are safe in a path, a comment and a shell.
std::string stemFor(std::string_view name) {
    std::string stem;
    for (const char c : lowered(name)) {
        if (isWordByte(c)) {
            stem += c;
        } else if (!stem.empty() && !stem.ends_with('_')) {
            stem += '_';
        }
    }
    if (stem.ends_with('_')) stem.pop_back();
    return stem.empty() ? "monster" : stem;
}

/// A picture or a level must not take the name of the game's either, which it would replace.
Places freePlacesFor(std::string_view name, const Mods& mods) {
    const auto isTaken = [&](const Places& places) {
        const Layer own = mods.count() - 1;
        std::vector<fs::path> shared{places.arena()};
        for (const View view : allViews)
            shared.push_back(Places::pictures() / fmt::format("{}_{}.png", places.stem, nameOf(view)));
        for (Layer layer = 0; layer <= own; ++layer) {
            if (std::ranges::any_of(shared, [&](const fs::path& file) { return mods.find(layer, file).has_value(); }))
                return true;
        }
        return mods.find(own, places.definition()) || mods.find(own, places.model()) ||
               mods.find(own, places.suite().parent_path());
    };
    Places places{stemFor(name)};
    for (int number = 2; isTaken(places); ++number) places.stem = fmt::format("{}_{}", stemFor(name), number);
    return places;
}

std::optional<Location> definitionIn(const Mods& mods, Layer layer, std::string_view name) {
    for (const fs::path& file : mods.filesIn(layer, "databases", ".xml")) {
        Problems ignored;
        const auto database = xml::Document::load(mods.open(file), ignored);
        if (!database) continue;
        for (const xml::Element& entry : database->root().children()) {
            if (entry.is("monster") && sameWord(entry["name"].text(), name)) return entry.location();
        }
    }
    return std::nullopt;
}

/// Fills a temporary mod from the game's templates and starter models.
class Drafter {
public:
    Drafter(const NewMonsterOptions& options, Places places, fs::path folder, Invocation& invocation,
            Problems& problems)
        : options_(options),
          places_(std::move(places)),
          folder_(std::move(folder)),
          invocation_(invocation),
          problems_(problems) {}

    /// `mods` are those that are there already.
    void draft(const std::vector<fs::path>& mods, bool replaces) {
        std::string body = read(fmt::format("game/templates/bodies/{}.txt", options_.body));
        if (replaces) body.insert(0, freshLists);
        write(places_.definition(), filled("monster.xml", body.substr(0, body.rfind('\n'))));
        write(places_.arena(), filled("arena.xml"));
        write(places_.suite(), filled("suite.xml"));
        write(places_.suite().replace_filename("room.xml"), filled("room.xml"));
        write(places_.model(), read(starter()));
        if (!problems_.hasErrors()) addPictures();
        if (problems_.hasErrors()) return;
        regress::runSuite({.suite = folder_ / places_.suite(), .game = game(), .mods = mods, .updates = true},
                          problems_);
    }

    void describeMod() { write("mod.xml", filled("mod.xml")); }

private:
    const fs::path& game() const { return invocation_.folders.front(); }
    fs::path starter() const { return fmt::format("gfx/models/starters/{}.xml", options_.body); }

    std::string read(const fs::path& file) {
        const Result<std::string> bytes = readFile(game() / file, 16 * mebibyte);
        if (!bytes) problems_.error({game() / file}, bytes.error());
        return bytes.value_or("");
    }

    void write(const fs::path& file, std::string_view bytes) {
        const Result<void> written = writeFile(folder_ / file, bytes);
        if (!written) problems_.error({folder_ / file}, written.error());
    }

    std::string filled(const fs::path& name, const std::string& body = "") {
        std::string title = ui::capitalised(options_.name);
        std::ranges::replace(title, '_', ' ');
        return fmt::format(fmt::runtime(read("game/templates" / name)), fmt::arg("name", xml::escaped(options_.name)),
                           fmt::arg("title", xml::escaped(trimmed(title).empty() ? options_.name : title)),
                           fmt::arg("stem", places_.stem), fmt::arg("body", body));
    }

    /// The starters come baked, so unless one has been changed there is nothing to wait for.
    void addPictures() {
        const fs::path model = game() / starter();
        const auto baked = upToDatePictures(model, picturesFolderOf(model));
        if (!baked) {
            bakeToFiles(folder_ / places_.model(), {folder_ / Places::pictures()}, invocation_.workers, problems_);
            return;
        }
        for (const fs::path& picture : *baked) {
            const std::string ending = picture.filename().string().substr(options_.body.size());
            write(Places::pictures() / (places_.stem + ending), read(fs::absolute(picture)));
        }
    }

    const NewMonsterOptions& options_;
    Places places_;
    fs::path folder_;
    Invocation& invocation_;
    Problems& problems_;
};

struct Draft {
    Places places;
    bool replaces = false;  ///< Whether the game, or an earlier mod, has a monster of that name.
};

std::optional<Draft> draftMonster(const NewMonsterOptions& options, const fs::path& folder, Invocation& invocation,
                                  Problems& problems) {
    std::vector<fs::path> others(invocation.folders.begin() + 1, invocation.folders.end());
    std::vector<fs::path> folders = invocation.folders;
    if (!isFolder(folders.back())) {
        folders.back() = folder;
        others.pop_back();
    }
    const Mods mods(folders, problems);
    if (problems.hasErrors()) return std::nullopt;
    if (const auto own = definitionIn(mods, mods.count() - 1, options.name)) {
        problems.error(*own, fmt::format("the mod has {} already, and nothing is ever overwritten; choose another name",
                                         inQuotes(options.name)));
        return std::nullopt;
    }
    Draft draft{freePlacesFor(options.name, mods)};
    for (Layer layer = 0; layer + 1 < mods.count(); ++layer)
        draft.replaces = draft.replaces || definitionIn(mods, layer, options.name);
    Drafter drafter(options, draft.places, folder, invocation, problems);
    const bool isDescribed = mods.find(mods.count() - 1, "mod.xml").has_value();
    drafter.draft(others, draft.replaces);
    if (!isDescribed) drafter.describeMod();
    return problems.hasErrors() ? std::nullopt : std::optional(draft);
}

void sayWhatNext(const std::string& name, const Places& places, Invocation& invocation) {
    const fs::path& mod = invocation.folders.back();
    std::string flags;
    for (const fs::path& each : std::span(invocation.folders).subspan(1)) flags += " --mod " + shellWord(each);
    const std::string subject =
        name.starts_with('-') ? flags + " -- " + shellWord(name) : " " + shellWord(name) + flags;
    invocation.say(fmt::format("Made {}:\n  {}  what it is and does\n  {}  how it looks\n  {}  a level to meet it in\n",
                               inQuotes(name), (mod / places.definition()).string(), (mod / places.model()).string(),
                               (mod / places.arena()).string()));
    invocation.say("Try these next. While the game runs, it shows each change that you save.");
    invocation.say(fmt::format("  cresset play {}{}", places.arenaStem(), flags));
    invocation.say(fmt::format("  cresset monster preview -o {}.png{}", places.stem, subject));
    invocation.say(fmt::format("  cresset monster duel{}", subject));
    invocation.say(fmt::format("  cresset check{}", flags));
    invocation.say(fmt::format("  cresset regress {}", shellWord(mod / places.suite())));
}

}  // namespace

void newMonster(const NewMonsterOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const fs::path mod = invocation.folders.back();
    if (isFile(mod)) return problems.error({mod}, "a new monster goes in a mod's folder, and this is a file");
    const NewFiles files;
    Problems ofDrafting;
    const std::optional<Draft> draft = draftMonster(options, files.folder(), invocation, ofDrafting);
    // Warnings are for `check`: here they would only be of a mod that is still empty, or of the temporary one.
    for (const Problem& problem : ofDrafting.sorted()) {
        if (problem.severity == Severity::Error) problems.add(problem);
    }
    if (!draft) return;
    const auto& [places, replaces] = *draft;
    const std::vector<fs::path> added = files.addTo(mod, problems);
    if (added.empty()) return;

    std::vector<fs::path> pictures = added;
    std::erase_if(pictures, [&](const fs::path& file) { return file.parent_path() != mod / Places::pictures(); });
    // If this fails, the worst is that `bake` does them again.
    if (!fs::is_symlink(mod / Places::pictures() / ".baked")) (void)recordAsBaked(mod / places.model(), pictures);
    if (replaces) {
        problems.warning({mod / places.definition()},
                         fmt::format("there is a monster {} already, so this one changes it wherever it is met",
                                     inQuotes(options.name)));
    }
    sayWhatNext(options.name, places, invocation);
    invocation.answer({{"name", options.name},
                       {"definition", (mod / places.definition()).string()},
                       {"model", (mod / places.model()).string()},
                       {"arena", (mod / places.arena()).string()},
                       {"suite", (mod / places.suite()).string()},
                       {"files", std::vector<std::string>(added.begin(), added.end())}});
}

}  // namespace cresset::cli
