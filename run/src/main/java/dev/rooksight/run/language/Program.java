package dev.rooksight.run.language;

import java.util.List;

/**
 * A solution that is ready to run. A driver may tell of warnings and of its choice as well.
 *
 * @param command starts the driver
 * @param warnings the compiler's, as in {@code line 3: ...}
 * @param chosen the class that is checked, if several have the method
 */
public record Program(List<String> command, List<String> warnings, String chosen) {}
