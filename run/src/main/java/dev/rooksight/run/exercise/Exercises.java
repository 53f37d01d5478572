package dev.rooksight.run.exercise;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Opens exercises by their names or their files, each once. Their models stay built until this is closed. Several threads may use it.
 * Any mistake in one is an {@link ExerciseException}.
 */
public final class Exercises implements AutoCloseable {
    /** A model has at least as long as a solution has by default. */
    private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(2);

    /** The stamps tell when its files have been saved again. */
    private record Opened(DescribedExercise exercise, Map<Path, Long> stamps) {}

    private final Sandboxing sandboxing;
    private final Duration timeout;
    private final boolean shrinks;
    private final Map<String, Opened> opened = new ConcurrentHashMap<>();
    private final List<Model> models = new ArrayList<>();
    private @Nullable Workspace unpacked;

    /**
     * @param sandboxing a model runs in the sandbox wherever that works, unless this says none
     * @param shrinks whether a model is asked again, for inputs smaller than one that a solution fails
     */
    public Exercises(Sandboxing sandboxing, Duration timeout, boolean shrinks) {
        this.sandboxing = sandboxing;
        this.timeout = timeout.compareTo(LEAST_TIMEOUT) < 0 ? LEAST_TIMEOUT : timeout;
        this.shrinks = shrinks;
    }

    /** By a practice exercise's name or number, or else by the path of an exercise's file, its folder, or a handout. */
    public synchronized DescribedExercise open(String name) throws IOException {
        Opened known = opened.get(name);
        if (known == null || !known.stamps.equals(stamps(known.stamps.keySet()))) {
            known = read(name);
            opened.put(name, known);
        }
        return known.exercise;
    }

    private Opened read(String name) throws IOException {
        PracticeExercise practice = PracticeExercise.named(name).orElse(null);
        if (practice != null) {
            unpacked = unpacked == null ? new Workspace(null) : unpacked;
            return new Opened(
                    withModel(ExerciseFile.read(practice.unpack(unpacked), Optional.of(practice.name()))), Map.of());
        }
        Path path = Path.of(name);
        if (!Files.exists(path)) {
            throw new ExerciseException(
                    "there is no exercise or file '" + name + "'. Name a handout, an exercise's file, or "
                            + PlainText.choice(Lists.map(PracticeExercise.all(), PracticeExercise::name)));
        } else if (isHandout(path)) {
            return new Opened(Handout.read(path), stamps(List.of(path.toRealPath())));
        }
        Path own = Files.isDirectory(path) ? path.resolve(ExerciseFile.NAME) : path;
        if (!Files.isRegularFile(own)) {
            throw new ExerciseException("there is no file " + own);
        }
        ExerciseFile file = ExerciseFile.read(own, Optional.empty());
        List<Path> files = new ArrayList<>();
        for (Path each : file.files()) {
            files.add(each.toRealPath());
        }
        Map<Path, Long> stamps = stamps(files);
        return new Opened(withModel(file), stamps);
    }

    public static boolean isHandout(Path path) {
        return Files.isDirectory(path)
                ? Handout.isUnpacked(path) && !Files.exists(path.resolve(ExerciseFile.NAME))
                : path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private DescribedExercise withModel(ExerciseFile file) throws IOException {
        Model model = new Model(file, sandboxing.sandbox(), timeout);
        models.add(model);
        return new DescribedExercise(
                file.description(), model.cases(), shrinks ? model::smallerThan : input -> List.of());
    }

    private static Map<Path, Long> stamps(Collection<Path> files) {
        return files.stream()
                .distinct()
                .collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
    }

    /** The real paths of the user's files that the exercises so far were made of. */
    public List<Path> files() {
        return opened.values().stream()
                .flatMap(each -> each.stamps.keySet().stream())
                .toList();
    }

    @Override
    public synchronized void close() {
        models.forEach(Model::close);
        if (unpacked != null) {
            unpacked.close();
        }
    }
}
