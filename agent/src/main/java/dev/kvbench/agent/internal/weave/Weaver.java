package dev.kvbench.agent.internal.weave;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Chooses the methods of rocksdbjni that get a hook, whatever its version and class loader. */
public final class Weaver implements ClassFileTransformer {
  /** The field that every {@code RocksObject} gains, for what the agent knows of it. */
  public static final String TAG = "kvbench$tag";

  private static final String PACKAGE = "org/rocksdb/";

  Weaver() {}

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || !name.startsWith(PACKAGE)) {
      return null;
    }
    String type = name.substring(PACKAGE.length());
    try {
      return type.equals("RocksObject") || Action.concerns(type) ? weave(type, bytes) : null;
    } catch (RuntimeException e) {
      System.err.println("kvbench: cannot record the calls of " + type + ": " + e);
      return null;
    }
  }

  private static byte[] weave(String type, byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
    if (Action.concerns(type)) {
      addHooks(type, node);
    } else {
      node.visitField(ACC_PRIVATE | ACC_SYNTHETIC, TAG, "Ljava/lang/Object;", null, null);
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static void addHooks(String type, ClassNode node) {
    Set<String> visible = new HashSet<>();
    for (MethodNode method : node.methods) {
      boolean open = (method.access & ACC_PUBLIC) != 0 || method.name.equals("disposeInternal");
      if (open
          && (method.access & (ACC_NATIVE | ACC_ABSTRACT)) == 0
          && !method.name.equals("<init>")
          && Action.of(type, method.name) != Action.NONE) {
        visible.add(method.name + method.desc);
      }
    }
    node.methods.replaceAll(
        method ->
            visible.contains(method.name + method.desc) && !delegates(type, method, visible)
                ? HookedMethod.of(node.name, method, Action.of(type, method.name))
                : method);
    node.methods.add(HookedMethod.bootstrap());
  }

  /** An overload that passes its call on to another gets no hook, or the call would count twice. */
  private static boolean delegates(String type, MethodNode method, Set<String> visible) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals(PACKAGE + type)
          && visible.contains(call.name + call.desc)
          && Action.of(type, call.name) == Action.of(type, method.name)) {
        return true;
      }
    }
    return false;
  }
}
