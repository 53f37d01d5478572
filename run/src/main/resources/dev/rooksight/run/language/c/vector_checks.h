// Checks the indexes of a C++ solution's usual vectors, as the library would, and tells the tracer of those off its grid.

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <vector>

namespace rooksight {

using Row = std::vector<char>;
using Board = std::vector<Row>;

static const Row* board;
static bool pastEdge;
static long missingRow;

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
        rookRecord(row, nullptr, false);
    }
    fail(row, items.size(), throws);
}

static char& outside(const Row& items, long column, bool throws) {
    if (&items == &noRow() || rookRowAt(items.data()) >= 0) {
        rookRecord(&items == &noRow() ? missingRow : rookRowAt(items.data()), &column, false);
    }
    fail(column, items.size(), throws);
}

template <class Item>
static Item& outside(const std::vector<Item>& items, long index, bool throws) {
    fail(index, items.size(), throws);
}

[[maybe_unused]] static void watch(const Board& watched, long height, long width) {
    board = watched.data();
    pastEdge = strstr(rookMode, "edge") != nullptr;
    const char** rows = new const char*[height];
    for (long row = 0; row < height; row++) {
        rows[row] = board[row].data();
    }
    rookWatch(rows, height, width, 0);
}

}  // namespace rooksight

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
ROOK_CHECK_ALL(int)
ROOK_CHECK_ALL(std::vector<int>)
