package flatshade.stackmates.content;

/**
 * Something that belongs to no team, breaks when it is hit, and comes back later.
 *
 * @param blast the radius in which it explodes; 0 if it does not
 * @param hides whether a pickup falls out of it
 * @param flies cells a second, for wildlife that carries crates off to its nest; 0 for scenery
 * @param returns ticks until it is back
 */
public record FixtureKind(
    Label label,
    int health,
    double blast,
    int damage,
    boolean hides,
    double flies,
    int returns,
    Word model)
    implements Named {
  static FixtureKind read(Fields fields) {
    return new FixtureKind(
        fields.label("title"),
        fields.whole("health", 1, Fields.MOST_HEALTH),
        fields.number("blast", 0, 6, 0),
        fields.whole("damage", 0, Fields.MOST_DAMAGE, 0),
        fields.flag("hides"),
        fields.number("flies", 0, 16, 0),
        fields.whole("returns", 120, Fields.LONGEST),
        fields.word("model"));
  }
}
