#include "softlock/bits.hpp"

#include <bit>

namespace cresset::softlock {

namespace {

/// How far a counter that is also counted down is followed below 0, and above its goal.
constexpr int counterMargin = 8;
/// Of the values that a number can take.
constexpr int valueLimit = 1024;

/// Gives neighbouring bits to what is wired together, and takes the puzzles in the order in which a walk meets them.
class Allotter {
public:
    Allotter(const Level& level, const Relevance& relevance, const Stage& stage, Pack& pack, Diagrams& diagrams)
        : level_(level),
          relevance_(relevance),
          stage_(stage),
          pack_(pack),
          diagrams_(diagrams),
          bits_{.mechanisms = std::vector<MechanismBits>(level.mechanisms.size()),
                .dead = std::vector<Id<Bit>>(level.groups.size()),
                .taken = std::vector<Id<Bit>>(relevance.lots().size())},
          canRunOutOfLures_(
              std::ranges::any_of(relevance.lures(), [](const auto& each) { return !each.second.areEndless; })) {}

    LevelBits allot() && {
        for (const Cell cell : relevance_.tour()) {
            for (const MechanismAt& at : thingsAt(level_.mechanismCells, cell)) allotPuzzle(at.id);
        }
        for (const Lot& lot : relevance_.lots()) allotKind(lot.item.kind);
        for (const Id<Mechanism> id : relevance_.mattering()) allotPuzzle(id);
        return std::move(bits_);
    }

private:
    void give(Id<Bit>& bit, bool isNeeded = true) {
        if (isNeeded && !bit) bit = diagrams_.addBit();
    }

    Number numberFrom(int least, int most) {
        if (most - least >= valueLimit) {
            diagrams_.giveUp();
            return {};
        }
        Number number{std::vector<Id<Bit>>(std::bit_width(static_cast<unsigned>(most - least))), least, most};
        for (Id<Bit>& bit : number.bits) give(bit);
        return number;
    }

    void allotPuzzle(Id<Mechanism> first) {
        for (std::vector<Id<Mechanism>> open{first}; !open.empty() && !diagrams_.isExhausted();) {
            const Id<Mechanism> id = open.back();
            open.pop_back();
            if (!relevance_.matters(id) || !done_.insert(id).second) continue;
            const Mechanism& each = level_.mechanisms[id];
            if (const Id<ItemKind> kind = itemWantedBy(each)) allotKind(kind);
            for (const Id<GroupStart> group : relevance_.groupsOf(id)) give(bits_.dead[group.index]);
            allotOwn(id, bits_.mechanisms[id.index]);
            open.insert(open.end(), relevance_.linksOf(id).begin(), relevance_.linksOf(id).end());
        }
    }

    void allotKind(Id<ItemKind> kind) {
        if (!kinds_.insert(kind).second) return;
        if (!pack_.contains(kind)) {
            // A wire can turn a lock back, and so make it take more keys than one.
            const Demand& demand = stage_.demands.at(kind);
            pack_[kind] = numberFrom(0, demand.isKey ? std::max(demand.places, demand.supply) : demand.places);
        }
        for (std::size_t index = 0; index < relevance_.lots().size(); ++index) {
            const Lot& lot = relevance_.lots()[index];
            if (lot.item.kind != kind) continue;
            const bool isPrize = lot.holder && level_.mechanisms[lot.holder].isAny<mechanism::Prize>();
            give(bits_.taken[index], !isPrize);
            if (const Id<Mechanism> carrier = carrierIn(level_, lot.cell)) give(bits_.mechanisms[carrier.index].used);
        }
    }

    void allotOwn(Id<Mechanism> id, MechanismBits& own) {
        using namespace mechanism;
        const Mechanism& each = level_.mechanisms[id];
        const bool isFixed = each.destination() != nullptr && relevance_.driversOf(id).empty();
        give(own.on, !isFixed && !each.isAny<Wire, Plate, Region, Tally, Mover>());
        give(own.letBy, canRunOutOfLures_ && each.isAny<Door>());
        give(own.locked, static_cast<bool>(each.keyItem()));
        give(own.used, each.isAny<Lair>());
        give(own.spent, each.isAny<Lair>());
        give(own.shown, each.isAny<Prize>());
        give(own.trodden, each.isAny<Plate>() && relevance_.lures().contains(id));
        if (const auto* door = each.as<Door>()) give(own.broken, door->life > 0);
        if (const auto* timer = each.as<Timer>()) give(own.due, timer->pause.has_value());
        if (const auto* mover = each.as<Mover>()) give(own.used, static_cast<bool>(mover->tally));
        if (const auto* plate = each.as<Plate>(); plate != nullptr && plate->feelsItems) allotLoad(each.cell);
        if (const auto* counter = each.as<Counter>()) {
            const int margin = isCountedDown(id) ? counterMargin : 0;
            own.count = numberFrom(-margin, counter->goal + margin);
        }
        if (const auto* wire = each.as<Wire>()) {
            give(own.due, wire->delay > Ticks{});
            give(own.used, wire->actsOnce);
        }
    }

    void allotLoad(Cell cell) {
        if (bits_.laden.contains(cell) || diagrams_.isExhausted()) return;
        give(bits_.laden[cell]);
        for (const MechanismAt& at : level_.mechanismCells) {
            const Mechanism& each = level_.mechanisms[at.id];
            const Destination* to = each.destination();
            if (to != nullptr && !to->level && to->cell == cell && !each.isAny<mechanism::Stairs>()) allotLoad(at.cell);
        }
    }

    bool isCountedDown(Id<Mechanism> counter) const {
        const auto countsDown = [&](const Action& action) {
            const auto* count = std::get_if<action::Count>(&action);
            return count != nullptr && count->counter == counter && count->by < 0;
        };
        return std::ranges::any_of(relevance_.driversOf(counter), [&](Id<Mechanism> driver) {
            return std::ranges::any_of(level_.mechanisms[driver].as<mechanism::Wire>()->onRise, countsDown);
        });
    }

    const Level& level_;
    const Relevance& relevance_;
    const Stage& stage_;
    Pack& pack_;
    Diagrams& diagrams_;
    LevelBits bits_;
    bool canRunOutOfLures_;
    std::set<Id<Mechanism>> done_;
    std::set<Id<ItemKind>> kinds_;
};

}  // namespace

LevelBits allotBits(const Level& level, const Relevance& relevance, const Stage& stage, Pack& pack,
                    Diagrams& diagrams) {
    return Allotter(level, relevance, stage, pack, diagrams).allot();
}

}  // namespace cresset::softlock
