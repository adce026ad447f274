// Memory for an array of many megabytes, all of which will be written before it is read.
#pragma once

#include <cstdlib>
#include <new>

#include <sys/mman.h>

namespace cresset {

/// A vector that uses it is left unset by `resize`, so each page is first touched by the thread that fills it.
template <class T>
struct BulkAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming)

    T* allocate(std::size_t count) {
        constexpr std::size_t hugePage = std::size_t{2} << 20U;
        const std::size_t size = (count * sizeof(T) + hugePage - 1) / hugePage * hugePage;
        void* block = std::aligned_alloc(hugePage, size);
        if (block == nullptr) throw std::bad_alloc();
        // Faults on small pages would cost a third as much as decoding a JPEG into them. It is only a hint.
        madvise(block, size, MADV_HUGEPAGE);
        return static_cast<T*>(block);
    }

    void deallocate(T* block, std::size_t /*count*/) { std::free(block); }
    void construct(T* /*element*/) {}

    friend bool operator==(BulkAllocator, BulkAllocator) = default;
};

}  // namespace cresset
