/**
 * The code of the searches, or a game's network weights, could not be downloaded. Nothing is wrong
 * with the search itself, and the next call tries the download again.
 */
export class SearchUnavailable extends Error {
  constructor(cause: unknown) {
    super("The search code could not be downloaded.", { cause });
  }
}
