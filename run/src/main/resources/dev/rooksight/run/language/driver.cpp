// Runs a C++ solution by the protocol in Driver.java. ROOK_CALL names the function.

#include <csignal>

namespace rooksight {
// How long the current call has lasted.
static volatile std::sig_atomic_t ticks;
}  // namespace rooksight

#ifdef ROOK_TRACER
#include "tracer.h"
#endif

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <type_traits>
#include <vector>
#ifndef _WIN32
#include <sys/time.h>
#endif

namespace rooksight {

using Board = std::vector<std::vector<char>>;

static std::FILE* answers;
static bool inspecting;
static long ticksAllowed;
static volatile std::sig_atomic_t solving;

template <class Answer>
static void rookWrite(Answer answer) {
    solving = 0;
    if constexpr (std::is_same_v<Answer, bool>) {
        std::fputs(answer ? "?true\n" : "?false\n", answers);
    } else if constexpr (std::is_floating_point_v<Answer>) {
        std::fprintf(answers, "?%.1f\n", static_cast<double>(answer));
    } else {
        std::fprintf(answers, "%lld\n", static_cast<long long>(answer));
    }
}

// Built with no sanitizer, which would make up most of the run's time.
__attribute__((no_sanitize("address", "undefined"))) static bool read(std::FILE* in, Board& rows) {
    static char text[1 << 21];
    if (std::fgets(text, sizeof text, in) == nullptr) {
        return false;
    }
    for (char *start = text, *end = text; *end != '\0'; end++) {
        if (*end == '/' || *end == '\n') {
            rows.emplace_back(start, end);
            start = end + 1;
        }
    }
    return true;
}

#ifndef _WIN32
static void tick(int) {
    ticks = ticks + solving;
    if (ticks > ticksAllowed) {
        int line = 0;
#ifdef ROOK_TRACER
        line = inspecting ? userLine() : 0;
#endif
        std::fprintf(answers, "~%d\n", line);
        std::fflush(answers);
        std::_Exit(0);
    }
}
#endif

// Ends the process when one call lasts too long, where the system has timers.
static void startWatchdog([[maybe_unused]] long millis) {
#ifndef _WIN32
    const int tickMillis = 5;
    ticksAllowed = millis / tickMillis + 1;
    std::signal(SIGALRM, tick);
    const itimerval timer = {{0, 1000 * tickMillis}, {0, 1000 * tickMillis}};
    setitimer(ITIMER_REAL, &timer, nullptr);
#endif
}

}  // namespace rooksight

static void rookSolve(rooksight::Board& rookBoard);

int main(int, char** arguments) {
    using namespace rooksight;
    std::FILE* boards = std::fopen(arguments[1], "rb");
    answers = std::fopen(arguments[2], "wb");
    const char* mode = arguments[3];
    const bool bulk = std::strcmp(mode, "bulk") == 0;
    const bool tracing = std::strncmp(mode, "trace", 5) == 0;
    inspecting = std::strcmp(mode, "inspect") == 0;
    if (boards == nullptr || answers == nullptr) {
        std::_Exit(1);
    }
    if (bulk) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    } else {
        std::setvbuf(answers, nullptr, _IONBF, 0);
        std::setvbuf(stdout, nullptr, inspecting ? _IONBF : _IOFBF, BUFSIZ);
    }
    std::fputs("ready\n", answers);
    std::fflush(answers);
    startWatchdog(std::atol(arguments[4]));
    std::size_t height = 0;
    for (long count = 1;; count++) {
        Board rows;
        rows.reserve(height);
        if (!rooksight::read(boards, rows)) {
            break;
        }
        height = rows.size();
        if (tracing) {
#ifdef ROOK_TRACER
            watch(rows, std::strstr(mode, "edge") != nullptr, answers);
#else
            std::fputs("#It cannot be traced without the address sanitizer.\n", answers);
#endif
        }
        ticks = 0;
        solving = 1;
        rookSolve(rows);
        if (count % 512 == 0) {
            std::fflush(answers);
        }
    }
    std::fclose(boards);
    std::fclose(answers);
    std::_Exit(0);
}

// What the puzzle's site has in scope.
#ifndef ROOK_NO_PRELUDE
#include <bits/stdc++.h>
using namespace std;
#else
// The driver's own headers may have brought in these functions, whose names people give to coordinates.
#include <cmath>
#define y0 rookY0
#define y1 rookY1
#define j0 rookJ0
#define j1 rookJ1
#endif

// All else comes first, out of reach of the solution's macros.
#define main rookUnusedMain
#include "solution.cpp"

// A method that takes its board by value gets the board itself, so that its reads can be traced.
template <class RookBoard>
static auto rookCall(RookBoard& rookBoard, std::nullptr_t) -> decltype(ROOK_CALL(std::move(rookBoard))) {
    return ROOK_CALL(std::move(rookBoard));
}

template <class RookBoard>
static auto rookCall(RookBoard& rookBoard, const void*) {
    return ROOK_CALL(rookBoard);
}

static void rookSolve(rooksight::Board& rookBoard) {
    rooksight::rookWrite(rookCall(rookBoard, nullptr));
}
