/** Turns what a player does with a keyboard, mouse, gamepad or screen into Stackmates commands. */
package flatshade.web.stackmates.controls;
