// Runs a C solution by the protocol in Protocol.java. ROOK_CALL is the call, in the names of rookAnswer's parameters.

#include "harness.h"

static void rookWriteFloat(double answer) {
    fprintf(rookAnswers, "?%.1f\n", answer);
}

static void rookWriteBool(_Bool answer) {
    fputs(answer ? "?true\n" : "?false\n", rookAnswers);
}

static void rookWriteText(const char* answer) {
    fprintf(rookAnswers, "?%.*s\n", (int)strcspn(answer, "\n"), answer);
}

// For a solution that takes a two-dimensional array. Its reads of this copy are not seen.
__attribute__((unused)) static void* rookFlatten(char** board, int height, int width) {
    static char* cells;
    fputs(strncmp(rookMode, "trace", 5) == 0 ? "#It reads a copy.\n" : "", rookAnswers);
    free(cells);
    cells = calloc(height, width);
    for (int row = 0; cells != NULL && row < height; row++) {
        memcpy(cells + row * width, board[row], width);
    }
    return cells;
}

static void rookAnswer(char** rookBoard, int rookHeight, int rookWidth, int* rookWidths);

// As on the puzzle's site, each row is a block of its own, and has no terminator.
static void rookSolve(const char* text, long height, long width, int tracing) {
    const long margin = tracing && strstr(rookMode, "edge") != NULL;
    const long count = height + 2 * margin;
    char* rows[count];
    char** board = malloc(sizeof rows);
    int* widths = malloc(height * sizeof *widths);
    for (long row = 0; row < count; row++) {
        board[row] = rows[row] = malloc(width);
    }
    for (long row = 0; row < height; row++) {
        memcpy(rows[row + margin], text + row * (width + 1), width);
        widths[row] = (int)width;
    }
#ifdef ROOK_TRACER
    if (tracing) {
        rookTraced.pointers = board + margin;
        rookWatch((const char**)rows + margin, height, width, margin);
    }
#endif
    rookAnswer(board + margin, (int)height, (int)width, widths);
    for (long row = 0; row < count; row++) {
        free(rows[row]);
    }
    free(board);
    free(widths);
}

// What the puzzle's site has in scope.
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

#define ROOK_RETURNS_NOTHING __builtin_types_compatible_p(__typeof__(ROOK_CALL), void)

static void rookAnswer(char** rookBoard, int rookHeight, int rookWidth, int* rookWidths) {
    (void)rookHeight, (void)rookWidth, (void)rookWidths;
    __auto_type rookValue = __builtin_choose_expr(ROOK_RETURNS_NOTHING, (ROOK_CALL, "nothing"), ROOK_CALL);
    rookSolving = 0;
    _Generic(rookValue, float: rookWriteFloat, double: rookWriteFloat, _Bool: rookWriteBool, char*: rookWriteText,
             const char*: rookWriteText, default: rookWriteInteger)(rookValue);
}
