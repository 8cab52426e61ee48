/** The protocol: each message as bytes, and the log of commands. It trusts neither end. */
package flatshade.net.wire;
