package flatshade.web.build;

import io.nayuki.qrcodegen.QrSegment;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * The QR library's segments start by compiling two regular expressions, which only its encoding of
 * text uses. The page gives it bytes, and so need not download the whole engine for them.
 */
public final class QrPatch implements TeaVMPlugin, ClassHolderTransformer {
  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(QrSegment.class.getName())) {
      ProgramEmitter.create(
              type.getMethod(new MethodDescriptor("<clinit>", void.class)), context.getHierarchy())
          .exit();
    }
  }
}
