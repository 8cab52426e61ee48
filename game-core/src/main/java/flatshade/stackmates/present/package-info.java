/** Shows a match: its picture here, and its HUD and sound below. It changes nothing. */
package flatshade.stackmates.present;
