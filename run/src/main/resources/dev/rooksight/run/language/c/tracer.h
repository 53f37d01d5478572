// Records a C or C++ solution's reads, by the protocol in Protocol.java. It needs the address sanitizer: the board is
// poisoned, so that each access is reported here, through a pointer, an iterator or memcpy as well.

#include <limits.h>
#include <sanitizer/asan_interface.h>
#include <stdint.h>
#include <unwind.h>

#ifdef __cplusplus
#define ROOK_FILE "solution.cpp"
extern "C" void __asan_on_error();
#else
#define ROOK_FILE "solution.c"
#endif

static struct {
    const char** rows;
    long height;
    long width;
    // How many rows above the board, and below it, stand in for missing ones.
    long margin;
    // The solution's own pointers to the rows, in C.
    char** pointers;
    int lines;
} rookTraced;

// For a line that was last found in a helper, that file's name as the protocol has it; otherwise empty.
static char rookHelper[256];

// The user's line just before this return address: 0 in code that the compiler added, and -1 if it is not their file.
static int rookLineAt(void* address) {
    char place[4096] = "";
    __sanitizer_symbolize_pc(address, "%s:%l", place, sizeof place);
    const char* helper = strstr(place, "/rook-helpers/");
    const char* colon = strrchr(place, ':');
    rookHelper[0] = 0;
    if (helper != NULL) {
        helper += strlen("/rook-helpers/");
        snprintf(rookHelper, sizeof rookHelper, "<%.*s>", (int)(colon - helper), helper);
    }
    return helper == NULL && strstr(place, ROOK_FILE ":") == NULL ? -1 : atoi(colon + 1);
}

static _Unwind_Reason_Code rookVisitFrame(struct _Unwind_Context* frame, void* line) {
    // A frame that a signal interrupted is at its instruction, where any other is just past its call.
    int interrupted = 0;
    const uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    *(int*)line = rookLineAt((void*)(address + interrupted));
    return *(int*)line < 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// The line of the innermost frame in the user's files; 0 if there is none.
static int rookUserLine(void) {
    int line = 0;
    _Unwind_Backtrace(rookVisitFrame, &line);
    return line < 0 ? 0 : line;
}

static void rookRecord(long row, const long* column, int bulk) {
    const int onBoard = row >= 0 && row < rookTraced.height && column != NULL && *column >= 0 && *column < rookTraced.width;
    if (rookTraced.lines < (onBoard ? 1001 : 2002)) {
        const int line = rookUserLine();
        fprintf(rookAnswers, column == NULL ? "@%d%s %ld" : "@%d%s %ld %ld%s", line, rookHelper, row,
                column == NULL ? 0 : *column, bulk ? " bulk" : "");
        fputs(++rookTraced.lines == 1001 ? "\n@unseen\n" : "\n", rookAnswers);
        return;
    }
    for (long each = 0; each < rookTraced.height; each++) {
        __asan_unpoison_memory_region(rookTraced.rows[each], rookTraced.width);
    }
}

// The value is not known yet: the sanitizer reports a write before it is made.
static void rookRecordWrite(long row, long column) {
    if (rookTraced.lines < 1001 && row >= 0 && row < rookTraced.height && column >= 0 && column < rookTraced.width) {
        const int line = rookUserLine();
        fprintf(rookAnswers, "@%d%s write %ld %ld", line, rookHelper, row, column);
        fputs(++rookTraced.lines == 1001 ? "\n@unseen\n" : "\n", rookAnswers);
    }
}

// The row that holds this address, or that it is just beside; LONG_MIN if there is none.
static long rookRowAt(const char* address) {
    for (long row = -rookTraced.margin; row < rookTraced.height + rookTraced.margin; row++) {
        if (address >= rookTraced.rows[row] - 1 && address <= rookTraced.rows[row] + rookTraced.width) {
            return row;
        }
    }
    return LONG_MIN;
}

static void rookWatch(const char** rows, long height, long width, long margin) {
    rookTraced.rows = rows;
    rookTraced.height = height;
    rookTraced.width = width;
    rookTraced.margin = margin;
    for (long row = -margin; row < height + margin; row++) {
        __asan_poison_memory_region(rows[row], width);
    }
}

void __asan_on_error(void) {
    if (rookTraced.rows == NULL) {
        return;
    }
    // Recording is slow, and is not the solution's time.
    rookTicks = -1000;
    const char* address = (const char*)__asan_get_report_address();
    const long row = rookRowAt(address);
    if (row == LONG_MIN) {
        const long index = rookTraced.pointers == NULL ? 0 : (char* const*)address - rookTraced.pointers;
        if (index == -1 || index == rookTraced.height) {
            rookRecord(index, NULL, 0);
        }
        _Exit(1);
    }
    const long first = address - rookTraced.rows[row];
    const long size = (long)__asan_get_report_access_size();
    const int bulk = size > 1 || rookLineAt(__asan_get_report_pc()) < 0;
    for (long column = first; __asan_get_report_access_type() == 0 && column < first + size; column++) {
        rookRecord(row, &column, bulk);
    }
    for (long column = first; __asan_get_report_access_type() != 0 && column < first + size; column++) {
        rookRecordWrite(row, column);
    }
    rookTicks = 0;
    if (row < 0 || row >= rookTraced.height || first < 0 || first + size > rookTraced.width) {
        _Exit(1);
    }
}
