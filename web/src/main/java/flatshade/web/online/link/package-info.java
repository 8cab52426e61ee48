/** How a page reaches a room: by a socket, by a direct channel, or by holding it. */
package flatshade.web.online.link;
