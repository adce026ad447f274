#include "base/heap.hpp"

#include <malloc.h>

namespace cresset {

void returnLargeBlocksWhenFreed() {
#ifdef __GLIBC__
    // Bytes. A usual picture and its decoder's buffers are under both, so loading reuses their pages.
    constexpr int largeBlock = 3 << 19;
    constexpr int mostSpare = 3 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, mostSpare);
#endif
}

}  // namespace cresset
