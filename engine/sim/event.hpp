// What the rules tell the outside about what happened.
#pragma once

#include <vector>

#include "sim/world.hpp"

namespace cresset {

/// Each kind says which fields it fills in, besides the cell.
struct Event {
    enum class Kind : std::uint8_t {
        PartyStepped,
        PartyTurned,
        PartyBumped,  ///< group, if it was into one.
        PartyFell,
        PartyClimbed,
        PartyTeleported,
        LevelEntered,
        RestBegan,
        RestEnded,  ///< amount: 1 if the party is wholly rested, 0 if it was cut short.
        PartyDied,
        GameWon,

        TorchHooded,
        TorchUnhooded,
        TorchLow,
        TorchWentOut,
        TorchRenewed,

        ChampionAttacked,  ///< seat, item (none for a fist).
        ChampionHurt,      ///< seat, amount, damageType, exposure, from (none for a condition or a fall), group.
        ChampionDodged,    ///< seat, from, group.
        ChampionRestored,  ///< seat, amount, pool.
        ChampionDied,      ///< seat.
        ChampionRevived,   ///< seat.
        SkillRose,         ///< seat, skill, amount: the new level.
        ConditionBegan,    ///< condition, and seat or else group, monster and slot.
        ConditionEnded,    ///< The same.

        GroupAlerted,    ///< group, monster, alertness: the new one, whichever it is.
        GroupCalled,     ///< group, monster.
        GroupStepped,    ///< group, monster.
        GroupAppeared,   ///< group, monster: a rule has brought it, or has turned it into this.
        MonsterActed,    ///< group, monster, slot, rule, spell: it has done a deed.
        MonsterWoundUp,  ///< group, monster, slot, attack.
        MonsterStruck,   ///< The same, and spell, whether or not anyone was there.
        MonsterParted,   ///< The same, for a parting blow.
        MonsterHurt,     ///< group, monster, slot, amount, damageType, exposure, seat.
        MonsterDodged,   ///< group, monster, slot, seat.
        MonsterDied,     ///< group, monster, slot.
        MonsterSighted,  ///< monster, for the first time.

        MissileLaunched,  ///< missile, item.
        MissileLanded,    ///< missile, item.
        SpellCast,        ///< seat, spell.
        SpellFizzled,     ///< seat; and spell, if the runes make one that is past the caster's skill.
        SpellLearnt,      ///< spell.

        ItemTaken,    ///< item, amount, mechanism if it held it, and seat unless it goes to the pointer.
        ItemDropped,  ///< item, amount; group, if one left it; mechanism, if it now holds it.
        ItemMoved,    ///< item, seat.
        ItemStolen,   ///< item, amount, seat, group, monster.
        // No item enters or leaves the world without one of these two.
        ItemMade,   ///< item, amount, and group for loot or mechanism for a prize.
        ItemSpent,  ///< item, amount; seat, if it was in a pocket; mechanism, for a prize.

        MechanismOn,   ///< mechanism.
        MechanismOff,  ///< mechanism.
        DoorHit,       ///< mechanism, amount.
        DoorBroke,     ///< mechanism.
        Unlocked,      ///< mechanism, item.
        Read,          ///< mechanism, whose text the player is to see.
        GoalChanged,
        SecretFound,
    };

    Kind kind = Kind::PartyStepped;
    Cell cell;
    Id<Group> group;
    Id<MonsterKind> monster;
    Slot slot = Slot::Centre;
    Alertness alertness = Alertness::Unaware;
    std::optional<Seat> seat;
    int amount = 0;
    Pool pool = Pool::Health;
    Id<DamageType> damageType;
    Exposure exposure = Exposure::Front;
    std::optional<Direction> from;
    Id<ItemKind> item;
    Id<MissileKind> missile;
    Id<Spell> spell;
    Id<Skill> skill;
    Id<ConditionKind> condition;
    Id<Mechanism> mechanism;
    Id<MonsterAttack> attack;  ///< Among those of `monster`.
    Id<BehaviourRule> rule;    ///< The same.

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace cresset
