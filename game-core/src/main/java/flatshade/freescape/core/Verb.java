package flatshade.freescape.core;

/**
 * An action that only some games have. {@link Rules#perform} carries it out.
 *
 * @param word its name in a list of actions
 * @param bit its bit among a command's buttons, which no {@link PlayerAction} has
 */
public record Verb(String word, int bit) {}
