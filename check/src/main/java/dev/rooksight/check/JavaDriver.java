package dev.rooksight.check;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Runs a Java solution by the protocol in {@link Program}. This one class file is copied beside the
 * solution, so it may use no other class of the project, nested ones included.
 */
final class JavaDriver {
    /** The constructors that make the solution's object, outermost class first. None for a static method. */
    private static final List<Constructor<?>> CONSTRUCTORS = new ArrayList<>();

    private JavaDriver() {}

    /** Arguments: the solution's jar, the method, and the protocol's three. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        boolean eager = args[4].equals("eager");
        if (!eager) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        }
        try (OutputStream answers = new BufferedOutputStream(new FileOutputStream(args[3]));
                BufferedReader boards = Files.newBufferedReader(Path.of(args[2]))) {
            Method method = find(args[0], args[1]);
            String missing = "#It has no method " + args[1]
                    + " that takes a char[][]. If yours has another name, give it with --method.";
            write(answers, method == null ? missing : "ready", true);
            int count = 0;
            for (String line = boards.readLine(); method != null && line != null; line = boards.readLine()) {
                String answer = call(method, parse(line));
                write(answers, answer, eager || ++count % 512 == 0 || answer.startsWith("!"));
            }
        }
        // A thread that the solution left running must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    /** In a class named Solution if there is one, and otherwise in the first class that has it. */
    private static @Nullable Method find(String jar, String name) throws IOException, ClassNotFoundException {
        Method found = null;
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String className = entry.getName().replace(".class", "").replace('/', '.');
                Class<?> type = Class.forName(className, false, JavaDriver.class.getClassLoader());
                for (Method method : type.getDeclaredMethods()) {
                    boolean callable =
                            Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
                    boolean fits = method.getName().equals(name)
                            && method.getParameterCount() == 1
                            && method.getParameterTypes()[0] == char[][].class;
                    if (callable
                            && fits
                            && (found == null || type.getSimpleName().equals("Solution"))) {
                        method.setAccessible(true);
                        found = method;
                    }
                }
            }
        }
        return found;
    }

    private static char[][] parse(String line) {
        int width = (line + "/").indexOf('/');
        char[][] board = new char[(line.length() + 1) / (width + 1)][width];
        for (int row = 0; row < board.length; row++) {
            line.getChars(row * (width + 1), row * (width + 1) + width, board[row], 0);
        }
        return board;
    }

    private static String call(Method method, char[][] board) {
        try {
            if (CONSTRUCTORS.isEmpty() && !Modifier.isStatic(method.getModifiers())) {
                findConstructors(method.getDeclaringClass());
            }
            Object target = null;
            for (Constructor<?> constructor : CONSTRUCTORS) {
                target = target == null ? constructor.newInstance() : constructor.newInstance(target);
            }
            Object answer = method.invoke(target, (Object) board);
            boolean whole = answer instanceof Integer || answer instanceof Long || answer instanceof Short;
            return whole ? String.valueOf(answer) : answer instanceof String ? "?\"" + answer + "\"" : "?" + answer;
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            return describe(e);
        } catch (ReflectiveOperationException e) {
            return "#Its class " + method.getDeclaringClass().getSimpleName()
                    + " needs a constructor with no parameters.";
        } catch (LinkageError e) {
            return describe(e);
        }
    }

    /** An inner class takes an object of its outer class. */
    private static void findConstructors(Class<?> type) throws NoSuchMethodException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        if (inner) {
            findConstructors(type.getEnclosingClass());
        }
        CONSTRUCTORS.add(constructor);
    }

    private static String describe(Throwable wrapped) {
        Throwable thrown = wrapped.getCause() == null ? wrapped : wrapped.getCause();
        String what =
                thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName())) {
                return "!line " + frame.getLineNumber() + ": " + what;
            }
        }
        return "!" + what;
    }

    private static void write(OutputStream answers, String line, boolean flush) throws IOException {
        String shortened = line.substring(0, Math.min(line.length(), 300));
        answers.write(shortened.replace('\n', ' ').getBytes(StandardCharsets.UTF_8));
        answers.write('\n');
        if (flush) {
            answers.flush();
        }
    }
}
