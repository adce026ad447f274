// What the bot wants of a level as things stand, and what it remembers of having tried.
#pragma once

#include "bot/kit.hpp"
#include "bot/planner.hpp"
#include "bot/solution.hpp"

namespace cresset::bot {

/// What never changes about a level.
struct Briefing {
    Briefing(const Content& content, const Level& level);

    Wiring wiring;
    std::vector<std::vector<SolutionWord>> solutions;
};

/// Of one level. A reload takes it back with the world.
struct Recollection {
    static constexpr int mostTries = 3;

    std::map<Goal, int> failures;
    std::set<Goal> done;                 ///< Those that are not to be done twice.
    std::map<Id<Group>, Ticks> truces;   ///< Until when each is left alone.
    std::map<int, std::string> mishaps;  ///< Why each solution last failed.
    Ticks forgivenAt{};                  ///< When its failures were last forgotten.

    bool isOpen(Goal goal) const;
};

/// The groups that are not to be attacked for now.
std::set<Id<Group>> sparedGroups(const World& world, const Recollection& recollection);

/// Gathers wishes, one kind at a time.
class WishList {
public:
    WishList(const World& world, const Briefing& briefing, const Recollection& recollection, const Kit& kit);

    /// Those that are due, and for which the party has the means.
    WishList& solutions();
    /// To renew the torch or revive the fallen, if there is a need.
    WishList& fire();
    /// Loot, cold cressets, and all that it has not seen or set off.
    WishList& everythingElse();

    Wishes wishes;

private:
    void add(Cell stand, Goal goal, std::optional<Act> act = {});
    void addItem(const FloorItem& lying);
    void addCressets(bool isLit);
    void addShots();

    const World& world_;
    const Briefing& briefing_;
    const Recollection& recollection_;
    const Kit& kit_;
};

bool isDue(const World& world, const Solution& solution);
/// The item or the spell that the words need and the party lacks, if any.
std::optional<std::string> lackFor(const World& world, std::span<const SolutionWord> words);
/// Whether a plate or an alcove that matters feels what lies there.
bool isFelt(const Level& level, const Wiring& wiring, Cell cell, Id<Mechanism> holder);

}  // namespace cresset::bot
