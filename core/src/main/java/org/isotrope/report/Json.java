package org.isotrope.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.isotrope.base.Words;

/** Writes a tree of maps, lists, arrays of doubles and scalars. NaN and infinity become null. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  static String of(Object tree) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(out, tree);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator out, Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      // The order of Map.of changes from run to run, and a page should not.
      for (String key : map.keySet().stream().map(String::valueOf).sorted().toList()) {
        out.writeFieldName(key);
        write(out, Objects.requireNonNull(map.get(key)));
      }
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      for (Object item : list) {
        write(out, item);
      }
      out.writeEndArray();
    } else if (value instanceof double[] numbers) {
      write(out, Arrays.stream(numbers).boxed().toList());
    } else if (value instanceof Double number) {
      out.writeNumber(Double.isFinite(number) ? Digits.plotted(number) : "null");
    } else if (value instanceof Enum<?> choice) {
      out.writeString(Words.label(choice));
    } else {
      out.writeObject(value);
    }
  }
}
