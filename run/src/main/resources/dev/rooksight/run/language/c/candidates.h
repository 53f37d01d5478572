// Calls one of many versions of a C or C++ solution. See CandidateRunner.java. It is written in both languages at once.

#include <setjmp.h>
#include <signal.h>
#include <string.h>

static void (*rookVersions[ROOK_VERSIONS])(void);

// Follows each version. One that is left out then has no entry.
#define ROOK_VERSION(number, call)                                             \
    static void rookAsk##number(void) {                                        \
        ROOK_ANSWER(call);                                                     \
    }                                                                          \
    __attribute__((constructor)) static void rookEnter##number(void) {         \
        rookVersions[number] = rookAsk##number;                                \
    }

static sigjmp_buf rookEscape;
static long rookStepsLeft;

static void rookGiveUp(int number) {
    siglongjmp(rookEscape, number);
}

// An edited version that has hung once is no fix, so it gets fewer steps for its other inputs.
static int rookHungVersion;

static int rookStep(void) {
    if (--rookStepsLeft < 0) {
        rookHungVersion = rookAskedVersion;
        rookGiveUp(1);
    }
    return 0;
}

// A full stack is a crash too, so the handler has one of its own.
__attribute__((constructor)) static void rookCatchCrashes(void) {
    static char spare[1 << 17];
    stack_t stack;
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, NULL);
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = rookGiveUp;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE};
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        sigaction(crashes[index], &action, NULL);
    }
}

// So that a variable which is never set is not 0 by luck.
__attribute__((noinline)) static void rookDirtyStack(void) {
    volatile int words[256];
    for (int index = 0; index < 256; index++) {
        words[index] = 0x55555555;
    }
    (void)words;
}

#ifdef __cplusplus
#include <new>
#include <stdlib.h>

// Many versions write just outside a vector. A margin keeps that from breaking the heap for all that follow.
static const size_t rookMargin = 64;

void* operator new(size_t size) {
    char* block = size < 1u << 30 ? static_cast<char*>(malloc(size + 2 * rookMargin)) : nullptr;
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    memset(block, 0x55, rookMargin);
    memset(block + rookMargin + size, 0x55, rookMargin);
    return block + rookMargin;
}

void operator delete(void* start) noexcept {
    free(start == nullptr ? nullptr : static_cast<char*>(start) - rookMargin);
}

void operator delete(void* start, size_t) noexcept {
    operator delete(start);
}
#else
#include "arena.h"
#endif

// Whether the version that is asked for is there, and returns.
static int rookAsk(void) {
    rookStepsLeft = rookAskedVersion > 0 && rookAskedVersion == rookHungVersion ? ROOK_MAX_STEPS / 8 : ROOK_MAX_STEPS;
    if (rookVersions[rookAskedVersion] == NULL) {
        return 0;
    }
    if (sigsetjmp(rookEscape, 0) != 0) {
        return 0;
    }
    rookDirtyStack();
#ifdef __cplusplus
    try {
        rookVersions[rookAskedVersion]();
    } catch (...) {
        return 0;
    }
    return 1;
#else
    rookVersions[rookAskedVersion]();
    return rookArenaIsIntact();
#endif
}

static void rookTry(void) {
    if (!rookAsk()) {
        rookLineLength = 0;
        rookAdd("-");
    }
}
