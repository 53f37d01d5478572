package dev.rooksight.run.driver;

import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solution that is ready to run. A driver may tell of warnings and of its choice as well.
 *
 * @param command starts the driver
 * @param warnings the compiler's
 * @param chosen null unless the method is defined more than once
 * @param remarks on how it was built, which its report must have whatever the verdict
 */
public record Program(
        List<String> command,
        List<Diagnostic> warnings,
        @Nullable Choice chosen,
        List<Finding> remarks) {
    public Program(List<String> command, List<Diagnostic> warnings, @Nullable Choice chosen) {
        this(command, warnings, chosen, List.of());
    }

    public Program with(Finding remark) {
        return new Program(command, warnings, chosen, List.of(remark));
    }
}
