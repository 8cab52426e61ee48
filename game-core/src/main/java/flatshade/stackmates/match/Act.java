package flatshade.stackmates.match;

import flatshade.stackmates.pad.Build;
import org.jspecify.annotations.Nullable;

/**
 * What a button would do for a unit now.
 *
 * @param verb none, lift, steal, pile-on, put-down, stack, build, repair, swap, board or leave for
 *     the action; none, open, break, shunt or hit for a kick; none or throw for a throw
 * @param x where it would be done, or where a throw would land
 * @param slot the slot of a pad that it concerns; -1 for none
 * @param build what would be opened, or what a stacked crate would become part of
 * @param target the id of what it would be done to; 0 for none
 */
public record Act(String verb, double x, double z, int slot, @Nullable Build build, int target) {}
