type Counts<Name extends string> = Partial<Record<string, Record<Name | "deals", number>>>;

export const ODDS: Counts<"winnable" | "unwinnable"> = {};
export const RATES: Counts<"won"> = {};
