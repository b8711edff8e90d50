import { activateLocale } from "../src/language/i18n";

// Outside a build, each message carries its English with it.
activateLocale("en", "en-GB", {});
