// How much freed memory the process holds on to.
#pragma once

namespace cresset {

/// For a long game. Otherwise each thread's heap stays as large as the largest picture or list that it has held.
void returnLargeBlocksWhenFreed();

}  // namespace cresset
