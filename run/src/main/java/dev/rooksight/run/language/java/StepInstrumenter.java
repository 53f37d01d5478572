package dev.rooksight.run.language.java;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes a method hand {@link JavaTracer} its variables before each line, and say when it is entered. The compiler's table says which are in scope. */
final class StepInstrumenter {
    private StepInstrumenter() {}

    static void instrument(MethodNode method) {
        if (method.name.equals("<clinit>") || (method.access & Opcodes.ACC_BRIDGE) != 0) {
            return;
        }
        InsnList code = method.instructions;
        Map<AbstractInsnNode, InsnList> calls = new LinkedHashMap<>();
        int lineStart = 0;
        boolean startsLine = false;
        for (AbstractInsnNode node : code) {
            if (node instanceof LineNumberNode line) {
                lineStart = code.indexOf(line.start);
                startsLine = true;
            } else if (node.getOpcode() >= 0 && node.getOpcode() != Opcodes.NEW) {
                // A stack frame names a NEW by its label, so nothing may come between the two.
                boolean repeatsLine = node instanceof JumpInsnNode jump
                        && code.indexOf(jump.label) > lineStart
                        && code.indexOf(jump.label) < code.indexOf(node);
                if (startsLine || repeatsLine) {
                    calls.put(node, step(method, code.indexOf(node)));
                }
                startsLine = false;
            }
        }
        calls.forEach(code::insertBefore);
        if (!calls.isEmpty()) {
            code.insert(call("enter", "()V"));
        }
    }

    private static InsnList step(MethodNode method, int index) {
        InsnList calls = new InsnList();
        Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                .filter(variable -> method.instructions.indexOf(variable.start) < index
                        && index < method.instructions.indexOf(variable.end))
                // Until its superclass has been made, an object may not be touched.
                .filter(variable -> !(variable.name.equals("this") && method.name.equals("<init>")))
                .sorted(Comparator.comparingInt(variable -> variable.index))
                .forEach(variable -> {
                    Type type = Type.getType(variable.desc);
                    calls.add(new LdcInsnNode(variable.name));
                    calls.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), variable.index));
                    calls.add(call("variable", "(Ljava/lang/String;" + parameterFor(type) + ")V"));
                });
        calls.add(call("step", "()V"));
        return calls;
    }

    private static String parameterFor(Type type) {
        return switch (type.getSort()) {
            case Type.BYTE, Type.SHORT -> "I";
            case Type.ARRAY, Type.OBJECT -> "Ljava/lang/Object;";
            default -> type.getDescriptor();
        };
    }

    private static MethodInsnNode call(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, JavaInstrumenter.TRACER, name, descriptor);
    }
}
