package dev.rooksight.run.driver;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Problem;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/** What a solution's driver or compiler says before the first input. Several processes may say it at once. */
public final class Loading {
    private final String method;
    private final Set<Diagnostic> warnings;
    private final Set<Diagnostic> errors = new CopyOnWriteArraySet<>();
    private volatile @Nullable Choice chosen;

    /** The warnings and the choice are those that are known already. */
    public Loading(String method, List<Diagnostic> warnings, @Nullable Choice chosen) {
        this.method = method;
        this.warnings = new CopyOnWriteArraySet<>(warnings);
        this.chosen = chosen;
    }

    /** Throws a {@link CheckAbortedException} if the event says that the solution cannot be run. */
    public void take(DriverEvent event) {
        if (event instanceof DriverEvent.Warning warning) {
            warnings.add(warning.warning());
        } else if (event instanceof DriverEvent.CompileError error) {
            errors.add(error.error());
        } else if (event instanceof DriverEvent.Chose chose) {
            chosen = chose.choice();
        } else if (event instanceof DriverEvent.Failed failed) {
            throw new CheckAbortedException(new Problem.DoesNotCompile(List.copyOf(errors), failed.mismatches()));
        } else if (event instanceof DriverEvent.Missing missing) {
            throw new CheckAbortedException(new Problem.NoMethod(method, missing.errors()));
        } else if (event instanceof DriverEvent.GaveUp gaveUp) {
            throw CheckAbortedException.unrunnable(gaveUp.sentences());
        }
    }

    public List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    @Nullable
    Choice chosen() {
        return chosen;
    }
}
