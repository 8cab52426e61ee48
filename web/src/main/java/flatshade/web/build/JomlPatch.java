package flatshade.web.build;

import flatshade.engine.scene.Turns;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Lets JOML compile, which as shipped calls {@code Unsafe} and {@code Math.fma}, and keeps it
 * small.
 */
public final class JomlPatch implements TeaVMPlugin, ClassHolderTransformer {
  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method :
        type.getName().startsWith("org.joml.") ? type.getMethods() : List.<MethodHolder>of()) {
      ValueType result = method.getResultType();
      Supplier<ProgramEmitter> rewrite =
          () -> ProgramEmitter.create(method, context.getHierarchy());
      switch (type.getName() + "." + method.getName()) {
        case "org.joml.MemUtil.createInstance" ->
            rewrite.get().construct("org.joml.MemUtil$MemUtilNIO").returnValue();
        // Its options are system properties, of which a page has none. All stay off.
        case "org.joml.Options.<clinit>" -> rewrite.get().exit();
        case "org.joml.Math.sin" -> inTurns("sin", 1, method, rewrite);
        case "org.joml.Math.cosFromSin" -> inTurns("cos", 2, method, rewrite);
        case "org.joml.Math.fma" -> {
          ProgramEmitter body = rewrite.get();
          body.var(1, result).mul(body.var(2, result)).add(body.var(3, result)).returnValue();
        }
        default -> {
          // Its text goes through NumberFormat, which costs 40 kB, and nothing prints a vector.
          if (method.getName().equals("toString")) {
            rewrite.get().constant("vector").returnValue();
          }
        }
      }
    }
  }

  /** In WebAssembly, {@code Math.sin} is a call out to JavaScript. Doubles keep their precision. */
  private static void inTurns(
      String function, int angle, MethodHolder method, Supplier<ProgramEmitter> rewrite) {
    if (method.getResultType() == ValueType.FLOAT) {
      ProgramEmitter body = rewrite.get();
      body.invoke(
              Turns.class,
              function,
              float.class,
              body.var(angle, float.class).mul(body.constant((float) (0.5 / Math.PI))))
          .returnValue();
    }
  }
}
