#include "content/content.hpp"

#include "content/read/databases.hpp"
#include "content/read/monsters.hpp"
#include "content/read/props.hpp"
#include "content/read/rules.hpp"
#include "content/read/themes.hpp"

namespace cresset {

Content loadContent(std::vector<std::filesystem::path> folders, Problems& problems) {
    Content content{Mods(std::move(folders), problems)};
    const Databases databases(content.mods, problems);
    PictureFinder pictures(content.mods, content.pictures);
    content.monsters = readMonsters(databases, pictures);
    content.props = readProps(databases, pictures);
    content.items = readItems(databases, pictures);
    content.themes = readThemes(databases, pictures);
    content.champions = readChampions(databases);
    content.rules = readRules(databases, content, problems);
    return content;
}

}  // namespace cresset
