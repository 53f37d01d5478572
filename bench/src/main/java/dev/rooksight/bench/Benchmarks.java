package dev.rooksight.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each piece of work beside its baseline, checks that they agree, and prints Markdown tables. */
public final class Benchmarks {
    private static final Path FOLDER = Path.of("bench/target/work");
    private static final Path INPUT = FOLDER.resolve("input.txt");
    private static final String SOLUTIONS = "examples/solutions/";
    private static final List<String> PARTS = List.of(
            "jmh", "array", "fen", "grid", "start", "check", "wrong", "locate", "watch", "grade", "exercise", "growth");

    private final boolean tiny;
    private final int lines;
    private final int side;

    private Benchmarks(boolean tiny) {
        this.tiny = tiny;
        lines = tiny ? 2000 : 8_000_000;
        side = tiny ? 300 : 10_000;
    }

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        boolean tiny = List.of(args).equals(List.of("tiny"));
        List<String> parts =
                tiny ? PARTS.subList(0, PARTS.indexOf("growth")) : args.length == 0 ? PARTS : List.of(args);
        if (!PARTS.containsAll(parts)) {
            System.err.println("bench: found " + parts + ", expected tiny, or some of " + PARTS);
            System.exit(2);
        }
        Files.createDirectories(FOLDER);
        Benchmarks benchmarks = new Benchmarks(tiny);
        if (!tiny) {
            System.out.println(
                    "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
            System.out.println("| Work | Rooksight | Baseline | Ratio | Target |\n|---|---|---|---|---|");
        }
        try {
            for (String part : parts) {
                benchmarks.run(part);
            }
        } finally {
            Files.deleteIfExists(INPUT);
        }
    }

    private void run(String part) throws IOException, InterruptedException, RunnerException {
        switch (part) {
            case "jmh" -> jmh();
            case "array" -> {
                Inputs.arrays(INPUT, lines / 8, ",");
                race("A million JSON arrays, compact, 64 MB heap", count("-Xmx64m"), baseline("array"), 3);
                Inputs.arrays(INPUT, lines / 8, ", ");
                race("The same with a space after each comma", count("-Xmx64m"), baseline("array"), 3);
            }
            case "fen" -> {
                Inputs.fens(INPUT, lines);
                race("8 million FEN lines, 64 MB heap", count("-Xmx64m"), baseline("fen"), 8);
            }
            case "grid" -> {
                Inputs.grid(INPUT, side, 0.001, 0.00001);
                race("10,000² grid, 0.1% rooks, 192 MB heap", count("-Xmx192m"), baseline("grid"), 6);
                Inputs.grid(INPUT, side, 0.01, 0.01);
                race("10,000² grid, 1% rooks and 1% pawns, 192 MB heap", count("-Xmx192m"), baseline("grid"), 2);
            }
            case "start" -> {
                Job one = Job.rook(FOLDER, "", "count", "examples/example-3.txt");
                Job empty =
                        Job.baseline(FOLDER, "java", "-cp", "bench/target/classes", Baselines.Empty.class.getName());
                cost("One board through `./rook`", one, "3\n", empty, 21, "at most 5×");
            }
            case "check" -> checks();
            case "wrong" -> reports();
            case "locate" -> searches();
            case "watch" -> watch();
            case "grade" -> grade();
            case "exercise" -> exercises();
            default -> growth();
        }
    }

    private void checks() throws IOException, InterruptedException {
        Job javac = javac("Right.java");
        List<String> files = List.of(
                "Right.java", "right.py", "right.js", "right.cpp", "right.c", "right.ts", "right.go", "right.rs");
        for (String file : tiny ? files.subList(0, 1) : files) {
            Job check = Job.rook(FOLDER, "", "check", SOLUTIONS + file);
            String target = file.endsWith(".java")
                    ? "at most 4×"
                    : file.matches(".*\\.(c|ts|go|rs)") ? "at most 6×" : "a few seconds";
            cost("A full check of `" + file + "`", check, "PASS", javac, 5, target);
        }
        Job anySize = Job.rook(FOLDER, "", "check", SOLUTIONS + "Right.java", "--size", "any", "--rooks", "5");
        cost("`Right.java` with `--size any --rooks 5`", anySize, "PASS", javac, 5, "at most 4×");
        Job inProcess = Job.java(FOLDER, "-cp", "bench/target/bench.jar", InProcess.class.getName());
        cost("`RookCheck.assertSolves`, passing", inProcess, "passed", javac, 5, "at most 1×");
    }

