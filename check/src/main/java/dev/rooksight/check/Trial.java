package dev.rooksight.check;

/** A board, and what the solution did with it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Trial(char[][] board, Reply reply) {}
