// Adds an array or a string that a C solution returned to the answer. Its pointers and its sizes may all be garbage.

// What it is given as returnSize and returnColumnSizes.
static int* rookReturnSize;
static int** rookReturnWidths;

static size_t rookElementSize(char element) {
    return element == 'i' ? sizeof(int) : element == 'd' ? sizeof(double) : element == 's' ? sizeof(char*) : 1;
}

// The line then says this, and nothing else. It gives 0, so that a caller can stop.
static int rookRefuse(const char* what, const char* why) {
    rookLineLength = 0;
    rookAdd("?");
    rookAdd(what);
    rookAdd(why);
    return 0;
}

static int rookCanRead(const void* start, size_t size) {
#ifdef ROOK_TRACER
    // The sanitizer itself would fail on an address that no program has.
    if (size > 0 && start != NULL) {
        return (uintptr_t)start >> 47 == 0 && __asan_region_is_poisoned((void*)start, size) == NULL;
    }
#endif
    return size == 0 || start != NULL;
}

static int rookAddText(const char* text) {
    size_t length = 0;
    while (length < sizeof rookLine && rookCanRead(text, 1) && rookCanRead(text + length, 1)) {
        if (text[length] == 0) {
            rookAddString(text, length);
            return 1;
        }
        length++;
    }
    return text == NULL ? rookRefuse("NULL", " for a string")
                        : rookRefuse("a string", " that has no '\\0' at its end, or is not in memory that it may use");
}

// The source is what gave the count.
static int rookCheckSize(const void* items, int count, size_t itemSize, const char* what, const char* source) {
    char why[200];
    if (count < 0 || count > 1000000) {
        snprintf(why, sizeof why, " for which %s gives the length %d", source, count);
    } else if (rookCanRead(items, count * itemSize)) {
        return 1;
    } else if (items == NULL) {
        snprintf(why, sizeof why, " that is NULL, though %s gives the length %d", source, count);
    } else {
        snprintf(why, sizeof why, " that is freed, unset, or shorter than the %d that %s gives", count, source);
    }
    return rookRefuse(what, why);
}

static int rookAddItems(const void* items, int count, const char* what, const char* source) {
    const char element = rookTypes[0];
    if (!rookCheckSize(items, count, rookElementSize(element), what, source)) {
        return 0;
    }
    rookAdd("[");
    for (int index = 0; index < count && rookLineLength < sizeof rookLine - 1; index++) {
        rookAdd(index == 0 ? "" : ",");
        if (element == 'i' || element == 'c') {
            rookAddInteger(element == 'i' ? ((const int*)items)[index] : ((const char*)items)[index]);
        } else if (element == 'd') {
            rookAddDouble(((const double*)items)[index]);
        } else if (element == 'b') {
            rookAddBool(((const char*)items)[index]);
        } else if (!rookAddText(((char* const*)items)[index])) {
            return 0;
        }
    }
    rookAdd("]");
    return 1;
}

static void rookAddRows(void* const* rows, int count, const int* widths) {
    int isWhole = rookCheckSize(rows, count, sizeof *rows, "an array", "*returnSize")
        && rookCheckSize(widths, count, sizeof *widths, "a *returnColumnSizes", "*returnSize");
    rookAdd(isWhole ? "[" : "");
    for (int row = 0; isWhole && row < count; row++) {
        rookAdd(row == 0 ? "" : ",");
        isWhole = rookAddItems(rows[row], widths[row], "a row", "*returnColumnSizes");
    }
    rookAdd(isWhole ? "]" : "");
}

#if !defined(_WIN32) && !defined(ROOK_VERSIONS)
static void rookUnreadable(int number) {
    (void)number;
    fputs("\nrook: it returned a pointer that leads nowhere\n", stderr);
    _Exit(1);
}
#endif

__attribute__((unused)) static void rookAddReturned(const void* answer) {
    rookSolving = 0;
#if !defined(_WIN32) && !defined(ROOK_VERSIONS)
    struct sigaction own = {.sa_handler = rookUnreadable};
    struct sigaction segmentation;
    struct sigaction bus;
    sigaction(SIGSEGV, &own, &segmentation);
    sigaction(SIGBUS, &own, &bus);
#endif
    if (rookTypes[1] == '2') {
        rookAddRows(answer, *rookReturnSize, *rookReturnWidths);
    } else if (rookTypes[1] == '1') {
        rookAddItems(answer, *rookReturnSize, "an array", "*returnSize");
    } else {
        rookAddText(answer);
    }
#if !defined(_WIN32) && !defined(ROOK_VERSIONS)
    sigaction(SIGSEGV, &segmentation, NULL);
    sigaction(SIGBUS, &bus, NULL);
#endif
}
