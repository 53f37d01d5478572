package dev.rooksight.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files for timing other exercises than the rook: solutions of a practice exercise, and a teacher's exercise with a class. */
record ExerciseFiles(Path folder) {
    private static final Path EXAMPLE = Path.of("examples/exercises/largest-gap");

    /** The model of a practice exercise, as a solution. */
    static String right(String exercise) {
        return "exercises/" + exercise + "/Model.java";
    }

    /** The same, with its first bound off by one. */
    String wrong(String exercise) throws IOException {
        String text = Files.readString(Path.of(right(exercise)));
        return write(exercise + "/Wrong.java", text.replaceFirst("column < ([\\w\\[\\].]+)", "column < $1 - 1"));
    }

    static String teachers() {
        return EXAMPLE.toString();
    }

    String rightForTeachers() throws IOException {
        return write("gap/Right.java", attempt().replace("length - 1", "length"));
    }

    private static String attempt() throws IOException {
        return Files.readString(EXAMPLE.resolve("Attempt.java"));
    }

    /** The teacher's exercise, with only so many listed inputs of 100 numbers each. */
    String listing(int inputs) throws IOException {
        Random random = new Random(1);
        String name = "listing-" + inputs + "/";
        write(name + "model.py", Files.readString(EXAMPLE.resolve("model.py")));
        write(
                name + "cases.jsonl",
                Stream.generate(() -> "{\"numbers\":"
                                + Arrays.toString(random.ints(100, 0, 10).toArray())
                                        .replace(" ", "") + "}\n")
                        .limit(inputs)
                        .collect(Collectors.joining()));
        return write(
                name + "exercise.yaml",
                Files.readString(EXAMPLE.resolve("exercise.yaml")).replaceAll("(?s)inputs:.*", "cases: cases.jsonl\n"));
    }

    /** Of each three students, one is right in Java, one is right in Python, and one is wrong in Java. */
    String students(int count) throws IOException {
        for (int student = 0; student < count; student++) {
            String text = student % 3 == 1 ? Files.readString(EXAMPLE.resolve("model.py")) : attempt();
            write(
                    "class-" + count + "/student" + student + (student % 3 == 1 ? "/gap.py" : "/Gap.java"),
                    student % 3 == 0 ? text.replace("length - 1", "length") : text);
        }
        return folder.resolve("class-" + count).toString();
    }

    private String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, text).toString();
    }
}
