/**
 * A match in progress: state that anyone may read, and the systems that alone change it. They share
 * this package so that every mutator can be package-private. Start at {@code Match.tick}.
 *
 * <ul>
 *   <li>State is public: {@code MatchState}, {@code Team}, {@code Seat}, {@code Pad}, {@code Site},
 *       and {@code Entity} with its kinds.
 *   <li>Systems are not public, and each has a field in {@code Match}: {@code Movement}, {@code
 *       Gunnery}, {@code Workshop} and so on.
 *   <li>The ways in are a command ({@code Controls}), from a person or a {@code Pilot}, and the
 *       {@code Referee} that a {@code Mode} is given.
 *   <li>The ways out are {@code Event}s, and the answers {@code Prompt}, {@code Aim} and {@code
 *       Offer}.
 * </ul>
 */
package flatshade.stackmates.match;