    private void reports() throws IOException, InterruptedException {
        List<String> files = List.of("Attempt.java", "slices.py", "inner_break.py", "replace.js", "overrun.cpp");
        for (String file : tiny ? files.subList(0, 1) : files) {
            Job check = Job.rook(FOLDER, "", "check", "--no-locate", "--verbose", SOLUTIONS + file)
                    .exitingWith(1);
            String target = file.endsWith(".cpp") ? "at most 5×" : "at most 2.5×";
            cost("The whole report on `" + file + "`", check, "What it read", javac("Attempt.java"), 5, target);
            if (!file.endsWith(".cpp")) {
                Job page = Job.rook(FOLDER, "", "check", "--no-locate", "--format", "html", SOLUTIONS + file)
                        .exitingWith(1);
                cost("Its page, with the steps", page, "Variables", javac("Attempt.java"), 5, "at most 3×");
            }
        }
    }

    private void searches() throws IOException, InterruptedException {
        for (Attempts group : tiny ? Attempts.GROUPS.subList(0, 1) : Attempts.GROUPS) {
            List<Job> checks = group.write(FOLDER);
            // Each run takes the next attempt, so that the median is over the attempts.
            Iterator<Job> next = checks.iterator();
            Timed check = () -> {
                Job job = next.next();
                double seconds = job.seconds();
                job.requireOutput(group.answer());
                return seconds;
            };
            double[] times = medians(checks.size(), check, () -> medians(3, javac("Attempt.java"))[0]);
            String format = "%.2f s | %.3f s | %.1f× the time | at most %d×";
            row(group.work(), format, times[0], times[1], times[0] / times[1], group.target());
        }
    }

    private void watch() throws IOException, InterruptedException {
        try (Watch watch = new Watch(Path.of(SOLUTIONS, "Attempt.java"), FOLDER)) {
            double[] times = medians(9, watch, javac("Attempt.java"));
            String format = "%.3f s | %.3f s | %.1f× the time | at most 1×";
            row("`--watch`, from a save to its report", format, times[0], times[1], times[0] / times[1]);
        }
    }

    private void grade() throws IOException, InterruptedException {
        for (int students : tiny ? new int[] {2} : new int[] {30, 300}) {
            ClassDownload.write(INPUT, students);
            Job grade = Job.rook(FOLDER, "", "grade", INPUT.toString());
            long peak = grade.peakMegabytes(100);
            grade.requireOutput((tiny ? "" : students / 30 * 11) + " of " + students + " passed");
            Timed javac = () -> medians(5, javac("Right.java"))[0];
            double[] times = medians(students > 30 ? 1 : 5, grade, javac);
            String format = "%.1f s, %d MB | %.3f s | %.0f× the time | at most %d×";
            row("`grade`, " + students + " students", format, times[0], peak, times[1], times[0] / times[1], students);
            if (students == 30) {
                Job pages = Job.rook(
                        FOLDER,
                        "",
                        "grade",
                        INPUT.toString(),
                        "--feedback",
                        FOLDER.resolve("pages.zip").toString());
                double[] longer = medians(3, pages, javac);
                String work = "The same with `--feedback`, and so with the search";
                row(
                        work,
                        "%.1f s | %.3f s | %.0f× the time | at most 75×",
                        longer[0],
                        longer[1],
                        longer[0] / longer[1]);
            }
        }
    }

    private void exercises() throws IOException, InterruptedException {
        ExerciseFiles files = new ExerciseFiles(FOLDER);
        Job javac = javac("Right.java");
        for (String name : tiny ? List.of("flip") : List.of("transpose", "flip", "spiral")) {
            cost(
                    "A passing Java check of `" + name + "`",
                    small("check", ExerciseFiles.right(name)),
                    "PASS",
                    javac,
                    5,
                    "at most 3×");
            cost(
                    "A report on it, with its search",
                    small("check", files.wrong(name)).exitingWith(1),
                    "A small ",
                    javac,
                    3,
                    "at most 10×");
        }
        String right = files.rightForTeachers();
        cost(
                "A passing Java check against a Python model",
                small("check", right, "--exercise", ExerciseFiles.teachers()),
                "PASS",
                javac,
                5,
                "at most 4×");
        for (int inputs : tiny ? new int[] {10} : new int[] {900, 9000}) {
            String work = String.format(Locale.ROOT, "The same on %,d listed inputs", inputs);
            cost(work, small("check", right, "--exercise", files.listing(inputs)), "PASS", javac, 3, "in proportion");
        }
        int students = tiny ? 3 : 30;
        Job grade = small("grade", files.students(students), "--exercise", ExerciseFiles.teachers());
        cost(
                "`grade` for it, 30 students",
                grade,
                students / 3 * 2 + " of " + students + " passed",
                javac,
                3,
                "at most 30×");
    }

