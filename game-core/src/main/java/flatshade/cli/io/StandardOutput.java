package flatshade.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Standard output that remembers why it could not be written, which {@link System#out} hides. */
public final class StandardOutput extends OutputStream {
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private Optional<String> failure = Optional.empty();

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException failed) {
      failure = Optional.of(UserFiles.cause(failed));
    }
  }

  /** Why output was lost. A reader that closes its pipe, as {@code head} does, has all it wants. */
  public Optional<String> failure() {
    return failure.filter(cause -> !cause.contains("pipe"));
  }
}
