/** The arena's own scripts. They use only the rules of bodies. */
package flatshade.stackmates.rules.scripts;
