/** Menus and notices that work by keyboard, gamepad, touch and screen reader. */
package flatshade.web.screens;
