// What the drivers of C and C++ share of the protocol in Protocol.java. It is written in both languages at once.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/time.h>
#endif

static FILE* rookAnswers;
static const char* rookMode;

// The first line of the requests: three characters for each type, the result's first.
static char rookTypes[256];
// The edited version that is asked for. See candidates.h.
static int rookAskedVersion;
// The answer so far. It is written once it is whole.
static char rookLine[4 << 20];
static size_t rookLineLength;

// How long the current call has lasted.
static volatile sig_atomic_t rookTicks;
static volatile sig_atomic_t rookSolving;
static long rookTicksAllowed;

#ifdef ROOK_TRACER
#include "tracer.h"
#endif

// Each driver's own: reads the arguments, calls the solution, and adds its answer to the line.
static void rookSolve(const char* text, int tracing);

// What has no room is left out, and the line is then no answer.
static void rookAdd(const char* text) {
    for (; *text != 0 && rookLineLength < sizeof rookLine - 1; text++) {
        rookLine[rookLineLength++] = *text;
    }
}

static void rookAddString(const char* text, size_t length) {
    rookAdd("\"");
    for (size_t index = 0; index < length; index++) {
        const unsigned char letter = (unsigned char)text[index];
        char json[8] = {text[index], 0};
        if (letter < ' ' || letter == '"' || letter == '\\') {
            snprintf(json, sizeof json, "\\u%04x", letter);
        }
        rookAdd(json);
    }
    rookAdd("\"");
}

// A character is a number here, so the result's type says which is meant.
static void rookAddInteger(long long number) {
    char text[24] = {(char)number};
    if (rookTypes[0] == 'c') {
        rookAddString(text, 1);
    } else {
        snprintf(text, sizeof text, "%lld", number);
        rookAdd(text);
    }
}

static void rookAddDouble(double number) {
    char text[400];
    snprintf(text, sizeof text, rookTypes[0] == 'd' ? "%.17g" : "%.1f", number);
    rookAdd(strstr(text, "nan") ? "NaN" : !strstr(text, "inf") ? text : number < 0 ? "-Infinity" : "Infinity");
}

static void rookAddBool(int truth) {
    rookAdd(truth ? "true" : "false");
}

// How often the mark stands in a text.
static size_t rookCount(const char* text, size_t length, char mark) {
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        count += text[index] == mark;
    }
    return count;
}

// The same for rows, which are quicker to count if they all have one length.
static size_t rookCountRows(const char* text, size_t length, char element) {
    return element == 'c' ? length / (strcspn(text, "\x1e") + 1) : rookCount(text, length, '\x1e');
}

#ifndef _WIN32
static void rookTick(int number) {
    (void)number;
    rookTicks = rookTicks + rookSolving;
    if (rookTicks > rookTicksAllowed) {
        int line = 0;
        const char* helper = "";
#ifdef ROOK_TRACER
        static int triesLeft = 20;
        if (strcmp(rookMode, "inspect") == 0 && (line = rookUserLine()) == 0 && --triesLeft > 0) {
            // Some instructions have no line, and at some the stack cannot be read. A tick that is already waiting
            // would find the same one, so it tries again at the tick after that.
            rookTicks = rookTicksAllowed - 1;
            return;
        }
        helper = rookHelper;
#endif
        fprintf(rookAnswers, "~%d%s\n", line, helper);
        fflush(rookAnswers);
        _Exit(0);
    }
}

// Ends the process when one call lasts too long.
static void rookStartWatchdog(long millis) {
    const struct itimerval fiveMillis = {{0, 5000}, {0, 5000}};
    rookTicksAllowed = millis / 5 + 1;
    signal(SIGALRM, rookTick);
    setitimer(ITIMER_REAL, &fiveMillis, NULL);
}
#endif

int main(int count, char** arguments) {
    static char text[1 << 25];
    FILE* requests = fopen(arguments[count - 4], "rb");
    rookAnswers = fopen(arguments[count - 3], "wb");
    rookMode = arguments[count - 2];
    const int tracing = strncmp(rookMode, "trace", 5) == 0;
    if (requests == NULL || rookAnswers == NULL || fgets(rookTypes, sizeof rookTypes, requests) == NULL) {
        _Exit(1);
    }
    if (strcmp(rookMode, "bulk") != 0) {
        setvbuf(rookAnswers, NULL, _IONBF, 0);
        setvbuf(stdout, NULL, strcmp(rookMode, "inspect") == 0 ? _IONBF : _IOFBF, BUFSIZ);
    }
    fputs("ready\n", rookAnswers);
#ifndef ROOK_TRACER
    fputs(tracing ? "#It cannot be traced without the address sanitizer.\n" : "", rookAnswers);
#endif
    fflush(rookAnswers);
#ifndef _WIN32
    rookStartWatchdog(atol(arguments[count - 1]));
#endif
    for (long done = 1; fgets(text, sizeof text, requests) != NULL; done++) {
        rookAskedVersion = atoi(text);
        rookTicks = 0;
        rookSolving = 1;
        rookLineLength = 0;
        rookSolve(strchr(text, '\t') + 1, tracing);
        rookSolving = 0;
        rookLine[rookLineLength++] = '\n';
        fwrite(rookLine, 1, rookLineLength, rookAnswers);
        if (done % 512 == 0) {
            fflush(rookAnswers);
        }
    }
    fclose(requests);
    fclose(rookAnswers);
    _Exit(0);
}
