package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.web.dom.KeptFile;
import flatshade.web.dom.Lists;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.typedarrays.Int8Array;

/** Files from the network or the player's device. A failure is shown to the player. */
public final class Uploads {
  private final Host host;
  private final Stage stage;

  Uploads(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
  }

  /** Fetches an address, relative to the page, and hands over its file name and bytes. */
  public void fetch(String url, BiConsumer<String, byte[]> then) {
    fetch(
        url,
        then,
        refusal -> {
          throw refusal;
        });
  }

  /** The same, with something to do instead if the file cannot be fetched or is refused. */
  public void fetch(String url, BiConsumer<String, byte[]> then, Consumer<BadInput> otherwise) {
    stage.fetch(
        url,
        file ->
            host.load(
                () -> {
                  try {
                    then.accept(file.getName(), bytes(file));
                  } catch (BadInput refusal) {
                    fallBack(otherwise, refusal, file.isPassing());
                  }
                }));
  }

  private void fallBack(Consumer<BadInput> otherwise, BadInput refusal, boolean mayPass) {
    try {
      otherwise.accept(refusal);
    } catch (BadInput still) {
      host.refuse(host.words().text(still.reason()), mayPass);
    }
  }

  /** Asks for a file, which arrives at {@link App#open}. */
  public void choose() {
    stage.chooseFile(null);
  }

  /** Keeps a file on this device, in place of any with its key. */
  public void remember(String key, String name, byte[] bytes, Runnable kept) {
    stage.remember(
        key,
        name,
        Int8Array.copyFromJavaArray(bytes),
        none -> kept.run(),
        none -> host.notices().also(host.words().text("shell.files.not-kept", name)));
  }

  /** Hands over the remembered files, the latest first. */
  public void recall(Consumer<List<KeptFile>> then) {
    stage.recall(files -> host.attempt(() -> then.accept(Lists.of(files))));
  }

  static String text(byte[] bytes) {
    return TextDecoder.decode(bytes);
  }

  /** The bytes of a file, or else its problem as a refusal. */
  public static byte[] bytes(Upload file) {
    if (!file.getProblem().isEmpty()) {
      throw new BadInput(file.getProblem());
    }
    return file.getBytes().copyToJavaArray();
  }
}
