#include "shipped.hpp"

#include "support/scratch.hpp"

namespace cresset {

const Content& shippedContent() {
    static const Content content = [] {
        Problems problems;
        Content loaded = loadContent({projectFolder()}, problems);
        if (!problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
        return loaded;
    }();
    return content;
}

}  // namespace cresset
