#include "ratios.hpp"

#include <array>

#include <fmt/core.h>

namespace cresset {
namespace {

struct Ratio {
    std::string_view name;
    std::string_view dividend;
    std::string_view divisor;
    std::string_view target;
};

constexpr auto ratios = std::to_array<Ratio>({
    {"opengl/tuned", "frame/opengl", "frame/tuned", "  (target: at least 8)"},
    {"  in a turn", "turn/opengl", "turn/tuned"},
    {"tuned/threads", "frame/tuned", "frame/threads", "  (target: at least 1.7 on 2 cores)"},
    {"4k/1080p", "frame/4k", "frame/tuned", "  (target: at most 4.2)"},
    {"1024/32", "frame/level-1024", "frame/level-32", "  (target: at most 1.1)"},
    {"chasm/tuned", "view/chasm", "frame/tuned"},
    {"vault/tuned", "view/vault", "frame/tuned"},
    {"foundry/tuned", "view/foundry", "frame/tuned"},
    {"reference/tuned", "frame/reference", "frame/tuned"},
    {"tuned/copy", "frame/tuned", "frame/copy"},
    {"hud/copy", "frame/hud", "frame/copy", "  (target: under 8)"},
    {"load/opengl", "load/first-level", "frame/opengl", "  (target: under 20)"},
    {"bake/opengl", "bake/scorpion", "frame/opengl", "  (target: under 150)"},
    {"opengl/tick", "frame/opengl", "tick/crowd", "  (target: over 50)"},
    {"throng/crowd", "tick/throng", "tick/crowd", "  (target: at most 11)"},
    {"10000/1000", "monsters/10000", "monsters/1000", "  (target: at most 12)"},
    {"10000/bare", "monsters/10000", "monsters/bare", "  (target: at most 10)"},
    {"50000/5000", "import/50000", "import/5000", "  (target: at most 12)"},
    {"open/decode", "lair/open", "lair/decode", "  (target: at most 2)"},
});

}  // namespace

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
        // A median is reported after its repetitions, and so replaces them.
        const bool isTime = run.run_type == Run::RT_Iteration || run.aggregate_name == "median";
        if (isTime && run.real_accumulated_time > 0) times_[run.run_name.function_name] = run.GetAdjustedRealTime();
    }
}

void RatioReporter::printRatios() const {
    for (const Ratio& ratio : ratios) {
        const auto dividend = times_.find(ratio.dividend);
        const auto divisor = times_.find(ratio.divisor);
        if (dividend == times_.end() || divisor == times_.end()) continue;
        fmt::print("{:<16}{:7.2f}{}\n", ratio.name, dividend->second / divisor->second, ratio.target);
    }
}

}  // namespace cresset
