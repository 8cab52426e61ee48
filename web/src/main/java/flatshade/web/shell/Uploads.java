package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import flatshade.web.screens.Notices;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** Files from the network or the player's device. A failure is shown to the player. */
public final class Uploads {
  private final Stage stage;
  private final Notices notices;
  private final Consumer<Runnable> attempt;

  Uploads(Stage stage, Notices notices, Consumer<Runnable> attempt) {
    this.stage = stage;
    this.notices = notices;
    this.attempt = attempt;
  }

  /** Fetches an address, relative to the page, and hands over its file name and bytes. */
  public void fetch(String url, BiConsumer<String, byte[]> then) {
    stage.fetch(url, file -> attempt.accept(() -> then.accept(file.getName(), bytes(file))));
  }

  /** Asks for a file, which arrives at {@link App#open}. */
  public void choose() {
    stage.chooseFile(null);
  }

  /** Keeps one file on this device, in place of the last. */
  public void remember(String name, byte[] bytes) {
    stage.remember(
        name,
        Int8Array.copyFromJavaArray(bytes),
        result -> {
          if (!result.getProblem().isEmpty()) {
            notices.show(
                "This browser could not keep "
                    + name
                    + ". You will need to choose it again next time.");
          }
        });
  }

  /** Hands over the remembered file, or runs {@code none}. */
  public void recall(BiConsumer<String, byte[]> then, Runnable none) {
    stage.recall(
        file ->
            attempt.accept(
                file.getProblem().isEmpty()
                    ? () -> then.accept(file.getName(), bytes(file))
                    : none));
  }

  /** Reads UTF-8 with the browser's decoder, which spares the download of Java's. */
  static String text(byte[] bytes) {
    return decode(Int8Array.copyFromJavaArray(bytes));
  }

  @JSBody(params = "bytes", script = "return new TextDecoder().decode(bytes);")
  private static native String decode(Int8Array bytes);

  static byte[] bytes(Upload file) {
    if (!file.getProblem().isEmpty()) {
      throw new BadInput(file.getProblem());
    }
    return file.getBytes().copyToJavaArray();
  }
}
