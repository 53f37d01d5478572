package dev.rooksight.run.exercise;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.described.Description;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.run.driver.JsonValues;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A zip from which a student checks their solution without the model. People keep these, so this is a stored format. It has:
 *
 * <ul>
 *   <li>{@code exercise.json}: an object with {@code version}, {@code title}, {@code statement}, {@code constraints} and {@code method}
 *   <li>{@code cases.jsonl}: a line for each case, with its {@code group}, {@code input} and {@code expected}
 *   <li>{@code README.txt}: the task, for a person who opens the zip. It is not read
 * </ul>
 */
public final class Handout {
    private static final int VERSION = 1;
    /** It cannot name the zip, whose bytes do not depend on its name. */
    private static final String HOW_TO_BEGIN = """
            You need a JDK, version 17 or later, and the language that you write in. Put
            this zip, as it is, in a folder with rook.jar. Run this there, with the zip's
            name between the quotes, and with your own language in place of python:
              java -jar rook.jar start python --exercise "NAME.zip"
            That writes a file to fill in, and prints the command that checks it.
            """;

    public static final String README = "README.txt";
    public static final String DESCRIPTION = "exercise.json";
    public static final String CASES = "cases.jsonl";

    /** In the larger half of a group, one case in so many is kept back. */
    private static final int KEPT_BACK = 3;

    private static final long MAX_BYTES = 64 << 20;
    private static final int MAX_ELEMENTS = 4_000_000;

    private final Path file;

    private Handout(Path file) {
        this.file = file;
    }

    /** The cases of each group that a handout has. Those that it lacks are not the simplest, which hold what is easiest to forget. */
    public static Map<InputGroup, List<Case>> cases(DescribedExercise exercise) {
        Set<Case> keptBack = new HashSet<>();
        exercise.byGroup().forEach((group, cases) -> {
            List<Case> own = cases.stream()
                    .filter(each -> !exercise.examples().contains(each))
                    .toList();
            for (int index = own.size() / 2; index < own.size(); index += KEPT_BACK) {
                keptBack.add(own.get(index));
            }
        });
        Map<InputGroup, List<Case>> given = new EnumMap<>(InputGroup.class);
        exercise.byGroup()
                .forEach((group, cases) -> given.put(
                        group,
                        cases.stream().filter(each -> !keptBack.contains(each)).toList()));
        return given;
    }

    /** The bytes are the same on every run. The stream stays open. */
    public static void write(DescribedExercise exercise, OutputStream out) throws IOException {
        Description description = exercise.description();
        Map<InputGroup, List<Case>> given = cases(exercise);
        if (given.values().stream().allMatch(List::isEmpty)) {
            throw new ExerciseException(
                    "a handout keeps back some inputs, and this exercise has too few for that. Add an example, or more cases");
        }
        ZipOutputStream zip = new ZipOutputStream(out);
        begin(zip, README);
        write(
                zip,
                String.join("\n", exercise.wording().statement()) + "\n\nWrite the method " + description.signature()
                        + "\n\n" + HOW_TO_BEGIN);
        begin(zip, DESCRIPTION);
        write(
                zip,
                "{\"version\":" + VERSION + ",\n\"title\":" + new Value.Text(description.title())
                        + ",\n\"statement\":" + new Value.Text(description.statement())
                        + ",\n\"constraints\":" + new Value.Array(Lists.map(description.constraints(), Value.Text::new))
                        + ",\n\"method\":"
                        + new Value.Text(description.signature().toString()) + "}\n");
        begin(zip, CASES);
        for (Map.Entry<InputGroup, List<Case>> group : given.entrySet()) {
            for (Case each : group.getValue()) {
                write(
                        zip,
                        "{\"group\":\"" + group.getKey().group() + "\",\"input\":"
                                + each.input().toJson(description.signature()) + ",\"expected\":" + each.expected()
                                + "}\n");
            }
        }
        zip.finish();
    }

