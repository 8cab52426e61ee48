package flatshade.stackmates.content;

/**
 * What the unit in a person's hands wears. Its body keeps the team's colour.
 *
 * @param hat the model {@code hat-NAME}
 * @param paint the colour of the hat and of a cape, as {@code RRGGBB}; empty for no cape
 */
public record Outfit(String hat, String paint) {}
