package dev.rooksight.run.language.java;

import dev.rooksight.check.solution.CheckAbortedException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Makes a solution's classes call {@link JavaTracer} before each array read or write, and each time an array may leave them. */
final class JavaInstrumenter extends MethodVisitor {
    static final String TRACER = Type.getInternalName(JavaTracer.class);
    private static final String DRIVER_PACKAGE = TRACER.substring(0, TRACER.lastIndexOf('/'));

    /** Arguments are put aside here, above any variable of the method's own. */
    private static final int SPARE_VARIABLE = 128;

    private final Set<String> entries;

    private JavaInstrumenter(MethodVisitor next, Set<String> entries) {
        super(Opcodes.ASM9, next);
        this.entries = entries;
    }

    /** From a jar's entries to the same, instrumented. */
    static Map<String, byte[]> instrument(Map<String, byte[]> entries, boolean withSteps) {
        Map<String, byte[]> traced = new HashMap<>(entries);
        traced.replaceAll((name, bytes) -> name.endsWith(".class") && !name.startsWith(DRIVER_PACKAGE)
                ? instrument(bytes, entries.keySet(), withSteps)
                : bytes);
        return traced;
    }

    private static byte[] instrument(byte[] bytes, Set<String> entries, boolean withSteps) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new JavaInstrumenter(super.visitMethod(access, name, type, signature, thrown), entries);
            }
        };
        try {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            if (withSteps) {
                type.methods.forEach(StepInstrumenter::instrument);
            }
            type.accept(visitor);
            return writer.toByteArray();
        } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrTooLarge) {
            throw CheckAbortedException.unrunnable("It cannot be traced.");
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.CALOAD) {
            super.visitInsn(Opcodes.DUP2);
            call("readCell", "(Ljava/lang/Object;I)V");
        } else if (opcode == Opcodes.CASTORE) {
            super.visitVarInsn(Opcodes.ISTORE, SPARE_VARIABLE);
            super.visitInsn(Opcodes.DUP2);
            super.visitVarInsn(Opcodes.ILOAD, SPARE_VARIABLE);
            call("writeCell", "(Ljava/lang/Object;IC)V");
            super.visitVarInsn(Opcodes.ILOAD, SPARE_VARIABLE);
        } else if (opcode == Opcodes.AALOAD) {
            // The tracer's index takes the place of the code's.
            super.visitInsn(Opcodes.DUP2);
            call("readRow", "(Ljava/lang/Object;I)I");
            super.visitInsn(Opcodes.SWAP);
            super.visitInsn(Opcodes.POP);
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        // Even the solution's own interface may lead to a library, through a method reference.
        Type[] types =
                entries.contains(owner + ".class") && !isInterface ? new Type[0] : Type.getArgumentTypes(descriptor);
        for (int index = types.length - 1; index >= 0; index--) {
            super.visitVarInsn(types[index].getOpcode(Opcodes.ISTORE), SPARE_VARIABLE + 2 * index);
        }
        if (owner.startsWith("[")) {
            handOver(name.equals("clone"));
        }
        for (int index = 0; index < types.length; index++) {
            super.visitVarInsn(types[index].getOpcode(Opcodes.ILOAD), SPARE_VARIABLE + 2 * index);
            if (types[index].getSort() >= Type.ARRAY) {
                handOver(descriptor.startsWith("([C)") && owner.startsWith("java/"));
            }
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    private void handOver(boolean readWhole) {
        super.visitInsn(Opcodes.DUP);
        call(readWhole ? "readWhole" : "handOver", "(Ljava/lang/Object;)V");
    }

    private void call(String name, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, TRACER, name, descriptor, false);
    }
}
