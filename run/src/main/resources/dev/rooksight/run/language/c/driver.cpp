// Runs a C++ solution by the protocol in Protocol.java. ROOK_CALL names the function.

#include "harness.h"
#ifdef ROOK_TRACER
#include "vector_checks.h"
#endif

#include <iostream>
#include <type_traits>
#include <vector>

namespace rooksight {

using Board = std::vector<std::vector<char>>;

// Under the sanitizer, new rows for each board would take longer than a solution does. So a vector is used again,
// unless it has spare room, where a read past its end would go unseen.
template <class Vector>
static void fit(Vector& vector, size_t size) {
    if (vector.size() != size || vector.capacity() != size) {
        vector = Vector(size);
    }
}

template <class Answer>
static void rookWrite(Answer answer) {
    rookSolving = 0;
    if constexpr (std::is_same_v<Answer, bool>) {
        fputs(answer ? "?true\n" : "?false\n", rookAnswers);
    } else if constexpr (std::is_floating_point_v<Answer>) {
        fprintf(rookAnswers, "?%.1f\n", static_cast<double>(answer));
    } else {
        rookWriteInteger(static_cast<long long>(answer));
    }
}

}  // namespace rooksight

static void rookAnswer(rooksight::Board& rookBoard);

static void rookSolve(const char* text, long height, long width, [[maybe_unused]] int tracing) {
    if (strcmp(rookMode, "bulk") == 0) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    }
    static rooksight::Board rows;
    rooksight::fit(rows, height);
    for (long row = 0; row < height; row++, text += width + 1) {
        rooksight::fit(rows[row], width);
        memcpy(rows[row].data(), text, width);
    }
#ifdef ROOK_TRACER
    if (tracing) {
        rooksight::watch(rows, height, width);
    }
#endif
    rookAnswer(rows);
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

static void rookAnswer(rooksight::Board& rookBoard) {
    rooksight::rookWrite(rookCall(rookBoard, nullptr));
}
