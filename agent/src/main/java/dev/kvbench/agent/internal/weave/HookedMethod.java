package dev.kvbench.agent.internal.weave;

import java.lang.invoke.CallSite;
import java.util.function.Function;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AdviceAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a method call {@code arguments = before(this, ...)} first, and {@code after(result,
 * arguments)} when it returns normally. Both calls are {@code invokedynamic}, so the woven class
 * names no class of the agent, which its loader might not find.
 */
final class HookedMethod extends AdviceAdapter {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type OBJECTS = Type.getType(Object[].class);
  private static final Method BOOTSTRAP =
      Method.getMethod(
          "java.lang.invoke.CallSite kvbench$link(java.lang.invoke.MethodHandles$Lookup, String,"
              + " java.lang.invoke.MethodType, String, String, java.lang.invoke.MethodType)");

  private final Handle bootstrap;
  private final Type call;
  private final Object[] constants;
  private int arguments;

  private HookedMethod(String owner, MethodNode into, Action action) {
    super(ASM9, into, into.access, into.name, into.desc);
    String receiver = isStatic() ? "(" : "(L" + owner + ";";
    bootstrap =
        new Handle(H_INVOKESTATIC, owner, BOOTSTRAP.getName(), BOOTSTRAP.getDescriptor(), false);
    call = Type.getMethodType(OBJECTS, Type.getArgumentTypes(receiver + into.desc.substring(1)));
    constants = new Object[] {action.name(), into.name, call};
  }

  static MethodNode of(String owner, MethodNode method, Action action) {
    MethodNode hooked =
        new MethodNode(
            method.access,
            method.name,
            method.desc,
            method.signature,
            method.exceptions.toArray(String[]::new));
    method.accept(new HookedMethod(owner, hooked, action));
    return hooked;
  }

  /** Returns a method that passes its arguments to the {@link Linker}, found by reflection. */
  static MethodNode bootstrap() {
    int access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
    MethodNode node =
        new MethodNode(access, BOOTSTRAP.getName(), BOOTSTRAP.getDescriptor(), null, null);
    GeneratorAdapter code = new GeneratorAdapter(access, BOOTSTRAP, node);
    Type loader = Type.getType(ClassLoader.class);
    code.invokeStatic(loader, Method.getMethod("ClassLoader getSystemClassLoader()"));
    code.push("dev.kvbench.agent.internal.boot.Premain");
    code.invokeVirtual(loader, Method.getMethod("Class loadClass(String)"));
    code.push("linker");
    code.visitInsn(ACONST_NULL);
    code.invokeVirtual(
        Type.getType(Class.class),
        Method.getMethod("java.lang.reflect.Method getMethod(String, Class[])"));
    code.visitInsn(ACONST_NULL);
    code.visitInsn(ACONST_NULL);
    code.invokeVirtual(
        Type.getType(java.lang.reflect.Method.class),
        Method.getMethod("Object invoke(Object, Object[])"));
    code.loadArgArray();
    code.invokeInterface(Type.getType(Function.class), Method.getMethod("Object apply(Object)"));
    code.checkCast(Type.getType(CallSite.class));
    code.returnValue();
    code.endMethod();
    return node;
  }

  @Override
  protected void onMethodEnter() {
    if (!isStatic()) {
      loadThis();
    }
    loadArgs();
    invokeDynamic("before", call.getDescriptor(), bootstrap, constants);
    arguments = newLocal(OBJECTS);
    storeLocal(arguments);
  }

  @Override
  protected void onMethodExit(int opcode) {
    if (opcode == ATHROW) {
      return;
    }
    if (getReturnType().getSize() == 2) {
      dup2();
    } else if (opcode != RETURN) {
      dup();
    }
    valueOf(getReturnType());
    loadLocal(arguments);
    invokeDynamic(
        "after", Type.getMethodDescriptor(Type.VOID_TYPE, OBJECT, OBJECTS), bootstrap, constants);
  }

  private boolean isStatic() {
    return (methodAccess & ACC_STATIC) != 0;
  }
}
