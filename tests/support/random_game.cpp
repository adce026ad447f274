#include "support/random_game.hpp"

#include "content/level_file.hpp"
#include "support/dice.hpp"
#include "support/game_folder.hpp"

namespace cresset {

namespace {

constexpr std::array<std::string_view, 2> randomStems{"upper", "lower"};

/// Every random number is drawn in a statement of its own, as compilers differ in the order of arguments.
class RandomLevel {
public:
    RandomLevel(Random& random, std::string_view other) : random_(random), other_(other) {
        const int width = random.between(2, 5);
        isOpen_.reset(width, random.between(2, 4));
        isOpen_.forEachCell([&](Cell cell) { isOpen_[cell] = isKeptClear(cell) || !oneIn(6, random) ? 1 : 0; });
    }

    std::string text() {
        std::string grid;
        isOpen_.forEachCell([&](Cell cell) {
            grid += isOpen_[cell] != 0 ? '.' : '#';
            if (cell.x + 1 == isOpen_.width()) grid += '\n';
            if (isOpen_[cell] != 0) furnish(cell);
        });
        addLogic();
        const std::string_view wrap = oneIn(4, random_) ? anyOf(wrapNames, random_) : "none";
        // A wall mechanism needs its wall, so those on the rim are only where nothing wraps.
        return fmt::format(
            "<level wrap='{}' goal='Live'><grid>\n{}</grid><start x='0' y='0' facing='east'/>\n{}{}</level>", wrap,
            grid, body_, wrap == "none" ? rim_ : "");
    }

private:
    /// The cells that pits, stairs and teleporters lead to.
    static bool isKeptClear(Cell cell) { return cell.x < 2 && cell.y < 2; }

    std::string named(bool isSwitched = false) {
        names_.push_back(fmt::format("m{}", names_.size()));
        if (isSwitched) switched_.push_back(names_.back());
        return fmt::format("name='{}'", names_.back());
    }

    /// Only of earlier mechanisms, so that there is no loop without a delay.
    std::string signal() {
        const std::string first = anyOf(names_, random_);
        const std::string second = anyOf(names_, random_);
        return fmt::format("{} {} {}", first, anyText({"and", "or", "and not", "or not"}, random_), second);
    }

    std::string driven() {
        const std::string when = names_.empty() || oneIn(2, random_) ? "" : fmt::format("when='{}' ", signal());
        return when + named(true);
    }

    std::string item() {
        const ItemKind kind = anyOf(frozenContent().items, random_);
        return fmt::format("ref='{}' count='{}'", kind.name, kind.stacks ? random_.between(1, 3) : 1);
    }

    std::string group(std::string_view at, bool carries) {
        const std::string monster = anyOf(frozenContent().monsters, random_).name;
        const int size = random_.between(1, groupSizeLimit);
        const std::string_view facing = nameOf(anyOf(allDirections, random_));
        const std::string_view orders = anyOf(ordersNames, random_);
        return fmt::format("<group monster='{}' {} nbMonsters='{}' Dir='{}' orders='{}' coat='black'>{}{}</group>\n",
                           monster, at, size, facing, orders,
                           orders == "patrol" ? "<waypoint x='1' y='1'/><waypoint x='0' y='1'/>" : "",
                           carries ? fmt::format("<item {}/>", item()) : "");
    }

    std::string destination(Cell from) {
        Cell to;
        to.x = random_.between(0, 1);
        to.y = random_.between(0, 1);
        const bool leaves = to == from || oneIn(2, random_);
        return fmt::format("to='{},{}' {}", to.x, to.y, leaves ? fmt::format("level='{}'", other_) : "");
    }

    void furnish(Cell cell) {
        const std::string at = fmt::format("x='{}' y='{}'", cell.x, cell.y);
        if (!isKeptClear(cell) && oneIn(12, random_)) {
            body_ += fmt::format("<prop ref='pillar' {}/>\n", at);
            return;
        }
        if (cell != Cell{} && oneIn(5, random_)) body_ += group(at, true);
        if (oneIn(2, random_)) body_ += fmt::format("<item {} {}/>\n", item(), at);
        if (oneIn(3, random_)) addToFloor(cell, at);
        for (const Direction side : allDirections) {
            const Cell next = cell + stepTo(side);
            const std::string edge = fmt::format("{} side='{}'", at, nameOf(side));
            if (!isOpen_.contains(next)) {
                rim_ += wallMechanism(edge, "");
            } else if (isOpen_[next] == 0) {
                body_ += wallMechanism(edge, named());
            } else if (next > cell && oneIn(5, random_)) {
                addToEdge(edge);
            }
        }
    }

