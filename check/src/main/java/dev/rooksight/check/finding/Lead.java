package dev.rooksight.check.finding;

/** What the failures have in common. A report ends on one where no mistake has a name and no line is located. */
public interface Lead extends Finding.Own {}
