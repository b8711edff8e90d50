# The C behind native.pyi.

cimport cython
from cython cimport declare, nogil
from libc.stdlib cimport calloc, free

ctypedef void Void
ctypedef bint Bool
ctypedef int Int
ctypedef double Seconds
ctypedef unsigned long long Bits
ctypedef Int IntRow[128]
ctypedef Bits BitsRow[128]
ctypedef Bits CardSet[2]
ctypedef Int* IntBuffer
ctypedef Bits* BitsBuffer

cdef extern from "<time.h>" nogil:
    """
    static inline double clock_seconds(void) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        return now.tv_sec + now.tv_nsec * 1e-9;
    }
    """
    Seconds clock_seconds()
    Int count_bits "__builtin_popcountll" (Bits bits)
    Int lowest_bit "__builtin_ctzll" (Bits bits)
    void prefetch "__builtin_prefetch" (BitsBuffer address)

cdef inline void fetch_soon(BitsBuffer buffer, Int index) noexcept nogil:
    prefetch(buffer + index)

cdef inline Bits bit(Int index) noexcept nogil:
    return <Bits>1 << (index & 63)

cdef inline Bits scramble(Bits value) noexcept nogil:
    value = (value + 0x9E3779B97F4A7C15ULL) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ value >> 29) * 0x94D049BB133111EBULL
    value = (value ^ value >> 32) * 0xBF58476D1CE4E5B9ULL
    return value ^ value >> 31

cdef extern from "<sys/mman.h>":
    """
    /* Large tables are read at random, and huge pages spare most of the page-table misses. */
    static void prefer_huge_pages(void *memory, size_t size) {
    #ifdef MADV_HUGEPAGE
        size_t margin = -(size_t)memory & 4095;
        if (size >= 2 << 20) madvise((char *)memory + margin, size - margin, MADV_HUGEPAGE);
    #endif
    }
    """
    void prefer_huge_pages(void* memory, size_t size)

cdef inline void* zeroed(unsigned int count, size_t size) except NULL:
    cdef void* memory = calloc(count, size)
    if memory == NULL:
        raise MemoryError()
    prefer_huge_pages(memory, count * size)
    return memory

cdef inline IntBuffer new_ints(Int count) except NULL:
    return <IntBuffer>zeroed(count, sizeof(Int))

cdef inline BitsBuffer new_bits(Int count) except NULL:
    return <BitsBuffer>zeroed(count, sizeof(Bits))
