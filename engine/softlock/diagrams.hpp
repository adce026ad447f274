// Sets of states, as binary decision diagrams. Forty levers that have nothing to do with each other are a trillion
// states, and one node.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "base/id.hpp"

namespace cresset::softlock {

class Diagrams;
/// One yes or no of a state. Diagrams stay small if bits that depend on each other have ids that are close.
struct Bit;

/// Also serves as a condition: the states in which it holds. Equal sets have equal nodes.
struct States {
    std::uint32_t node = 0;
    Diagrams* owner = nullptr;  ///< May be null for `never` and `always`.

    bool isEmpty() const { return node == 0; }
    friend bool operator==(States a, States b) { return a.node == b.node; }
};

inline constexpr States never{0};
inline constexpr States always{1};

constexpr States constant(bool holds) { return holds ? always : never; }
States choose(States condition, States then, States otherwise);
inline States operator~(States a) { return choose(a, never, always); }
inline States operator&(States a, States b) { return choose(a, b, never); }
inline States operator|(States a, States b) { return choose(a, always, b); }
inline States operator-(States a, States b) { return choose(b, never, a); }
inline States operator^(States a, States b) { return choose(a, ~b, b); }
inline States& operator&=(States& a, States b) { return a = a & b; }
inline States& operator|=(States& a, States b) { return a = a | b; }
inline States& operator-=(States& a, States b) { return a = a - b; }

/// Takes some states to others.
struct Change {
    States relation;
    States written;  ///< Where all the bits that it sets are on. It keeps the others.
};

/// Owns the nodes. Once its effort is spent, every answer is quick and means nothing.
class Diagrams {
public:
    explicit Diagrams(std::size_t effort);
    Diagrams(const Diagrams&) = delete;
    Diagrams& operator=(const Diagrams&) = delete;

    void spend(std::size_t effort);
    void giveUp() { effortLeft_ = 0; }
    bool isExhausted() const { return effortLeft_ == 0; }

    Id<Bit> addBit();
    States whereOn(Id<Bit> bit);
    /// A set of just one of `states`, which are not empty.
    States oneOf(States states);

    /// In the states of `guard`, it gives each bit its value, all at once.
    Change changeOf(States guard, const std::map<Id<Bit>, States>& values);
    States after(States states, Change change);
    States before(States states, Change change);

    friend States choose(States condition, States then, States otherwise);

private:
    using Ref = std::uint32_t;
    enum class Operation : std::uint8_t { None, Choose, After, Before };

    /// Bit n is variable 2n, and what a change makes of it is variable 2n + 1.
    struct Node {
        std::uint32_t variable;
        Ref off;
        Ref on;
    };

    struct Memo {
        std::array<Ref, 3> operands{};
        Operation operation = Operation::None;
        Ref result = 0;
    };

    Ref nodeFor(std::uint32_t variable, Ref off, Ref on);
    Ref& slotFor(const Node& node);
    void grow();
    Memo& memoFor(const std::array<Ref, 3>& operands);
    /// What is left of it with that variable off, and with it on. It has none that comes earlier.
    std::array<Ref, 2> branchesOf(Ref ref, std::uint32_t variable) const;
    Ref ifThenElse(Ref condition, Ref then, Ref otherwise);
    Ref follow(Operation way, Ref states, Ref relation, Ref written);

    std::size_t effortLeft_;
    std::int32_t bitCount_ = 0;
    std::vector<Node> nodes_;
    std::vector<Ref> slots_;   ///< A hash table of the nodes, so that none is made twice.
    std::vector<Memo> memos_;  ///< Recent results. A new one takes the place of an old.
};

}  // namespace cresset::softlock
