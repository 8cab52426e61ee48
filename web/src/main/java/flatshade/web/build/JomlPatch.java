package flatshade.web.build;

import java.util.function.Supplier;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Rewrites the three JOML methods that need parts of the JDK which TeaVM lacks or makes large. */
public final class JomlPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().startsWith("org.joml.")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      Supplier<ProgramEmitter> newBody =
          () -> ProgramEmitter.create(method, context.getHierarchy());
      ValueType result = method.getResultType();
      switch (type.getName() + "#" + method.getName()) {
        case "org.joml.MemUtil#createInstance" -> withoutUnsafe(newBody.get());
        case "org.joml.Math#fma" -> multiplyThenAdd(newBody.get(), result);
        // Only toString() uses the number format, which would add tens of kilobytes.
        case "org.joml.Options#decimalFormat" -> newBody.get().constantNull(result).returnValue();
        default -> {}
      }
    }
  }

  private static void withoutUnsafe(ProgramEmitter body) {
    body.construct("org.joml.MemUtil$MemUtilNIO").returnValue();
  }

  private static void multiplyThenAdd(ProgramEmitter body, ValueType number) {
    body.var(1, number).mul(body.var(2, number)).add(body.var(3, number)).returnValue();
  }
}
