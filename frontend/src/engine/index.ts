/** The rules, as on the server. tests/vectors/rules.json keeps the two engines equal. */
export * from "./cards";
export * from "./deals";
export * from "./digest";
export * from "./errors";
export * from "./log";
export * from "./moves";
export * from "./notation";
export * from "./position";
export * from "./variants";
