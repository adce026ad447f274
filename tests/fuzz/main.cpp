// libFuzzer's entry points. One program holds every target, and CRESSET_FUZZ_TARGET says which one runs.
#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "mutator.hpp"
#include "support/scratch.hpp"
#include "targets.hpp"

namespace cresset::fuzz {
namespace {

const Target& chosenTarget() {
    static const Target& chosen = []() -> const Target& {
        const char* name = std::getenv("CRESSET_FUZZ_TARGET");
        for (const Target& target : allTargets()) {
            if (name != nullptr && target.name == name) return target;
        }
        fmt::print(stderr, "CRESSET_FUZZ_TARGET must name a folder in tests/fuzz/corpus\n");
        std::_Exit(2);
    }();
    return chosen;
}

std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace
}  // namespace cresset::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cresset::fuzz;
    static const bool tells = std::getenv("CRESSET_FUZZ_TELL") != nullptr;
    cresset::Problems problems;
    const bool isAccepted = feed(chosenTarget(), textOf(data, size), problems);
    if (tells) fmt::print(stderr, "{}{}\n", cresset::linesOf(problems), isAccepted ? "accepted" : "refused");
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    using namespace cresset::fuzz;
    static Mutator mutator{Lexicon(chosenTarget().reader)};
    const std::string_view input = textOf(data, size);
    const bool wantsBytes = chosenTarget().name == "xml" || !input.starts_with('<');
    if (seed % 10 < (wantsBytes ? 7U : 1U)) return LLVMFuzzerMutate(data, size, room);
    const std::string output = mutator.mutated(input, seed);
    if (output.empty() || output.size() > room) return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(output, data);
    return output.size();
}
// NOLINTEND(readability-identifier-naming)