    private static Job small(String... args) {
        return Job.rook(FOLDER, "-Xmx64m", args);
    }

    private static Job javac(String file) {
        return Job.baseline(FOLDER, "javac", "-d", FOLDER.toString(), SOLUTIONS + file);
    }

    private void jmh() throws RunnerException {
        new CountBenchmark().fill();
        Map<String, Double> nanos = new HashMap<>();
        if (!tiny) {
            new Runner(new OptionsBuilder()
                            .verbosity(VerboseMode.SILENT)
                            .shouldFailOnError(true)
                            .build())
                    .run()
                    .forEach(result -> nanos.put(
                            result.getPrimaryResult().getLabel(),
                            result.getPrimaryResult().getScore()));
        }
        double textbook = nanos.getOrDefault("textbook", 0.0);
        double parsed = nanos.getOrDefault("parsed", 0.0);
        double array = nanos.getOrDefault("array", 0.0);
        row(
                "Count on a parsed 8×8 board",
                "%.1f ns | %.1f ns | %.1f× as fast | 10×",
                parsed,
                textbook,
                textbook / parsed);
        row("`numRookCaptures(char[][])`", "%.1f ns | %.1f ns | %.1f× as fast | 1×", array, textbook, textbook / array);
    }

    private void race(String work, Job ours, Job theirs, int target) throws IOException, InterruptedException {
        double[] times = medians(3, ours, theirs);
        if (Files.mismatch(ours.output(), theirs.output()) >= 0) {
            throw new IllegalStateException(work + ": " + ours.output() + " differs from " + theirs.output());
        }
        row(work, "%.2f s | %.2f s | %.1f× as fast | %d×", times[0], times[1], times[1] / times[0], target);
    }

    private void cost(String work, Job ours, String answer, Job theirs, int runs, String target)
            throws IOException, InterruptedException {
        ours.seconds();
        double[] times = medians(runs, ours, theirs);
        ours.requireOutput(answer);
        row(work, "%.3f s | %.3f s | %.1f× the time | %s", times[0], times[1], times[0] / times[1], target);
    }

    private void growth() throws IOException, InterruptedException {
        System.out.println(
                "\n| Input | Peak memory | Captures | `--moves` | `--distinct` | Both |\n|---|---|---|---|---|---|");
        for (int count : new int[] {lines / 10, lines}) {
            Inputs.fens(INPUT, count);
            growth(String.format(Locale.ROOT, "%,d FEN lines", count), "-Xmx64m");
        }
        for (double pawns : new double[] {0.00001, 0.01}) {
            for (int length : new int[] {(int) (side / Math.sqrt(10)), side}) {
                Inputs.grid(INPUT, length, Math.max(0.001, pawns), pawns);
                growth(
                        String.format(Locale.ROOT, "%,d² grid, %s rooks", length, pawns < 0.01 ? "0.1%" : "1%"),
                        "-Xmx192m");
            }
        }
    }

    private void growth(String input, String heap) throws IOException, InterruptedException {
        Job[] jobs = {
            count(heap), count(heap, "--moves"), count(heap, "--distinct"), count(heap, "--moves", "--distinct")
        };
        long peak = 0;
        for (Job job : jobs) {
            peak = Math.max(peak, job.peakMegabytes(2));
        }
        double[] times = medians(3, jobs);
        row(input, "%d MB | %.2f s | %.2f s | %.2f s | %.2f s", peak, times[0], times[1], times[2], times[3]);
    }

    /** The jobs take turns, so that a busy moment falls on all alike. */
    private double[] medians(int runs, Timed... jobs) throws IOException, InterruptedException {
        double[][] times = new double[jobs.length][tiny ? 1 : runs];
        for (int run = 0; run < times[0].length; run++) {
            for (int job = 0; job < jobs.length; job++) {
                times[job][run] = jobs[job].seconds();
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[each.length / 2])
                .toArray();
    }

    private static Job count(String heap, String... options) {
        return Job.rook(
                FOLDER,
                heap,
                ("count " + INPUT + " " + String.join(" ", options)).strip().split(" ", -1));
    }

    private static Job baseline(String kind) {
        return Job.baseline(
                FOLDER, "java", "-cp", "bench/target/bench.jar", Baselines.class.getName(), kind, INPUT.toString());
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void row(String work, String format, Object... values) {
        System.out.println(
                tiny
                        ? "agrees on a tiny input: " + work
                        : "| " + work + " | " + String.format(Locale.ROOT, format, values) + " |");
    }
}
