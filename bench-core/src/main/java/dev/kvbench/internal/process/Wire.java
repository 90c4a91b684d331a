package dev.kvbench.internal.process;

import dev.kvbench.internal.result.Status;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The lines that parent and child exchange. Both run the same code, so they can share objects. */
final class Wire {
  static final String MARK = "@kvbench ";
  static final String PROGRESS = "progress";
  static final String PAUSE = "pause";
  static final String RESULT = "result";
  static final String FAILURE = "failure";
  static final String RESUME = "resume";

  private Wire() {}

  static String encode(Serializable object) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(object);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static <T> T decode(String text, Class<T> type) {
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
      return type.cast(in.readObject());
    } catch (IOException | ClassNotFoundException | IllegalArgumentException e) {
      throw new JobFailure(
          Status.FAILED, "a message between kvbench's processes was garbled: " + e);
    }
  }
}