    private static void begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
    }

    private static void write(ZipOutputStream zip, String text) throws IOException {
        zip.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Whether this is a handout that has been unpacked, as some browsers do unasked. */
    static boolean isUnpacked(Path folder) {
        return Files.isRegularFile(folder.resolve(DESCRIPTION));
    }

    /** From a zip, or from the folder that it was unpacked to. */
    static DescribedExercise read(Path file) {
        Handout handout = new Handout(file);
        try (FileSystem zip = Files.isDirectory(file) ? null : FileSystems.newFileSystem(file)) {
            Path root = zip == null ? file : zip.getPath("/");
            if (!isUnpacked(root)) {
                throw new ExerciseException(file + " is not a handout: it has no " + DESCRIPTION
                        + ". A teacher writes one with the command 'exercise FILE -o NAME.zip'");
            }
            Description description = handout.description(root.resolve(DESCRIPTION));
            return new DescribedExercise(
                    description, handout.cases(root.resolve(CASES), description.signature()), input -> List.of());
        } catch (IOException | ProviderNotFoundException e) {
            throw handout.damaged(
                    e instanceof JsonProcessingException ? "it is not JSON" : "it cannot be read as a zip");
        }
    }

    private ExerciseException damaged(String cause) {
        return new ExerciseException(
                "the handout " + file + " is damaged or was cut short: " + cause + ". Get it again");
    }

    private JsonParser open(Path entry) throws IOException {
        if (Files.size(entry) > MAX_BYTES) {
            throw damaged("it is past the limit of 64 MB");
        }
        return JsonValues.JSON.createParser(Files.newInputStream(entry));
    }

    private Description description(Path entry) throws IOException {
        try (JsonParser parser = open(entry)) {
            parser.nextToken();
            Value version = member(parser, "version", Type.INT);
            if (!version.equals(Value.of(VERSION))) {
                throw new ExerciseException(file + " is a handout of version " + version
                        + ", and this rook reads version " + VERSION + ". Get a newer rook");
            }
            Type text = new Type(Type.Element.STRING, 0);
            String title = plain(member(parser, "title", text));
            String statement = plain(member(parser, "statement", text));
            List<String> constraints = member(parser, "constraints", new Type(Type.Element.STRING, 1))
                    .elements()
                    .map(Handout::plain)
                    .toList();
            return new Description(
                    title,
                    title,
                    statement,
                    constraints,
                    SignatureText.parse(plain(member(parser, "method", text)), this::damaged));
        }
    }

    private Map<InputGroup, List<Case>> cases(Path entry, Signature signature) throws IOException {
        Map<InputGroup, List<Case>> cases = new EnumMap<>(InputGroup.class);
        try (JsonParser parser = open(entry)) {
            for (int size = 0; parser.nextToken() != null; ) {
                String name = plain(member(parser, "group", new Type(Type.Element.STRING, 0)));
                InputGroup group = Stream.of(InputGroup.values())
                        .filter(each -> each.group().name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> damaged("a case has an unknown group"));
                skipTo(parser, "input");
                Case read = new Case(
                        Arguments.read(parser, signature, this::damaged),
                        member(parser, "expected", signature.result()));
                cases.computeIfAbsent(group, unused -> new ArrayList<>()).add(read);
                size += read.size() + 20;
                if (parser.nextToken() != JsonToken.END_OBJECT || size > MAX_ELEMENTS) {
                    throw damaged("its cases are too large, or have more than they should");
                }
            }
        }
        if (cases.isEmpty()) {
            throw damaged("it has no case");
        }
        return cases;
    }

    private void skipTo(JsonParser parser, String name) throws IOException {
        if (!name.equals(parser.nextFieldName())) {
            throw damaged("it lacks '" + name + "'");
        }
        parser.nextToken();
    }

    /** The next one, which must have that name. */
    private Value member(JsonParser parser, String name, Type type) throws IOException {
        skipTo(parser, name);
        return JsonValues.read(parser, type)
                .orElseThrow(() -> damaged("its '" + name + "' is not of the type " + type));
    }

    private static String plain(Value text) {
        return ((Value.Text) text).text();
    }
}
