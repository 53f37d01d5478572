// Runs a C++ solution by the protocol in Program.java. ROOK_CALL names the function.
// Nothing is caught here: the sanitizer's report of an abort is what has the solution's line number.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

using RookBoard = std::vector<std::vector<char>>;
using RookAnswer = long long;

static RookAnswer rookSolve(RookBoard& rookBoard);

// Built with no sanitizer, which would make up most of the run's time.
__attribute__((no_sanitize("address", "undefined"))) static bool rookRead(std::FILE* in, RookBoard& board) {
    static std::vector<char> cells(1 << 15);
    char* const row = cells.data();
    char* end = row;
    for (int c = getc_unlocked(in); c != EOF; c = getc_unlocked(in)) {
        if (c != '/' && c != '\n') {
            *end++ = static_cast<char>(c);
            continue;
        }
        board.emplace_back(row, end);
        end = row;
        if (c == '\n') {
            return true;
        }
    }
    return false;
}

int main(int, char** arguments) {
    std::FILE* boards = std::fopen(arguments[1], "r");
    std::FILE* answers = std::fopen(arguments[2], "w");
    const bool eager = std::strcmp(arguments[3], "eager") == 0;
    if (boards == nullptr || answers == nullptr) {
        std::_Exit(1);
    }
    if (!eager) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    }
    std::fputs("ready\n", answers);
    std::fflush(answers);
    std::size_t height = 0;
    for (long count = 1;; count++) {
        RookBoard board;
        board.reserve(height);
        if (!rookRead(boards, board)) {
            break;
        }
        height = board.size();
        std::fprintf(answers, "%lld\n", rookSolve(board));
        if (eager || count % 512 == 0) {
            std::cout.flush();
            std::fflush(stdout);
            std::fflush(answers);
        }
    }
    std::fclose(boards);
    std::fclose(answers);
    std::_Exit(0);
}

// What the puzzle's site has in scope. <bits/stdc++.h> would double the time to compile.
#ifndef ROOK_NO_PRELUDE
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
using namespace std;
#endif

// All else comes first, out of reach of the solution's macros.
#define main rookUnusedMain
#include "solution.cpp"

static RookAnswer rookSolve(RookBoard& rookBoard) {
    return ROOK_CALL(rookBoard);
}
