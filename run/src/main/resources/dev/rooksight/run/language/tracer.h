// Records a C++ solution's reads, by the protocol in Driver.java. It needs the address sanitizer: the board is
// poisoned, so that each access is reported here, through a pointer, an iterator or memcpy as well. Until then
// it only checks indexes, as the library would.

#include <sanitizer/asan_interface.h>
#include <unwind.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <vector>

namespace rooksight {

using Row = std::vector<char>;
using Board = std::vector<Row>;

static std::FILE* trace;
static const Row* board;
static std::vector<const char*> rows;
static long width;
static bool pastEdge;
static long missingRow;
static int lines;

// The user's line at this address; 0 if it is not theirs.
static int lineAt(void* address) {
    char place[4096] = "";
    __sanitizer_symbolize_pc(address, "%s:%l", place, sizeof place);
    const char* found = std::strstr(place, "solution.cpp:");
    return found == nullptr ? 0 : std::atoi(std::strchr(found, ':') + 1);
}

// The innermost of the user's own lines; 0 if there is none.
static int userLine() {
    int line = 0;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* found) {
            *static_cast<int*>(found) = lineAt(reinterpret_cast<void*>(_Unwind_GetIP(frame)));
            return *static_cast<int*>(found) == 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &line);
    return line;
}

static void record(long row, const long* column, bool bulk) {
    const bool onBoard = row >= 0 && row < static_cast<long>(rows.size()) && column != nullptr && *column >= 0 && *column < width;
    if (lines < (onBoard ? 1001 : 2002)) {
        lines++;
        std::fprintf(trace, column == nullptr ? "@%d %ld" : "@%d %ld %ld%s", userLine(), row,
                     column == nullptr ? 0 : *column, bulk ? " bulk" : "");
        std::fputs("\n", trace);
        return;
    }
    for (const char* cells : rows) {
        __asan_unpoison_memory_region(cells, width);
    }
}

// The row that holds this address, or that it is just beside; -1 if there is none.
static long rowAt(const char* address) {
    for (std::size_t row = 0; row < rows.size(); row++) {
        if (address >= rows[row] - 1 && address <= rows[row] + width) {
            return static_cast<long>(row);
        }
    }
    return -1;
}

[[noreturn]] static void fail(long index, std::size_t length, bool throws) {
    char words[100];
    std::snprintf(words, sizeof words, "index %ld is out of bounds for length %zu", index, length);
    if (throws) {
        throw std::out_of_range(words);
    }
    std::fprintf(stderr, "rook: %s\n", words);
    std::abort();
}

static Row& noRow() {
    static Row row;
    return row;
}

static Row& outside(const Board& items, long row, bool throws) {
    if (board != nullptr && items.data() == board && pastEdge && missingRow == 0) {
        missingRow = row;
        return noRow();
    }
    if (board != nullptr && items.data() == board && !pastEdge) {
        record(row, nullptr, false);
    }
    fail(row, items.size(), throws);
}

static char& outside(const Row& items, long column, bool throws) {
    if (&items == &noRow() || rowAt(items.data()) >= 0) {
        record(&items == &noRow() ? missingRow : rowAt(items.data()), &column, false);
    }
    fail(column, items.size(), throws);
}

static void watch(const Board& watched, bool rowsPastEdge, std::FILE* out) {
    trace = out;
    board = watched.data();
    pastEdge = rowsPastEdge;
    for (const Row& row : watched) {
        width = static_cast<long>(row.size());
        rows.push_back(row.data());
        __asan_poison_memory_region(row.data(), row.size());
    }
}

}  // namespace rooksight

extern "C" void __asan_on_error() {
    if (rooksight::board == nullptr) {
        return;
    }
    const char* address = static_cast<const char*>(__asan_get_report_address());
    const long row = rooksight::rowAt(address);
    if (row < 0) {
        std::_Exit(1);
    }
    const long first = address - rooksight::rows[row];
    const long size = static_cast<long>(__asan_get_report_access_size());
    // Recording is slow, and is not the solution's time.
    rooksight::ticks = -1000;
    const bool bulk = size > 1 || rooksight::lineAt(__asan_get_report_pc()) == 0;
    for (long column = first; __asan_get_report_access_type() == 0 && column < first + size; column++) {
        rooksight::record(row, &column, bulk);
    }
    rooksight::ticks = 0;
    if (first < 0 || first + size > rooksight::width) {
        std::_Exit(1);
    }
}

// The library's own checks do not tell the index.
#ifdef __cpp_lib_constexpr_vector
#define ROOK_CONSTEXPR constexpr
#else
#define ROOK_CONSTEXPR inline
#endif
#define ROOK_CHECK(Item, signature, throws)                                                 \
    template <>                                                                             \
    __attribute__((no_sanitize("address", "undefined"))) ROOK_CONSTEXPR Item& signature {   \
        return i < size() ? data()[i] : rooksight::outside(*this, static_cast<long>(i), throws); \
    }
#define ROOK_CHECK_ALL(Item)                                                                 \
    ROOK_CHECK(Item, std::vector<Item>::operator[](size_type i) noexcept, false)             \
    ROOK_CHECK(const Item, std::vector<Item>::operator[](size_type i) const noexcept, false) \
    ROOK_CHECK(Item, std::vector<Item>::at(size_type i), true)                               \
    ROOK_CHECK(const Item, std::vector<Item>::at(size_type i) const, true)
ROOK_CHECK_ALL(char)
ROOK_CHECK_ALL(rooksight::Row)
