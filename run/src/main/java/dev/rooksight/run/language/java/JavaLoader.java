package dev.rooksight.run.language.java;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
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

    /** The first of an edited version's methods that takes these types. */
    static JavaLoader among(List<?> methods, String[] types) throws NoSuchMethodException {
        for (Object each : methods) {
            if (each instanceof Method method && JavaArguments.fit(method.getGenericParameterTypes(), types)) {
                return new JavaLoader(method);
            }
        }
        throw new NoSuchMethodException();
    }

    /** The exact name is preferred, and then a class named Solution. If there is none, it says why. */
    static @Nullable JavaLoader find(String name, String[] types) throws IOException, ClassNotFoundException {
        List<Method> methods = methods(name, types);
        Method best = null;
        for (Method method : methods) {
            best = best == null || rank(method, name) > rank(best, name) ? method : best;
        }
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

    private static int rank(Method method, String name) {
        return (method.getName().equals(name) ? 2 : 0)
                + (method.getDeclaringClass().getSimpleName().equals("Solution") ? 1 : 0);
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
