package flatshade.web.build;

import flatshade.engine.resources.Bundled;
import java.util.List;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Compiles a game's own models and messages into it as strings. TeaVM's way of embedding resources
 * is Base64, which gzips to about twice the size.
 */
public final class ResourcePatch implements ClassHolderTransformer {
  private static final List<String> SHARED = List.of("engine/messages", "shell/messages", "rules");

  private static final List<String> ONLINE =
      List.of("stackmates", "online/messages", "net/messages");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (type.getName().equals(Bundled.class.getName()) && method.getName().equals("find")) {
        writeLookup(
            ProgramEmitter.create(method, context.getHierarchy()), texts(context.getEntryPoint()));
      }
    }
  }

  private static void writeLookup(ProgramEmitter body, Map<String, String> texts) {
    ValueEmitter asked = body.var(1, String.class);
    texts.forEach(
        (path, text) ->
            body.when(
                    asked
                        .invokeVirtual(
                            "equals",
                            boolean.class,
                            body.constant("/flatshade/" + path).cast(Object.class))
                        .isTrue())
                .thenDo(() -> body.constant(text).returnValue()));
    body.constantNull(String.class).returnValue();
  }

  /** A game's page gets what it does not fetch of that game's. Any other entry class gets all. */
  private static Map<String, String> texts(String entryClass) {
    List<String> own =
        entryClass.contains(".online.")
            ? ONLINE
            : Resources.GAMES.stream()
                .filter(game -> entryClass.contains("." + game + "."))
                .toList();
    Map<String, String> texts = Resources.in(own.isEmpty() ? Resources.GAMES : own);
    if (!own.isEmpty() || entryClass.contains(".editor.")) {
      texts.keySet().removeIf(Resources::isFetched);
    }
    texts.putAll(Resources.in(SHARED));
    return texts;
  }
}
