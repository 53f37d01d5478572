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

// The edited version that is asked for, and whether it has failed. See candidates.h.
int rookAskedVersion;
int rookVersionFailed;

// How long the current call has lasted.
static volatile sig_atomic_t rookTicks;
static volatile sig_atomic_t rookSolving;
static long rookTicksAllowed;

#ifdef ROOK_TRACER
#include "tracer.h"
#endif

// Each driver's own: calls the solution, and writes its answer. A row of the text takes width + 1 characters.
static void rookSolve(const char* text, long height, long width, int tracing);

static void rookWriteInteger(long long answer) {
    if (rookVersionFailed) {
        fputs("-\n", rookAnswers);
    } else {
        fprintf(rookAnswers, "%lld\n", answer);
    }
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
    static char text[1 << 21];
    FILE* requests = fopen(arguments[count - 4], "rb");
    rookAnswers = fopen(arguments[count - 3], "wb");
    rookMode = arguments[count - 2];
    const int tracing = strncmp(rookMode, "trace", 5) == 0;
    if (requests == NULL || rookAnswers == NULL) {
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
        const char* rows = strchr(text, '\t') + 1;
        const long width = (long)strcspn(rows, "\x1e");
        rookAskedVersion = atoi(text);
        rookTicks = 0;
        rookSolving = 1;
        rookSolve(rows, ((long)strlen(rows) - 1) / (width + 1), width, tracing);
        rookSolving = 0;
        if (done % 512 == 0) {
            fflush(rookAnswers);
        }
    }
    fclose(requests);
    fclose(rookAnswers);
    _Exit(0);
}
