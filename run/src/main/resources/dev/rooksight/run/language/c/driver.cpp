// Runs a C++ solution by the protocol in Protocol.java. The build defines ROOK_CALL, which names the function;
// ROOK_EACH, which gives a macro each argument's type and name; and ROOK_ARGUMENTS, which lists those names.

#include "harness.h"
#ifdef ROOK_TRACER
#include "vector_checks.h"
#endif

#include <iostream>
#include <string>
#include <type_traits>
#include <vector>

namespace rooksight {

template <class Single>
static void read(Single& value, const char* text, size_t length) {
    if constexpr (std::is_same_v<Single, std::string>) {
        value.assign(text, length);
    } else if constexpr (std::is_same_v<Single, char>) {
        value = *text;
    } else if constexpr (std::is_same_v<Single, bool>) {
        value = *text == 't';
    } else {
        // The sanitizer would measure all the rest of the text for each number.
        char number[40] = "";
        memcpy(number, text, length);
        value = static_cast<Single>(atof(number));
    }
}

// Under the sanitizer, new rows for each grid would take longer than a solution does. So a vector is used again,
// unless it has spare room, where a read past its end would go unseen.
template <class Item>
static void read(std::vector<Item>& items, const char* text, size_t length) {
    constexpr bool isLetter = std::is_same_v<Item, char>;
    constexpr char end = std::is_arithmetic_v<Item> ? ',' : '\x1e';
    const size_t count = isLetter ? length
        : end == ',' ? rookCount(text, length, end)
                     : rookCountRows(text, length, std::is_same_v<Item, std::vector<char>> ? 'c' : 's');
    if (items.size() != count || items.capacity() != count) {
        items = std::vector<Item>(count);
    }
    if constexpr (isLetter) {
        memcpy(items.data(), text, length);
    } else {
        for (size_t index = 0, start = 0; index < count; index++) {
            const size_t own = static_cast<const char*>(memchr(text + start, end, length - start)) - text - start;
            if constexpr (std::is_same_v<Item, bool>) {
                items[index] = text[start] == 't';
            } else {
                read(items.data()[index], text + start, own);
            }
            start += own + 1;
        }
    }
}

template <class Argument>
static void readNext(Argument& argument, const char*& text, [[maybe_unused]] bool tracing) {
    const size_t length = strcspn(text, "\t\n");
    read(argument, text, length);
    text += length + 1;
#ifdef ROOK_TRACER
    if constexpr (std::is_same_v<Argument, Board>) {
        if (tracing) {
            watch(argument, argument.size(), argument[0].size());
        }
    }
#endif
}

template <class Answer>
static void add(const Answer& answer) {
    rookSolving = 0;
    if constexpr (std::is_same_v<Answer, bool> || std::is_same_v<Answer, std::vector<bool>::const_reference>) {
        rookAddBool(answer);
    } else if constexpr (std::is_floating_point_v<Answer>) {
        rookAddDouble(static_cast<double>(answer));
    } else if constexpr (std::is_convertible_v<Answer, std::string>) {
        const std::string text = answer;
        rookAddString(text.data(), text.size());
    } else if constexpr (std::is_constructible_v<long long, Answer>) {
        rookAddInteger(static_cast<long long>(answer));
    } else {
        const char* separator = "";
        rookAdd("[");
        for (const auto& item : answer) {
            rookAdd(separator);
            add(item);
            separator = ",";
        }
        rookAdd("]");
    }
}

}  // namespace rooksight

#define ROOK_DECLARE(Type, name) static Type name;
ROOK_EACH(ROOK_DECLARE)

#ifdef ROOK_VERSIONS
#define ROOK_ANSWER(call) rooksight::add(call(ROOK_ARGUMENTS))
#include "candidates.h"
#define rookAnswer rookTry
#else
static void rookAnswer();
#endif

static void rookSolve(const char* text, int tracing) {
    if (strcmp(rookMode, "bulk") == 0) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    }
#define ROOK_READ(Type, name) rooksight::readNext(name, text, tracing);
    ROOK_EACH(ROOK_READ)
    rookAnswer();
}

// What LeetCode has in scope.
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

#ifndef ROOK_VERSIONS
// A method that takes a grid by value gets the grid itself, so that its reads can be traced.
template <class... RookTypes>
static auto rookCall(std::nullptr_t, RookTypes&... rookGiven) -> decltype(ROOK_CALL(std::move(rookGiven)...)) {
    return ROOK_CALL(std::move(rookGiven)...);
}

template <class... RookTypes>
static auto rookCall(const void*, RookTypes&... rookGiven) {
    return ROOK_CALL(rookGiven...);
}

static void rookAnswer() {
    rooksight::add(rookCall(nullptr, ROOK_ARGUMENTS));
}
#endif
