package dev.rooksight.run.exercise;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.text.PlainText;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A value in a YAML file, which knows where it stands. Its text is read by the type that is expected, so 007 and no stay strings. */
record Entry(Path file, String source, String key, Node node) {
    private static final int MAX_ALIASES = 50;
    private static final Set<String> PLAIN_TAGS = Set.of("str", "int", "float", "bool", "null", "seq", "map", "merge");

    /** The top of a file. */
    static Entry read(Path file, String text) {
        LoadSettings settings =
                LoadSettings.builder().setMaxAliasesForCollections(MAX_ALIASES).build();
        try {
            Node top = new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)))
                    .getSingleNode()
                    .orElseThrow(() -> new ExerciseException(file, 1, "the file is empty"));
            return new Entry(file, text, "the file", top);
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
            String begun = e.getContextMark()
                    .filter(mark -> mark.getLine() + 1 < line && mark.getIndex() > 0)
                    .map(mark -> ", in what begins on line " + (mark.getLine() + 1))
                    .orElse("");
            throw new ExerciseException(
                    file,
                    line,
                    "this is not YAML: " + e.getProblem() + begun
                            + ". Indent with spaces, and put text that has a colon, a bracket or a quote in 'single quotes'");
        } catch (ReaderException e) {
            int line = 1
                    + (int) text.codePoints()
                            .limit(e.getPosition())
                            .filter(letter -> letter == '\n')
                            .count();
            throw new ExerciseException(
                    file, line, String.format("YAML does not allow the character U+%04X", e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw new ExerciseException(file + ": " + e.getMessage());
        } catch (StackOverflowError e) {
            throw new ExerciseException(file + ": its lists are nested too deeply");
        }
    }

    Entry {
        String tag = node.getTag().getValue();
        if (!PLAIN_TAGS.contains(tag.replace("tag:yaml.org,2002:", "")) && !tag.equals("!ENV_VARIABLE")) {
            throw new ExerciseException(
                    file,
                    line(node),
                    "found the tag " + tag + ", but an exercise has none. Put text that begins with ! in quotes");
        }
    }

    private static int line(Node node) {
        return node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
    }

    ExerciseException mistake(String cause) {
        return new ExerciseException(file, line(node), cause);
    }

    /** Such as "length: found 'many', expected a range". */
    ExerciseException unexpected(String expected) {
        String found = node instanceof ScalarNode scalar
                ? scalar.getValue().isEmpty() ? "nothing" : "'" + PlainText.shorten(scalar.getValue(), 60) + "'"
                : isList() ? "a list" : "keys";
        return mistake(key + ": found " + found + ", expected " + expected);
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw unexpected("one value. Put text that begins with a bracket in quotes");
    }

    /** Text for people. In YAML a # begins a comment, which would cut it short in silence. */
    String prose() {
        String text = text().strip();
        int end = source.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
        String rest = source.substring(end).lines().findFirst().orElse("");
        boolean isSentence = key.equals("statement");
        boolean mayBeCut =
                rest.matches(" +#\\w.*") || (isSentence && rest.matches(" +#.*") && !text.matches("(?s).*[.?!)]"));
        if (text.isEmpty()) {
            throw unexpected("some text");
        } else if (((ScalarNode) node).isPlain() && mayBeCut) {
            throw mistake(key + ": YAML takes what follows a # for a comment. Put the text in 'single quotes'");
        }
        return text;
    }

    boolean truth() {
        if (!text().matches("(?i)true|false")) {
            throw unexpected("true or false");
        }
        return Boolean.parseBoolean(text());
    }

    List<Entry> items() {
        if (node instanceof SequenceNode list) {
            return Lists.map(list.getValue(), item -> new Entry(file, source, key, item));
        }
        throw unexpected("a list");
    }

    /** In the file's order. Each key must be one of these, and stand once. */
    Map<String, Entry> members(List<String> allowed) {
        return members(allowed, "");
    }

    /** The same, with words to end the message for an unknown key. */
    Map<String, Entry> members(List<String> allowed, String advice) {
        if (!(node instanceof MappingNode mapping)) {
            throw unexpected(
                    allowed.isEmpty()
                            ? "{}"
                            : "keys, each with a colon and a space after it: " + PlainText.choice(allowed));
        }
        Map<String, Entry> members = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            Entry name = new Entry(file, source, key, pair.getKeyNode());
            if (!allowed.contains(name.text())) {
                String hint = name.text().contains(":") ? ". A colon needs a space after it" : advice;
                throw name.mistake(key + " has the unknown key '" + PlainText.shorten(name.text(), 60) + "', expected "
                        + (allowed.isEmpty() ? "none" : PlainText.choice(allowed)) + hint);
            } else if (members.put(name.text(), new Entry(file, source, name.text(), pair.getValueNode())) != null) {
                throw name.mistake(key + " has the key '" + name.text() + "' twice");
            }
        }
        return members;
    }

    /** One of this entry's members, which must be there. */
    Entry required(Map<String, Entry> members, String name, String example) {
        return Optional.ofNullable(members.get(name))
                .orElseThrow(() -> mistake(key + " needs the key '" + name + "'"
                        + (example.isEmpty() ? "" : ", as in " + name + ": " + example)));
    }

    /** None if the text is no number of that type. */
    static Optional<BigDecimal> number(String text, Type.Element element) {
        if (!text.matches("[-+]?(\\d[\\d_]{0,40}(\\.\\d{1,40})?|\\.\\d{1,40})([eE][-+]?\\d{1,3})?")) {
            return Optional.empty();
        }
        BigDecimal number = new BigDecimal(text.replace("_", "")).stripTrailingZeros();
        boolean isInt = number.scale() <= 0 && number.toBigInteger().bitLength() < Integer.SIZE;
        return Optional.of(number)
                .filter(any -> element == Type.Element.INT ? isInt : Double.isFinite(number.doubleValue()));
    }

    /** As an argument of that type. */
    Value value(Type type) {
        if (type.isArray()) {
            List<Value> items = new ArrayList<>();
            int size = 0;
            for (Entry item : items()) {
                items.add(item.value(type.item()));
                size += items.get(items.size() - 1).size();
                if (size > Value.MAX_SIZE) {
                    throw mistake(key + " has more than " + Arguments.LIMIT + ", which is the limit for a value");
                }
            }
            return Value.array(items);
        }
        return switch (type.element()) {
            case INT ->
                Value.of(number(text(), type.element())
                        .orElseThrow(() -> unexpected("a whole number that fits an int"))
                        .longValue());
            case DOUBLE ->
                new Value.Real(number(text(), type.element())
                        .orElseThrow(() -> unexpected("a number"))
                        .doubleValue());
            case BOOLEAN -> new Value.Bool(truth());
            case CHAR, STRING -> {
                if (type.element() == Type.Element.CHAR && text().length() != 1) {
                    throw unexpected("one character");
                }
                yield new Value.Text(text());
            }
        };
    }
}
