package flatshade.net;

/** Two pages' hashes of one tick, which should have been the same. */
public record Desync(
    int tick, String hash, String runtime, String otherHash, String otherRuntime) {}
