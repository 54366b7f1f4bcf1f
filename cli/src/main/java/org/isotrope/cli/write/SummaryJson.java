package org.isotrope.cli.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.isotrope.operation.Summary;

/** Writes a summary as one flat JSON object. */
public final class SummaryJson {
  private SummaryJson() {}

  public static void write(Summary summary, OutputStream target) throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(target)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      json.writeStartObject();
      for (Map.Entry<String, Object> entry : summary.values().entrySet()) {
        json.writeFieldName(entry.getKey());
        if (entry.getValue() instanceof Double number) {
          json.writeNumber(NumberOutput.toString(number, true));
        } else {
          json.writeObject(entry.getValue());
        }
      }
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }
}
