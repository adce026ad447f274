#include "softlock/diagrams.hpp"

#include <algorithm>
#include <limits>

namespace cresset::softlock {

namespace {

/// Each operation recurses once for each bit, and the stack must hold that.
constexpr std::int32_t bitLimit = 2000;
constexpr std::uint32_t noVariable = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t firstSlotCount = 1024;
constexpr std::size_t slotsPerMemo = 4;
constexpr std::size_t memoLimit = 1U << 20U;

std::size_t hashOf(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    return (a * 0x9e3779b97f4a7c15 + b * 0xc2b2ae3d27d4eb4f + c * 0xd6e8feb86659fd93) >> 32;
}

std::uint32_t variableOf(Id<Bit> bit) { return 2 * static_cast<std::uint32_t>(bit.index); }

}  // namespace

States choose(States condition, States then, States otherwise) {
    if (condition == always) return then;
    if (condition == never) return otherwise;
    return {condition.owner->ifThenElse(condition.node, then.node, otherwise.node), condition.owner};
}

Diagrams::Diagrams(std::size_t effort)
    : effortLeft_(effort),
      nodes_{{noVariable, 0, 0}, {noVariable, 1, 1}},
      slots_(firstSlotCount),
      memos_(firstSlotCount / slotsPerMemo) {}

void Diagrams::spend(std::size_t effort) { effortLeft_ -= std::min(effort, effortLeft_); }

Id<Bit> Diagrams::addBit() {
    if (bitCount_ == bitLimit) giveUp();
    return {bitCount_++};
}

States Diagrams::whereOn(Id<Bit> bit) { return {nodeFor(variableOf(bit), never.node, always.node), this}; }

States Diagrams::oneOf(States states) {
    std::vector<bool> isOn(bitCount_);
    for (Ref ref = states.node; nodes_[ref].variable != noVariable;) {
        const Node& node = nodes_[ref];
        isOn[node.variable / 2] = node.off == never.node;
        ref = node.off == never.node ? node.on : node.off;
    }
    Ref one = always.node;
    for (Id<Bit> bit{bitCount_ - 1}; bit; --bit.index) {
        one = isOn[bit.index] ? nodeFor(variableOf(bit), never.node, one) : nodeFor(variableOf(bit), one, never.node);
    }
    return {one, this};
}

Change Diagrams::changeOf(States guard, const std::map<Id<Bit>, States>& values) {
    Change change{guard, always};
    for (const auto& [bit, value] : values) {
        const States next{nodeFor(variableOf(bit) + 1, never.node, always.node), this};
        change.relation &= choose(value, next, ~next);
        change.written &= whereOn(bit);
    }
    return change;
}

States Diagrams::after(States states, Change change) {
    return {follow(Operation::After, states.node, change.relation.node, change.written.node), this};
}

States Diagrams::before(States states, Change change) {
    return {follow(Operation::Before, states.node, change.relation.node, change.written.node), this};
}

Diagrams::Ref Diagrams::nodeFor(std::uint32_t variable, Ref off, Ref on) {
    if (off == on) return off;
    const Node node{variable, off, on};
    Ref& slot = slotFor(node);
    if (slot != 0) return slot;
    const auto made = static_cast<Ref>(nodes_.size());
    slot = made;
    nodes_.push_back(node);
    if (2 * nodes_.size() > slots_.size()) grow();
    return made;
}

Diagrams::Ref& Diagrams::slotFor(const Node& node) {
    for (std::size_t index = hashOf(node.variable, node.off, node.on);; ++index) {
        Ref& slot = slots_[index & (slots_.size() - 1)];
        const Node& held = nodes_[slot];
        if (slot == 0 || (held.variable == node.variable && held.off == node.off && held.on == node.on)) return slot;
    }
}

void Diagrams::grow() {
    slots_.assign(2 * slots_.size(), 0);
    for (Ref ref = always.node + 1; ref < nodes_.size(); ++ref) slotFor(nodes_[ref]) = ref;
    if (memos_.size() == memoLimit) return;
    std::vector<Memo> memos(slots_.size() / slotsPerMemo);
    memos.swap(memos_);
    for (const Memo& memo : memos) memoFor(memo.operands) = memo;
}

Diagrams::Memo& Diagrams::memoFor(const std::array<Ref, 3>& operands) {
    return memos_[hashOf(operands[0], operands[1], operands[2]) & (memos_.size() - 1)];
}

std::array<Diagrams::Ref, 2> Diagrams::branchesOf(Ref ref, std::uint32_t variable) const {
    const Node& node = nodes_[ref];
    return node.variable == variable ? std::array{node.off, node.on} : std::array{ref, ref};
}

Diagrams::Ref Diagrams::ifThenElse(Ref condition, Ref then, Ref otherwise) {
    if (then == condition) then = always.node;
    if (otherwise == condition) otherwise = never.node;
    if (condition == always.node || then == otherwise) return then;
    if (condition == never.node) return otherwise;
    if (then == always.node && otherwise == never.node) return condition;

    const std::array operands{condition, then, otherwise};
    if (const Memo& memo = memoFor(operands); memo.operation == Operation::Choose && memo.operands == operands) {
        return memo.result;
    }
    if (isExhausted()) return never.node;
    --effortLeft_;

    const auto variable = std::min({nodes_[condition].variable, nodes_[then].variable, nodes_[otherwise].variable});
    const auto conditions = branchesOf(condition, variable);
    const auto thens = branchesOf(then, variable);
    const auto otherwises = branchesOf(otherwise, variable);
    const Ref off = ifThenElse(conditions[0], thens[0], otherwises[0]);
    const Ref on = ifThenElse(conditions[1], thens[1], otherwises[1]);
    const Ref result = nodeFor(variable, off, on);
    memoFor(operands) = {operands, Operation::Choose, result};
    return result;
}

Diagrams::Ref Diagrams::follow(Operation way, Ref states, Ref relation, Ref written) {
    if (states == never.node || relation == never.node) return never.node;
    if (written == always.node) return ifThenElse(states, relation, never.node);

    const std::array operands{states, relation, written};
    if (const Memo& memo = memoFor(operands); memo.operation == way && memo.operands == operands) return memo.result;
    if (isExhausted()) return never.node;
    --effortLeft_;

    const auto variable = std::min({nodes_[states].variable, nodes_[relation].variable, nodes_[written].variable});
    const auto given = branchesOf(states, variable);
    const auto byOld = branchesOf(relation, variable);
    std::array<Ref, 2> found{};
    if (nodes_[written].variable == variable) {
        const Ref rest = nodes_[written].on;
        for (const int old : {0, 1}) {
            const auto byNew = branchesOf(byOld[old], variable + 1);
            for (const int now : {0, 1}) {
                const auto [from, to] = way == Operation::After ? std::pair(old, now) : std::pair(now, old);
                found[to] = ifThenElse(found[to], always.node, follow(way, given[from], byNew[now], rest));
            }
        }
    } else {
        for (const int kept : {0, 1}) found[kept] = follow(way, given[kept], byOld[kept], written);
    }
    const Ref result = nodeFor(variable, found[0], found[1]);
    memoFor(operands) = {operands, way, result};
    return result;
}

}  // namespace cresset::softlock
