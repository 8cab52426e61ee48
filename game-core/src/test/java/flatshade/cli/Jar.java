package flatshade.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** One call of the jar, made in this process, and what it printed. */
public record Jar(int exit, String out, String err) {
  public static Jar run(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int exit = Main.run(words, new PrintWriter(out), new PrintWriter(err));
    return new Jar(exit, out.toString(), err.toString());
  }

  public JsonElement json() {
    return JsonParser.parseString(out);
  }

  public List<JsonElement> jsonLines() {
    return out.lines().map(JsonParser::parseString).toList();
  }
}