    void addToFloor(Cell cell, std::string_view at) {
        const std::string type =
            anyText({"plate", "plate", "pit", "teleporter", "stairs", "spinner", "region", "lair"}, random_);
        const bool leads = type == "pit" || type == "teleporter" || type == "stairs";
        const std::string name = type == "plate" || type == "stairs" || type == "region" ? named() : driven();
        if (type == "lair") {
            body_ += fmt::format("<lair {} every='2' total='3'>{}</lair>\n", name, group(at, false));
        } else {
            body_ += fmt::format("<{} {} {} {}/>\n", type, name, at, leads ? destination(cell) : "");
        }
    }

    void addToEdge(std::string_view edge) {
        if (oneIn(4, random_)) {
            body_ += fmt::format("<wall {} stops='{}'/>\n", edge, anyText({"movement", "sight"}, random_));
        } else {
            const std::string name = driven();
            body_ += fmt::format("<door {} {} {}/>\n", name, edge,
                                 anyText({"", "key='key'", "life='4'", "secret='yes'"}, random_));
        }
    }

    std::string wallMechanism(std::string_view edge, std::string_view name) {
        const std::string type =
            anyText({"lever", "button", "lock", "alcove", "chest", "cresset", "launcher", "inscription"}, random_);
        const std::string head = fmt::format("<{} {} {}", type, name, edge);
        if (type == "cresset") return head + anyText({" lit='yes'/>\n", "/>\n"}, random_);
        if (type == "lock") return head + " key='key'/>\n";
        if (type == "launcher")
            return head + anyText({" missile='dart'/>\n", " missile='flame' every='4'/>\n"}, random_);
        if (type == "inscription") return head + ">Beware</inscription>\n";
        return type == "alcove" || type == "chest" ? fmt::format("{}><item {}/></{}>\n", head, item(), type)
                                                   : head + "/>\n";
    }

    void addLogic() {
        body_ += fmt::format("<timer {} seconds='1' pause='2'/>\n", named());
        const std::string counted = signal();
        body_ += fmt::format("<counter when='{}' {} to='2'/>\n", counted, named());
        for (const std::string& target : switched_) {
            if (oneIn(2, random_)) continue;
            body_ += fmt::format("<wire when='{}' after='0.5'><toggle ref='{}'/><say>Click</say></wire>\n", signal(),
                                 target);
        }
    }

    Random& random_;
    std::string_view other_;
    Grid<std::uint8_t> isOpen_;
    std::string body_;
    std::string rim_;
    std::vector<std::string> names_;
    std::vector<std::string> switched_;
};

Command randomHandling(const World& world, Seat seat, Random& random) {
    const auto pocket = static_cast<Pocket>(random.between(0, oneIn(4, random) ? pocketCount - 1 : 9));
    const int items = static_cast<int>(world.here().items.size());
    const std::vector<Command> commands{command::Take{},
                                        command::Take{},
                                        command::Take{random.between(0, items)},
                                        command::Drop{},
                                        command::Throw{},
                                        command::Swap{seat, pocket},
                                        command::Stow{seat},
                                        command::Apply{seat, pocket}};
    return anyOf(commands, random);
}

Command randomRarity(const World& world, Seat seat, Random& random) {
    const std::vector<Command> commands{
        command::Hood{},
        command::Rest{},
        command::Settle{},
        command::Reorder{seat, anyOf(allSeats, random)},
        command::Note{{}, world.party.at.cell, oneIn(3, random) ? "" : " <\"é\" & 100%>\n"},
        command::Use{{random.between(0, world.level->mechanisms.size())}},
        command::SetDifficulty{static_cast<Difficulty>(random.between(0, 2))}};
    return anyOf(commands, random);
}

}  // namespace

std::filesystem::path frozenFolder() { return projectFolder() / "tests/replays/game"; }

const Content& frozenContent() {
    static const Content content = faultlessContent({frozenFolder()});
    return content;
}

std::filesystem::path writeRandomLevels(const Scratch& folder, Random& random) {
    folder.write(fmt::format("{}.xml", randomStems[1]), RandomLevel(random, randomStems[0]).text());
    return folder.write(fmt::format("{}.xml", randomStems[0]), RandomLevel(random, randomStems[1]).text());
}

Command randomCommand(const World& world, Random& random) {
    const Seat seat = anyOf(allSeats, random);
    switch (random.between(0, 9)) {
        case 0:
        case 1: return command::Step{static_cast<Side>(random.between(0, 3))};
        case 2: return oneIn(2, random) ? command::turnLeft : command::turnRight;
        case 3: return command::Use{};
        case 4: return command::Attack{seat, oneIn(4, random) ? Pocket::OffHand : Pocket::MainHand};
        case 5: return command::Cast{seat, {{random.between(0, 1)}, {random.between(0, 1)}}};
        case 6: return randomRarity(world, seat, random);
        default: return randomHandling(world, seat, random);
    }
}

}  // namespace cresset
