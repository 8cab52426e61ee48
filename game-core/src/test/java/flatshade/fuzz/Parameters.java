package flatshade.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;

/** Random parameters for the page: good values, near misses and nonsense. */
public record Parameters(Setup setup) {
  /** Each row is a name, and then values that are good for it or nearly so. */
  public static final List<String> STACKMATES =
      List.of(
          "mode|posts|roundup|bomb-ball",
          "teams|you,easy|hard,idle|you+you,normal|you+you+you+you,idle|you,you,you,you|you|hard",
          "team-size|1|4|40",
          "start-size|1|2|40",
          "seed|-2147483648|2147483647",
          "seconds|10|3600",
          "allies|1+2|1+3,2+4",
          "weapons|dock",
          "difficulty|easy|hard",
          "at|0,0|4,-10|2,9999,2|-14,-1,14|2147483647,0|0,-99999999999,0");

  public static final List<String> FREESCAPE =
      List.of(
          "area|yard|cellar|19|255",
          "entrance|gate|stairs|0|40|255",
          "style|classic|modern",
          "seed|0|2147483647",
          "at|64,2,64|0,0,0,720,90|-1,-1,-1|64,99999999999,64|2147483647,1,1,1,-99999999999");

  private static final List<String> PIECES =
      TextDamage.words(
          "0|1|2|4|40|255|-|.|,|,|+| |2147483648|99999999999999999999|1e9|NaN|you|hard|on|é|İ|😀"
              + "|<b>|%|/|..");

  public static Parameters random(List<String> table, Rng rng) {
    Setup setup = Setup.EMPTY;
    for (int count = 1 + rng.below(4); count > 0; count--) {
      List<String> row = TextDamage.words(rng.pick(table));
      StringBuilder value = new StringBuilder();
      if (rng.chance(0.8)) {
        value.append(rng.pick(row.subList(1, row.size())));
      }
      while (value.isEmpty() || rng.chance(0.3)) {
        value.insert(rng.below(value.length() + 1), rng.pick(PIECES));
      }
      setup = setup.with(row.get(0), value.toString());
    }
    return new Parameters(setup);
  }

  /** As the end of an address: {@code &name=value}. */
  @Override
  public String toString() {
    return setup.names().stream()
        .map(name -> "&" + name + "=" + URLEncoder.encode(setup.text(name, ""), UTF_8))
        .collect(Collectors.joining());
  }
}
