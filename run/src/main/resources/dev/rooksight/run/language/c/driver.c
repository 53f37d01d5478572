// Runs a C solution by the protocol in Protocol.java. The build defines ROOK_CALL, which is the call in the names of
// the arrays below. For a result that is a pointer it defines ROOK_ELEMENT, its element's type, and ROOK_STARS.

#include "harness.h"
#include "returned.h"

#ifdef ROOK_ELEMENT
#define ROOK_ANSWER(call)                                                                \
    _Static_assert(sizeof ROOK_STARS(call) == sizeof(ROOK_ELEMENT), "another result");   \
    rookAddReturned(call)
#else
static void rookAddTruth(_Bool answer) {
    rookAddBool(answer);
}

static void rookAddWords(const char* answer) {
    rookRefuse("", strpbrk(answer, "\n") == NULL ? answer : "a string");
}

#define ROOK_RETURNS_NOTHING(call) __builtin_types_compatible_p(__typeof__(call), void)
#define ROOK_ANSWER(call)                                                                                   \
    __auto_type rookValue = __builtin_choose_expr(ROOK_RETURNS_NOTHING(call), (call, "nothing"), call);     \
    _Generic(rookValue, float: rookAddDouble, double: rookAddDouble, _Bool: rookAddTruth, char*: rookAddWords, \
             const char*: rookAddWords, default: rookAddInteger)(rookValue)
#endif

#ifdef ROOK_VERSIONS
#include "candidates.h"
#endif

// For each argument: itself if it is one number or character, or else its items, their count, and their lengths.
#define ROOK_MAX_ARGUMENTS (sizeof rookTypes / 3)
static double rookNumbers[ROOK_MAX_ARGUMENTS];
static void* rookItems[ROOK_MAX_ARGUMENTS];
static int rookSizes[ROOK_MAX_ARGUMENTS];
static int rookWidth[ROOK_MAX_ARGUMENTS];
static int* rookWidths[ROOK_MAX_ARGUMENTS];

// For a solution that takes a two-dimensional array of characters. Its reads of this copy are not seen.
__attribute__((unused)) static void* rookFlatten(char** grid, int height, int width) {
    static char cells[1 << 20];
    fputs(strncmp(rookMode, "trace", 5) == 0 ? "#It reads a copy.\n" : "", rookAnswers);
    for (int row = 0; row < height; row++) {
        memcpy(cells + row * width, grid[row], width);
    }
    return cells;
}

static double rookReadSingle(const char* text, char element) {
    return element == 'c' ? *text : element == 'b' ? *text == 't' : strtod(text, NULL);
}

// As on LeetCode, it is a block of its own and of its exact size, and only a string has a terminator.
static void* rookReadRow(const char* text, size_t length, char element, int* count) {
    if (element == 'c' || element == 's') {
        *count = (int)length;
        return memcpy(element == 's' ? calloc(length + 1, 1) : malloc(length), text, length);
    }
    *count = (int)rookCount(text, length, ',');
    void* items = malloc(*count * rookElementSize(element));
    for (int index = 0; index < *count; index++, text++) {
        // The sanitizer would measure all the rest of the text for each number.
        char number[40] = "";
        for (size_t at = 0; *text != ','; at++) {
            number[at] = *text++;
        }
        if (element == 'i') {
            ((int*)items)[index] = atoi(number);
        } else if (element == 'd') {
            ((double*)items)[index] = atof(number);
        } else {
            ((_Bool*)items)[index] = number[0] == 't';
        }
    }
    return items;
}

// So many spare rows come before the first and after the last, to stand in for missing ones while tracing.
static void rookReadRows(size_t argument, const char* text, size_t length, char element, int margin) {
    const int height = (int)rookCountRows(text, length, element);
    void** rows = malloc((height + 2 * margin) * sizeof *rows);
    rookWidths[argument] = malloc(height * sizeof(int));
    rookWidth[argument] = 0;
    for (int row = 0; row < height; row++) {
        const char* end = memchr(text, '\x1e', length);
        rows[margin + row] = rookReadRow(text, end - text, element, &rookWidth[argument]);
        rookWidths[argument][row] = rookWidth[argument];
        length -= end + 1 - text;
        text = end + 1;
    }
    if (margin > 0) {
        rows[0] = malloc(rookWidth[argument]);
        rows[height + 1] = malloc(rookWidth[argument]);
    }
    rookItems[argument] = rows + margin;
    rookSizes[argument] = height;
}

static void rookReadArguments(const char* text, int margin) {
    for (size_t argument = 0; text[-1] == '\t'; argument++) {
        const char element = rookTypes[3 * argument + 3];
        const int depth = rookTypes[3 * argument + 4] - '0' + (element == 's');
        const size_t length = strcspn(text, "\t\n");
        if (depth == 0) {
            rookNumbers[argument] = rookReadSingle(text, element);
        } else if (depth == 1) {
            rookItems[argument] = rookReadRow(text, length, element, &rookSizes[argument]);
        } else {
            rookReadRows(argument, text, length, element, margin);
        }
        text += length + 1;
    }
    if (rookTypes[1] != '0') {
        rookReturnSize = calloc(1, sizeof *rookReturnSize);
        rookReturnWidths = calloc(1, sizeof *rookReturnWidths);
    }
}

#ifdef ROOK_VERSIONS
static void rookSolve(const char* text, int tracing) {
    rookClearArena();
    rookReadArguments(text, tracing);
    if (strncmp(rookTypes + 3, "c2", 2) == 0) {
        rookGuarded(rookItems[0], rookSizes[0], rookWidth[0]);
    }
    rookTry();
}
#else
static void rookAnswer(void);

// A solution may free an argument or keep it. So only a grid that is counted is freed: such a check has very many.
static void rookSolve(const char* text, int tracing) {
    const int margin = tracing && strstr(rookMode, "edge") != NULL;
    rookReadArguments(text, margin);
    const int isGrid = strcmp(rookTypes, "i0 c2\n") == 0;
    const int count = isGrid ? rookSizes[0] + 2 * margin : 0;
    char* rows[count + 1];
    for (int row = 0; row < count; row++) {
        rows[row] = ((char**)rookItems[0])[row - margin];
    }
#ifdef ROOK_TRACER
    if (tracing) {
        rookTraced.pointers = rookItems[0];
        rookWatch((const char**)rows + margin, rookSizes[0], rookWidth[0], margin);
    }
#endif
    rookAnswer();
    for (int row = 0; row < count; row++) {
        free(rows[row]);
    }
    if (isGrid) {
        free((char**)rookItems[0] - margin);
        free(rookWidths[0]);
    }
}
#endif

// What LeetCode has in scope.
#ifndef ROOK_NO_PRELUDE
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <time.h>
#endif

// All else comes first, out of reach of the solution's macros.
#define main rookUnusedMain
#include "solution.c"
#undef int

#ifndef ROOK_VERSIONS
// A number for a pointer, or the other way round, means that it has other parameters.
#pragma GCC diagnostic error "-Wint-conversion"

static void rookAnswer(void) {
    ROOK_ANSWER(ROOK_CALL);
}
#endif
