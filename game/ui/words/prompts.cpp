#include "ui/words/prompts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/command.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms.hpp"
#include "ui/words/secrets.hpp"

namespace cresset::ui {
namespace {

struct PromptWords {
    const World& world;
    const MechanismState& state;
    Verdict verdict;

    std::string unlocking(Id<ItemKind> key) const {
        if (!key) return "Locked";
        return (isCarried(world.party, key) ? "Unlock with: " : "Locked. It needs: ") + world.content->items[key].title;
    }

    std::string operator()(const mechanism::Door& door) const {
        if (state.isBroken) return {};
        if (state.isLocked && !world.isExploring) return unlocking(door.key);
        if (door.worksByHand || world.isExploring) return state.isOn ? "Shut the door" : "Open the door";
        if (state.isOn) return {};
        if (door.life == 0) return "It is worked from elsewhere";
        if (state.count == 0) return "It won't open, but blows would break it";
        return fmt::format("It is giving way: {} of {} left", door.life - state.count, door.life);
    }
    std::string operator()(const mechanism::Chest& chest) const {
        if (state.isLocked) return unlocking(chest.key);
        return state.isOn ? "Shut the chest" : "Open the chest";
    }
    std::string operator()(const mechanism::Cresset& /*cresset*/) const {
        if (verdict == Verdict::NoFlame)
            return world.party.torch.fuel > Ticks{} ? "Unhood the torch to light it"
                                                    : "To light it, first renew the torch";
        if (!state.isOn) return "Light the cresset";
        if (!needsFire(world)) return "Douse the cresset";
        return std::ranges::all_of(world.party.champions, &Champion::isAlive) ? "Renew the torch" : "Revive the fallen";
    }
    std::string operator()(const mechanism::Lock& lock) const { return state.isOn ? "" : unlocking(lock.key); }
    std::string operator()(const mechanism::Lever& /*lever*/) const { return "Pull the lever"; }
    std::string operator()(const mechanism::Button& /*button*/) const { return "Press the button"; }
    std::string operator()(const mechanism::Stairs& /*stairs*/) const { return "Take the stairs"; }
    template <class Other>
    std::string operator()(const Other& /*other*/) const {
        return {};
    }
};

/// One who explores is told of everything.
bool mayPointOut(const World& world, Id<Mechanism> id) {
    return id && (world.isExploring || !isSecret(*world.content, world.level->mechanisms[id]));
}

}  // namespace

Id<Mechanism> evidentMechanismAhead(const World& world) {
    const Id<Mechanism> ahead = mechanismFor(world, {});
    return mayPointOut(world, ahead) ? ahead : Id<Mechanism>{};
}

std::string promptFor(const World& world, Id<Mechanism> id) {
    if (!mayPointOut(world, id)) return {};
    return std::visit(PromptWords{world, world.here()[id], judge(world, command::Use{id})},
                      world.level->mechanisms[id].type);
}

std::string_view dropLabel(const World& world) {
    return mayPointOut(world, holderAhead(world)) ? "Put in" : "Put down";
}

std::optional<Overlooked> overlookedHere(const World& world) {
    using namespace mechanism;
    for (const MechanismAt& at : thingsAt(world.level->mechanismCells, world.party.at.cell)) {
        const Mechanism& it = world.level->mechanisms[at.id];
        const bool isWaiting =
            !world.here()[at.id].isOn && it.isAny<Chest, Lever, Button, Lock, Cresset, Inscription>();
        if (!isWaiting || !it.side || !isPlainToSee(*world.content, it)) continue;
        constexpr std::array<std::string_view, 4> ways{"", "to the right", "behind", "to the left"};
        const Side side = sideOf(*it.side, world.party.at.facing);
        if (side == Side::Ahead) continue;
        return Overlooked{
            fmt::format("{}, {}", world.content->fixtures[it.fixture].title, ways[static_cast<std::size_t>(side)]),
            side};
    }
    return std::nullopt;
}

}  // namespace cresset::ui
