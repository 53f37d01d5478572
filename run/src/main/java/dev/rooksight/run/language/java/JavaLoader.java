package dev.rooksight.run.language.java;

import dev.rooksight.run.driver.CandidateRunner;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a Java solution's method, and calls it on a new object. It runs beside {@link JavaDriver}. */
final class JavaLoader {
    private final Method method;

    /** Those that make the solution's object, outermost class first. None for a static method. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    final Type[] parameters;

    private JavaLoader(Method method) throws NoSuchMethodException {
        this.method = method;
        parameters = method.getGenericParameterTypes();
        method.setAccessible(true);
        findConstructors(Modifier.isStatic(method.getModifiers()) ? null : method.getDeclaringClass());
    }

    /** The best of an edited version's methods that takes these types. */
    static JavaLoader among(List<?> methods, String[] types) throws NoSuchMethodException {
        List<Method> fitting = new ArrayList<>();
        for (Object each : methods) {
            if (each instanceof Method method && JavaArguments.fit(method.getGenericParameterTypes(), types)) {
                fitting.add(method);
            }
        }
        Method best = best(fitting, "");
        if (best == null) {
            throw new NoSuchMethodException();
        }
        return new JavaLoader(best);
    }

    /** The exact name is preferred, then a class named Solution, and then the types of the signature. If there is none, it says why. */
    static @Nullable JavaLoader find(String name, String[] types) throws IOException, ClassNotFoundException {
        List<Method> methods = methods(name, types);
        Method best = best(methods, name);
        if (best == null) {
            JavaDriver.write("missing", true);
            return null;
        }
        Class<?> owner = best.getDeclaringClass();
        if (methods.size() > 1) {
            JavaDriver.write(
                    "chose " + methods.size() + " 0 " + Objects.toString(owner.getCanonicalName(), owner.getName()),
                    false);
        }
        try {
            return new JavaLoader(best);
        } catch (NoSuchMethodException e) {
            JavaDriver.write("#Its class " + owner.getSimpleName() + " needs a constructor with no parameters.", true);
            return null;
        }
    }

    private static List<Method> methods(String name, String[] types) throws IOException, ClassNotFoundException {
        List<Method> methods = new ArrayList<>();

        try (InputStream in = Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(JavaDriver.OWN_CLASSES))) {
            for (String className : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                Class<?> type = Class.forName(className, false, JavaLoader.class.getClassLoader());
                for (Method method : type.getDeclaredMethods()) {
                    if ((Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers()))
                            && method.getName().replace("_", "").equalsIgnoreCase(name.replace("_", ""))
                            && JavaArguments.fit(method.getGenericParameterTypes(), types)) {
                        methods.add(method);
                    }
                }
            }
        }
        return methods;
    }

    /** The first of those that rank highest. */
    private static @Nullable Method best(List<Method> methods, String name) {
        Method best = null;
        for (Method method : methods) {
            best = best == null || rank(method, name) > rank(best, name) ? method : best;
        }
        return best;
    }

    private static int rank(Method method, String name) {
        boolean isAsAsked = true;
        for (Class<?> parameter : method.getParameterTypes()) {
            isAsAsked &= !parameter.getTypeName().toLowerCase(Locale.ROOT).contains("long")
                    && !List.class.isAssignableFrom(parameter);
        }
        return (method.getName().equals(name) ? 8 : 0)
                + (method.getDeclaringClass().getSimpleName().equals("Solution") ? 4 : 0)
                + (isAsAsked ? 2 : 0)
                + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    boolean isDispatcher() {
        return method.getName().equals(CandidateRunner.METHOD);
    }

    /** An inner class takes an object of its outer class. */
    private void findConstructors(@Nullable Class<?> type) throws NoSuchMethodException {
        if (type != null) {
            Class<?> outer =
                    type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? type.getEnclosingClass() : null;
            findConstructors(outer);
            Constructor<?> constructor =
                    outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
            constructor.setAccessible(true);
            constructors.add(constructor);
        }
    }

    @Nullable
    Object call(Object... arguments) throws ReflectiveOperationException {
        Object target = null;
        for (Constructor<?> constructor : constructors) {
            target = target == null ? constructor.newInstance() : constructor.newInstance(target);
        }
        JavaTracer.beginSteps();
        return method.invoke(target, arguments);
    }
}
