#include "shipped.hpp"

#include "support/game_folder.hpp"

namespace cresset {

const Content& shippedContent() {
    static const Content content = faultlessContent({projectFolder()});
    return content;
}

}  // namespace cresset
