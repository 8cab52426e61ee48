package flatshade.web.build;

import flatshade.engine.Platform;
import flatshade.web.dom.BrowserPlatform;
import java.util.List;
import java.util.stream.IntStream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Hands to the browser what it does already, and drops code that a page never runs. */
public final class PlatformPatch implements TeaVMPlugin, ClassHolderTransformer {
  private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);

  /** Left alone, these bring in the name of every class and lambda. */
  private static final List<String> PRINTING_CLASS_NAMES =
      List.of(Object.class.getName(), Class.class.getName());

  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(Platform.class.getName())) {
      for (MethodHolder method : type.getMethods()) {
        if (method.hasModifier(ElementModifier.STATIC)) {
          callTheBrowser(method, context);
        }
      }
    } else if (type.getName().equals(Double.class.getName())) {
      callTheBrowser(
          type.getMethod(new MethodDescriptor("toString", double.class, String.class)), context);
    } else if (Record.class.getName().equals(type.getParent())) {
      dropGeneratedToString(type.getMethod(TO_STRING), context);
    } else if (PRINTING_CLASS_NAMES.contains(type.getName())) {
      ProgramEmitter.create(type.getMethod(TO_STRING), context.getHierarchy())
          .constant("object")
          .returnValue();
    }
  }

  private static void callTheBrowser(MethodHolder method, ClassHolderTransformerContext context) {
    ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
    ValueEmitter[] arguments =
        IntStream.range(0, method.parameterCount())
            .mapToObj(index -> body.var(index + 1, method.parameterType(index)))
            .toArray(ValueEmitter[]::new);
    body.invoke(
            BrowserPlatform.class.getName(), method.getName(), method.getResultType(), arguments)
        .returnValue();
  }

  /** TeaVM cannot tell that no record is ever printed. The one that javac writes is final. */
  private static void dropGeneratedToString(
      MethodHolder method, ClassHolderTransformerContext context) {
    if (method.hasModifier(ElementModifier.FINAL)) {
      ProgramEmitter.create(method, context.getHierarchy()).constant("record").returnValue();
    }
  }
}
