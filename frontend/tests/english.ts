import { speak } from "../src/language/speech";

// Outside a build, each message carries its English with it.
speak("en", "en-GB", {});
