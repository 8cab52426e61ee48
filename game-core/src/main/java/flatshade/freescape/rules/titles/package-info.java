/** Each game's own rules, and the table that names them. */
package flatshade.freescape.rules.titles;
