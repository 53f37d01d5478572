// The memory of edited versions of a C solution. Many write out of bounds, and in the real heap that would harm the
// next one. Here each request begins afresh, and a stray write is seen.

#include <sys/mman.h>
#include <unistd.h>

#define ROOK_DIRT 0x55
#define ROOK_MARGIN 32
#define ROOK_ARENA_SIZE (32 << 20)

static char* rookArena;
static size_t rookArenaUsed;
static struct {
    char* start;
    size_t size;
} rookBlocks[1 << 16];
static size_t rookBlockCount;

// It lies between pages that cannot be touched, so that a loop which runs off an array soon ends.
static void rookClearArena(void) {
    if (rookArena == NULL) {
        rookArena = (char*)mmap(NULL, 3 * ROOK_ARENA_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0) + ROOK_ARENA_SIZE;
        mprotect(rookArena, ROOK_ARENA_SIZE, PROT_READ | PROT_WRITE);
    }
    rookArenaUsed = rookBlockCount = 0;
}

static void* rookMalloc(size_t size) {
    if (size > ROOK_ARENA_SIZE || rookArenaUsed + size + 3 * ROOK_MARGIN > ROOK_ARENA_SIZE
        || rookBlockCount == sizeof rookBlocks / sizeof *rookBlocks) {
        return NULL;
    }
    char* start = rookArena + rookArenaUsed + ROOK_MARGIN;
    memset(start - ROOK_MARGIN, ROOK_DIRT, size + 2 * ROOK_MARGIN);
    rookArenaUsed += (size + 2 * ROOK_MARGIN + 15) / 16 * 16;
    rookBlocks[rookBlockCount].start = start;
    rookBlocks[rookBlockCount++].size = size;
    return start;
}

static void* rookCalloc(size_t count, size_t size) {
    void* block = rookMalloc(count * size);
    return block == NULL ? NULL : memset(block, 0, count * size);
}

static void* rookRealloc(void* old, size_t size) {
    for (size_t index = rookBlockCount; index-- > 0;) {
        if (rookBlocks[index].start == old) {
            void* block = rookMalloc(size);
            return block == NULL ? NULL : memcpy(block, old, size < rookBlocks[index].size ? size : rookBlocks[index].size);
        }
    }
    // It may be from a library's function, such as strdup.
    return old == NULL ? rookMalloc(size) : realloc(old, size);
}

static void rookFree(void* block) {
    (void)block;
}

static int rookArenaIsIntact(void) {
    for (size_t index = 0; index < rookBlockCount; index++) {
        const char* start = rookBlocks[index].start;
        for (int offset = 0; offset < ROOK_MARGIN; offset++) {
            if (start[-1 - offset] != ROOK_DIRT || start[rookBlocks[index].size + offset] != ROOK_DIRT) {
                return 0;
            }
        }
    }
    return 1;
}

// So that a stray read is seen too, each row of a grid lies against a page that cannot be read: at its start in some
// grids, and at its end in the others. The same grid always has the same side.
static char** rookGuarded(char** grid, int height, int width) {
    static char* pages;
    static long stride;
    static int mappedRows;
    const long page = sysconf(_SC_PAGESIZE);
    if (height > mappedRows || width > stride - page) {
        mappedRows = height;
        stride = (width / page + 2) * page;
        pages = mmap(NULL, stride * height + page, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        for (int row = 0; row < height; row++) {
            mprotect(pages + page + row * stride, stride - page, PROT_READ | PROT_WRITE);
        }
    }
    unsigned hash = 0;
    for (int cell = 0; cell < height * width; cell++) {
        hash = 31 * hash + grid[cell / width][cell % width];
    }
    for (int row = 0; row < height; row++) {
        grid[row] = memcpy(pages + page + row * stride + (hash % 7 < 3 ? 0 : stride - page - width), grid[row], width);
    }
    return grid;
}

#define malloc rookMalloc
#define calloc rookCalloc
#define realloc rookRealloc
#define free rookFree
