// Calls one of many versions of a C or C++ solution. See CandidateRunner.java. It is written in both languages at once.
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __cplusplus
#include <vector>
#define ROOK_PARAMETERS std::vector<std::vector<char>>& rookBoard
#define ROOK_ARGUMENTS rookBoard
#define ROOK_ANSWER(call) call(rookBoard)
#else
#define ROOK_PARAMETERS char **rookBoard, int rookHeight, int rookWidth, int *rookWidths
#define ROOK_ARGUMENTS rookBoard, rookHeight, rookWidth, rookWidths
#define ROOK_ANSWER(call) call
#endif

// These are harness.h's.
extern int rookAskedVersion;
extern int rookVersionFailed;

static long long (*rookVersions[ROOK_VERSIONS])(ROOK_PARAMETERS);

// Follows each version. One that is left out then has no entry.
#define ROOK_VERSION(number, call)                                             \
    static long long rookAsk##number(ROOK_PARAMETERS) {                        \
        return ROOK_ANSWER(call);                                              \
    }                                                                          \
    __attribute__((constructor)) static void rookEnter##number(void) {         \
        rookVersions[number] = rookAsk##number;                                \
    }

static sigjmp_buf rookEscape;
static long rookStepsLeft;

static void rookGiveUp(int number) {
    siglongjmp(rookEscape, number);
}

static int rookStep(void) {
    if (--rookStepsLeft < 0) {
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

// It has failed unless it returns.
static long long rookAsk(ROOK_PARAMETERS) {
    rookStepsLeft = ROOK_MAX_STEPS;
    rookVersionFailed = 1;
    if (rookVersions[rookAskedVersion] == NULL) {
        return 0;
    }
    if (sigsetjmp(rookEscape, 0) != 0) {
        return 0;
    }
    rookDirtyStack();
    const long long answer = rookVersions[rookAskedVersion](ROOK_ARGUMENTS);
    rookVersionFailed = 0;
    return answer;
}

#ifdef __cplusplus
static long long rookTry(ROOK_PARAMETERS) {
    try {
        return rookAsk(rookBoard);
    } catch (...) {
        return 0;
    }
}
#else
// Each row lies against a page that cannot be read: at its start on some boards, and at its end on the others.
static long long rookTry(char** board, int height, int width) {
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
    // It must be the same side whenever this board comes.
    unsigned hash = 0;
    for (int square = 0; square < height * width; square++) {
        hash = 31 * hash + board[square / width][square % width];
    }
    char* guarded[height + 16];
    int widths[height];
    memset(guarded, 0, sizeof guarded);
    for (int row = 0; row < height; row++) {
        guarded[8 + row] = pages + page + row * stride + (hash % 7 < 3 ? 0 : stride - page - width);
        memcpy(guarded[8 + row], board[row], width);
        widths[row] = width;
    }
    return rookAsk(guarded + 8, height, width, widths);
}
#endif
