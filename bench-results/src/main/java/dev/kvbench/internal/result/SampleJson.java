package dev.kvbench.internal.result;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads samples past the JSON tree. A large run has a million of them, which as nodes would take
 * most of the heap.
 */
final class SampleJson {
  private SampleJson() {}

  /** Reads the value at the parser as a tree in which each sample is a single node. */
  static JsonNode tree(JsonParser in) throws IOException {
    if (in.isExpectedStartObjectToken()) {
      ObjectNode object = JsonNodeFactory.instance.objectNode();
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        boolean series = in.nextToken() == JsonToken.START_ARRAY && name.equals("series");
        object.set(name, series ? array(in, true) : tree(in));
      }
      return object;
    }
    return in.isExpectedStartArrayToken() ? array(in, false) : in.readValueAsTree();
  }

  private static JsonNode array(JsonParser in, boolean ofSamples) throws IOException {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      array.add(ofSamples ? array.pojoNode(read(in)) : tree(in));
    }
    return array;
  }

  private static Sample read(JsonParser in) throws IOException {
    if (in.isExpectedStartArrayToken() && next(in)) {
      double seconds = in.getDoubleValue();
      if (next(in)) {
        Sample sample =
            new Sample(
                seconds,
                in.getLongValue(),
                nextLong(in),
                next(in) ? in.getDoubleValue() : null,
                nextLong(in),
                nextLong(in));
        if (in.nextToken() == JsonToken.END_ARRAY) {
          return sample;
        }
      }
    }
    throw notASample(in);
  }

  private static @Nullable Long nextLong(JsonParser in) throws IOException {
    return next(in) ? in.getLongValue() : null;
  }

  /** Steps to the next value, and returns whether it is known. */
  private static boolean next(JsonParser in) throws IOException {
    JsonToken token = in.nextToken();
    if (token != JsonToken.VALUE_NULL && !token.isNumeric()) {
      throw notASample(in);
    }
    return token.isNumeric();
  }

  private static JsonParseException notASample(JsonParser in) {
    return new JsonParseException(in, "a sample must be a list of six numbers");
  }

  static final class Reader extends JsonDeserializer<Sample> {
    @Override
    public Sample deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return in.getEmbeddedObject() instanceof Sample sample ? sample : read(in);
    }
  }
}
